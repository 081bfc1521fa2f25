//! Results as they are stored. Playing them again to check them could take minutes, so they are
//! only checked for consistency. Cents can pass 2^53, so each list of numbers is one text.

use serde::{Deserialize, Serialize};

use super::{
    Counts, Results, RunConfig, Town, format_2,
    results::{CURVE_CHECKPOINTS, TRACED_PEOPLE},
    town::{Bin, EXACT_BINS},
};
use crate::{
    i18n::joined,
    json,
    json::Value,
    lottery::{Cents, OUTCOMES},
};

/// The most tickets in a run, times the largest prize.
pub(super) const LARGEST: i128 = 10_i128.pow(22);
/// An upper bound on the length of a stored list.
const LONGEST: usize = 200_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    history: Vec<String>,
    won: String,
    best_place: i64,
    curves: Vec<String>,
    /// The fields of each bin, with `luckiest` counted from 1, or 0 for none. Format 2 lacks it.
    town: Option<String>,
    ahead: i64,
}

impl Results {
    pub(super) fn saved(&self) -> Saved {
        let outcomes = || self.config.lottery.shape().outcomes();
        let bin = |bin: &Bin| {
            let luckiest = bin.luckiest.map_or(0, |person| person + 1);
            [bin.least.0, bin.most.0, bin.people.into(), bin.won.0, luckiest.into()]
        };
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
            town: Some(joined(self.town.bins.iter().flat_map(bin), " ")),
            ahead: self.town.ahead,
        }
    }

    pub(super) fn restore(config: RunConfig, value: &Value) -> Option<Self> {
        let saved: Saved = json::read(value)?;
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
        let town = if people > 1 { town(&saved, value, &config)? } else { Town::default() };
        let found = Self { config, history, won, best_place: saved.best_place, curves, town };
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
                let most = self.town.bins.last().map(|bin| bin.most);
                ends.clone().all(|end| Some(end) <= most) && is_possible(&self.town, won)
            }
            false => ends.clone().eq([won]),
        };
        lottery.shape().outcomes().all(could_pay) && self.curves.iter().all(rises) && is_shared_out
    }
}

pub(super) fn numbers(text: &str, most: i128) -> Option<Vec<i128>> {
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

fn town(saved: &Saved, value: &Value, config: &RunConfig) -> Option<Town> {
    let bins = match &saved.town {
        Some(text) => bins(text, config.people)?,
        None => format_2::bins(value, config.people)?,
    };
    let is_exact = bins.len() <= EXACT_BINS && bins.iter().all(|bin| bin.least == bin.most);
    Some(Town { stake: config.stake(), bins, is_exact, ahead: saved.ahead })
}

fn bins(text: &str, everyone: i64) -> Option<Vec<Bin>> {
    let count = |number| i64::try_from(number).ok().filter(|&count| count <= everyone);
    let bin = |&[least, most, people, won, luckiest]: &[i128; 5]| {
        let (people, luckiest) = (count(people).filter(|&it| it > 0)?, count(luckiest)?);
        let luckiest = (luckiest > 0).then(|| luckiest - 1);
        Some(Bin { least: Cents(least), most: Cents(most), people, won: Cents(won), luckiest })
    };
    numbers(text, LARGEST)?.as_chunks().0.iter().map(bin).collect()
}

/// Whether people who won `won` between them could have made this town.
fn is_possible(Town { bins, stake, ahead, .. }: &Town, won: Cents) -> bool {
    let above_stake = |end: fn(&Bin) -> Cents| -> i64 {
        bins.iter().filter(|bin| end(bin) > *stake).map(|bin| bin.people).sum()
    };
    bins.iter().all(|bin| (bin.least * bin.people..=bin.most * bin.people).contains(&bin.won))
        && bins.is_sorted_by(|poorer, richer| poorer.most < richer.least)
        && bins.iter().map(|bin| bin.won).sum::<Cents>() == won
        && (above_stake(|bin| bin.least)..=above_stake(|bin| bin.most)).contains(ahead)
}
