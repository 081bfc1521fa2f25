//! Results as they are stored. Playing them again to check them could take minutes, so they are
//! only checked for consistency. Cents can pass 2^53, so each list of numbers is one text.

use serde::{Deserialize, Serialize};

use super::{
    Counts, Results, RunConfig, Town,
    results::{CURVE_CHECKPOINTS, TRACED_PEOPLE},
    town::Bin,
};
use crate::{
    i18n::joined,
    lottery::{Cents, OUTCOMES},
};

/// The most tickets in a run, times the largest prize.
const LARGEST: i128 = 10_i128.pow(22);
/// An upper bound on the length of a stored list.
const LONGEST: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    history: Vec<String>,
    won: String,
    best_place: i64,
    curves: Vec<String>,
    bins: String,
    ahead: i64,
    most_won: String,
}

impl Results {
    pub(super) fn saved(&self) -> Saved {
        let outcomes = || self.config.lottery.shape().outcomes();
        let bin = |bin: &Bin| [bin.least.0, bin.people.into(), bin.won.0];
        Saved {
            history: self
                .history
                .iter()
                .map(|counts| joined(outcomes().map(|each| counts.of(each)), " "))
                .collect(),
            won: joined(outcomes().map(|each| self.won_by(each).0), " "),
            best_place: self.best_place,
            curves: self
                .curves
                .iter()
                .map(|curve| joined(curve.iter().map(|point| point.1.0), " "))
                .collect(),
            bins: joined(self.town.bins.iter().flat_map(bin), " "),
            ahead: self.town.ahead,
            most_won: self.town.most_won.0.to_string(),
        }
    }

    pub(super) fn restore(config: RunConfig, saved: &Saved) -> Option<Self> {
        let (each, people) = (config.each(), config.people);
        let places: Vec<_> =
            config.lottery.shape().outcomes().map(|outcome| outcome.index()).collect();
        let by_outcome = |text: &str, most| {
            let (numbers, mut all) = (numbers(text, most)?, [0; OUTCOMES]);
            places.iter().zip(&numbers).for_each(|(&place, &number)| all[place] = number);
            (numbers.len() == places.len()).then_some(all)
        };
        let counts = |text: &String| {
            let counts =
                Counts(by_outcome(text, (each * people).into())?.map(|count| count as i64));
            (counts.tickets() > 0).then_some(counts)
        };
        let history: Vec<_> = saved.history.iter().map(counts).collect::<Option<_>>()?;
        let tickets = history.last()?.tickets();
        let curves = saved
            .curves
            .iter()
            .map(|text| curve(text, tickets.min(each)))
            .collect::<Option<_>>()?;
        let won = by_outcome(&saved.won, LARGEST)?.map(Cents);
        let found = Self {
            config,
            history,
            won,
            best_place: saved.best_place,
            curves,
            town: town(saved, people)?,
        };
        let is_sound = found.is_complete()
            && (0..tickets).contains(&saved.best_place)
            && found.curves.len() == TRACED_PEOPLE.min(people as usize)
            && (people == 1 || found.town.people() == people)
            && found.has_possible_counts()
            && found.has_possible_winnings();
        is_sound.then_some(found)
    }

    /// No count ever falls.
    fn has_possible_counts(&self) -> bool {
        self.history.windows(2).all(|pair| pair[0].0.iter().zip(pair[1].0).all(|(a, b)| *a <= b))
    }

    /// Each outcome paid what its prizes can, and the curves and the town hold that same money.
    fn has_possible_winnings(&self) -> bool {
        let (lottery, counts, won) = (&self.config.lottery, self.counts(), self.won());
        let could_pay = |outcome| {
            let (prizes, tickets) = (lottery.prizes(outcome), counts.of(outcome));
            (*prizes.start() * tickets..=*prizes.end() * tickets).contains(&self.won_by(outcome))
        };
        let rises = |curve: &Vec<(i64, Cents)>| {
            curve[0].1 == Cents(0) && curve.is_sorted_by_key(|point| point.1)
        };
        let ends = self.curves.iter().filter_map(|curve| Some(curve.last()?.1));
        let is_shared_out = match self.is_town() {
            true => {
                ends.clone().all(|end| end <= self.town.most_won)
                    && self.town.is_possible(won, self.stake())
            }
            false => ends.clone().eq([won]),
        };
        lottery.shape().outcomes().all(could_pay) && self.curves.iter().all(rises) && is_shared_out
    }
}

fn numbers(text: &str, most: i128) -> Option<Vec<i128>> {
    let number = |word: &str| word.parse().ok().filter(|number| (0..=most).contains(number));
    text.split_whitespace().take(LONGEST).map(number).collect()
}

fn curve(text: &str, tickets: i64) -> Option<Vec<(i64, Cents)>> {
    let (won, spacing) = (numbers(text, LARGEST)?, CURVE_CHECKPOINTS.spacing(tickets));
    let is_whole = won.len() as i64 == 1 + (tickets + spacing - 1) / spacing;
    is_whole.then(|| {
        (0..).zip(won).map(|(step, won)| (tickets.min(step * spacing), Cents(won))).collect()
    })
}

fn town(saved: &Saved, everyone: i64) -> Option<Town> {
    let bin = |&[least, people, won]: &[i128; 3]| {
        let people = i64::try_from(people).ok().filter(|people| (1..=everyone).contains(people))?;
        Some(Bin { least: Cents(least), people, won: Cents(won) })
    };
    let bins: Vec<_> =
        numbers(&saved.bins, LARGEST)?.as_chunks().0.iter().map(bin).collect::<Option<_>>()?;
    let most_won = Cents(*numbers(&saved.most_won, LARGEST)?.first()?);
    let is_sound = (0..=everyone).contains(&saved.ahead)
        && bins.is_sorted_by_key(|bin| bin.least)
        && bins.last().is_none_or(|bin| bin.least <= most_won);
    is_sound.then_some(Town { bins, ahead: saved.ahead, most_won })
}
