//! Splits a run into batches, and adds their results in draw order, whatever order they return in.

use super::{
    Batch, BatchResult, Results, RunConfig,
    results::{COUNT_CHECKPOINTS, CURVE_CHECKPOINTS, TRACED_PEOPLE},
};
use crate::lottery::Cents;

/// A batch this long takes well under a second on a slow device, and its cents fit 64 bits.
const LONGEST: i64 = 1 << 22;
/// Limits a batch's result to a size that the page can add up within a frame.
const MOST_PEOPLE: i64 = 4096;
/// The most results that may wait for an earlier one, so that a slow worker cannot make them pile up.
const MOST_WAITING: usize = 256;

#[derive(Debug)]
pub struct Scheduler {
    counted: Results,
    /// In a town, the results without the person who is only partly played.
    whole: Option<Results>,
    /// What that person has won so far.
    running: Cents,
    /// The index in the seed's stream of this run's first draw.
    first: i64,
    scheduled: i64,
    /// Results that returned before an earlier batch's, keyed by their first draw.
    early: Vec<(u64, BatchResult)>,
}

impl Scheduler {
    pub fn new(config: RunConfig) -> Self {
        Self {
            counted: Results::new(config),
            whole: None,
            running: Cents(0),
            first: 0,
            scheduled: 0,
            early: Vec::new(),
        }
    }

    /// Plays one person of a town again, alone.
    pub fn for_person(town: &RunConfig, person: i64) -> Self {
        Self { first: person * town.each(), ..Self::new(RunConfig { people: 1, ..town.clone() }) }
    }

    /// The tickets counted so far, those of a person who is only partly played among them.
    pub fn played(&self) -> i64 {
        self.counted.tickets()
    }

    pub fn results(&self) -> &Results {
        self.whole.as_ref().unwrap_or(&self.counted)
    }

    /// The next batch, or `None` if all are given out or too many results are waiting.
    pub fn next_batch(&mut self) -> Option<Batch> {
        let config = &self.counted.config;
        let (start, each) = (self.scheduled, config.each());
        let all = each * config.people;
        if start == all || self.early.len() >= MOST_WAITING || self.counted.is_complete() {
            return None;
        }
        let (person, played) = (start / each, start % each);
        let room = (COUNT_CHECKPOINTS.after(start).min(all) - start).min(LONGEST);
        self.scheduled += if person < TRACED_PEOPLE as i64 {
            room.min(CURVE_CHECKPOINTS.after(played).min(each) - played)
        } else if played == 0 && room >= each {
            (room / each).min(MOST_PEOPLE) * each
        } else {
            room.min(each - played)
        };
        Some(Batch {
            key: config.seed.key(),
            lottery: config.lottery,
            ticket: config.ticket,
            each: each as u64,
            start: (self.first + start) as u64,
            end: (self.first + self.scheduled) as u64,
            until_jackpot: config.tickets().is_none(),
        })
    }

    pub fn accept(&mut self, batch: &Batch, score: BatchResult) {
        self.early.push((batch.start, score));
        while !self.counted.is_complete()
            && let next = (self.first + self.played()) as u64
            && let Some(place) = self.early.iter().position(|early| early.0 == next)
        {
            let (_, score) = self.early.swap_remove(place);
            let end = next + score.counts.iter().sum::<u64>();
            if !self.counted.is_town() || end.is_multiple_of(batch.each) {
                self.whole = None;
            } else if self.whole.is_none() {
                self.whole = Some(self.counted.clone());
            }
            self.counted.add(&score, &mut self.running);
        }
    }
}
