//! A run's results. They always cover consecutive draws, starting at the first.

use std::array;

use super::{BatchResult, Length, RunConfig, Town};
use crate::lottery::{Cents, Machine, Numbers, OUTCOMES, Outcome};

/// How many people have their winnings recorded over time.
pub(super) const TRACED_PEOPLE: usize = 5;
/// Checkpoints for the counts, per doubling of the tickets, which suits a log scale.
pub(super) const COUNT_CHECKPOINTS: Checkpoints = Checkpoints(4);
/// A curve keeps only the checkpoints at its latest spacing: from this many to twice as many.
pub(super) const CURVE_CHECKPOINTS: Checkpoints = Checkpoints(64);

/// The ticket counts at which a value is recorded. They depend on nothing else, so a run that
/// was stopped has the same curves as a shorter one.
#[derive(Clone, Copy)]
pub(super) struct Checkpoints(i64);

impl Checkpoints {
    pub(super) fn spacing(self, tickets: i64) -> i64 {
        1 << (tickets / self.0).max(1).ilog2()
    }

    pub(super) fn after(self, tickets: i64) -> i64 {
        (tickets / self.spacing(tickets) + 1) * self.spacing(tickets)
    }
}

/// Tickets with each outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts(pub(super) [i64; OUTCOMES]);

impl Counts {
    pub fn of(&self, outcome: Outcome) -> i64 {
        self.0[outcome.index()]
    }

    pub fn tickets(&self) -> i64 {
        self.0.iter().sum()
    }

    fn best(&self) -> Option<Outcome> {
        Outcome::all().rfind(|&outcome| self.of(outcome) > 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub config: RunConfig,
    /// The counts at each checkpoint so far, and then the latest.
    pub history: Vec<Counts>,
    pub(super) won: [Cents; OUTCOMES],
    pub(super) best_place: i64,
    /// For each person who is followed: tickets, and what they had won by then.
    pub curves: Vec<Vec<(i64, Cents)>>,
    /// The people who have played all their tickets. Empty in a run for one person.
    pub town: Town,
}

impl Results {
    pub(super) fn new(config: RunConfig) -> Self {
        let won = [Cents(0); OUTCOMES];
        let town = if config.people > 1 { Town::new(config.stake()) } else { Town::default() };
        Self { config, history: Vec::new(), won, best_place: 0, curves: Vec::new(), town }
    }

    pub fn counts(&self) -> Counts {
        self.history.last().copied().unwrap_or(Counts([0; OUTCOMES]))
    }

    pub fn tickets(&self) -> i64 {
        self.counts().tickets()
    }

    pub fn won_by(&self, outcome: Outcome) -> Cents {
        self.won[outcome.index()]
    }

    pub fn won(&self) -> Cents {
        self.won.iter().copied().sum()
    }

    /// How many people have played all their tickets, or 1 while none has.
    pub fn people(&self) -> i64 {
        self.town.people().max(1)
    }

    pub fn mean_won(&self) -> Cents {
        self.won().shared_by(self.people())
    }

    pub fn mean_balance(&self) -> Cents {
        self.mean_won() - self.config.stake()
    }

    pub fn spent(&self) -> Cents {
        self.config.lottery.price() * self.tickets()
    }

    pub fn is_town(&self) -> bool {
        self.config.people > 1
    }

    /// The earliest of the best draws: its index, its balls and its outcome.
    pub fn best(&self) -> Option<(i64, Numbers, Outcome)> {
        let (outcome, config) = (self.counts().best()?, &self.config);
        let draw = Machine::new(&config.lottery).draw_at(&config.seed, self.best_place as u64);
        Some((self.best_place, draw, outcome))
    }

    /// Whether a run until the jackpot has won it.
    pub(super) fn has_reached_jackpot(&self) -> bool {
        self.config.tickets().is_none()
            && self.counts().of(self.config.lottery.shape().jackpot()) > 0
    }

    pub fn is_complete(&self) -> bool {
        self.tickets() == self.config.each() * self.config.people || self.has_reached_jackpot()
    }

    /// The config of a complete run with exactly these results, even if this run was stopped.
    pub fn reproducing_config(&self) -> RunConfig {
        let config = self.config.clone();
        match config.people {
            _ if self.is_complete() => config,
            1 => RunConfig { length: Length::stopped_at(self.tickets()), ..config },
            _ => RunConfig { people: self.people(), ..config },
        }
    }

    /// Adds the next batch. `running` is what the person at its start has won so far.
    pub(super) fn add(&mut self, result: &BatchResult, running: &mut Cents) {
        let (before, each) = (self.counts(), self.config.each());
        let start = before.tickets();
        let counts = Counts(array::from_fn(|index| before.0[index] + result.counts[index] as i64));
        self.history.pop_if(|_| start % COUNT_CHECKPOINTS.spacing(start) != 0);
        self.history.push(counts);
        self.won = array::from_fn(|index| self.won[index] + Cents(result.won[index].into()));
        if result.best() > before.best() {
            self.best_place = result.best_place as i64;
        }
        let end = counts.tickets();
        for (person, &won) in (start / each..).zip(&result.winnings) {
            let played = each.min(end - person * each);
            *running = *running + Cents(won.into());
            if person < TRACED_PEOPLE as i64 {
                self.trace(person as usize, played, *running);
            }
            if played == each && self.is_town() {
                self.town.add(person, std::mem::take(running));
            }
        }
    }

    fn trace(&mut self, person: usize, played: i64, won: Cents) {
        if person == self.curves.len() {
            self.curves.push(vec![(0, Cents(0))]);
        }
        let spacing = CURVE_CHECKPOINTS.spacing(played);
        self.curves[person].retain(|point| point.0 % spacing == 0);
        self.curves[person].push((played, won));
    }
}
