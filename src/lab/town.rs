//! How everyone in a town ended up, in memory that does not grow with the number of people.

use std::ops::RangeInclusive;

use crate::lottery::Cents;

/// Up to this many different results, each has a bin of its own.
pub(super) const EXACT_BINS: usize = 1_000;
/// After that, people share a bin if this many digits of their gain or loss are the same.
const DIGITS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Town {
    /// What each person spent.
    pub(super) stake: Cents,
    /// Poorest first.
    pub(super) bins: Vec<Bin>,
    pub(super) is_exact: bool,
    /// How many won more than they spent.
    pub ahead: i64,
}

/// People who won about the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bin {
    pub least: Cents,
    pub most: Cents,
    pub people: i64,
    /// What they won together.
    pub won: Cents,
    /// The index of one who won `most`. Format 2 did not store it.
    pub luckiest: Option<i64>,
}

/// Some people, with the lowest and the highest of their balances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub people: i64,
    pub low: Cents,
    pub high: Cents,
    /// The index of one whose balance is `high`, if that is known.
    pub luckiest: Option<i64>,
}

impl Group {
    /// Both together. `self` has the lower balances.
    pub(super) fn with(self, richer: Self) -> Self {
        Self { people: self.people + richer.people, low: self.low, ..richer }
    }

    pub fn is_ahead(&self) -> bool {
        self.low > Cents(0)
    }
}

impl Town {
    pub(super) fn new(stake: Cents) -> Self {
        Self { stake, bins: Vec::new(), is_exact: true, ahead: 0 }
    }

    pub(super) fn add(&mut self, person: i64, won: Cents) {
        self.ahead += i64::from(won > self.stake);
        self.insert(Bin { least: won, most: won, people: 1, won, luckiest: Some(person) });
        if self.is_exact && self.bins.len() > EXACT_BINS {
            self.is_exact = false;
            std::mem::take(&mut self.bins).into_iter().for_each(|bin| self.insert(bin));
        }
    }

    /// Takes people who all won the same.
    fn insert(&mut self, new: Bin) {
        let alike = self.alike(new.most);
        let place = self.bins.partition_point(|bin| bin.most < *alike.start());
        let Some(bin) = self.bins.get_mut(place).filter(|bin| alike.contains(&bin.most)) else {
            return self.bins.insert(place, new);
        };
        if new.most > bin.most {
            (bin.most, bin.luckiest) = (new.most, new.luckiest);
        }
        bin.least = bin.least.min(new.least);
        (bin.people, bin.won) = (bin.people + new.people, bin.won + new.won);
    }

    /// The winnings that share a bin with `won`. Gains, losses and breaking even never mix.
    fn alike(&self, won: Cents) -> RangeInclusive<Cents> {
        let balance = (won - self.stake).0;
        if self.is_exact || balance == 0 {
            return won..=won;
        }
        let width = 10_i128.pow((balance.abs().ilog10() + 1).saturating_sub(DIGITS));
        let inner = balance - balance % width;
        let outer = inner + balance.signum() * (width - 1);
        self.stake + Cents(inner.min(outer))..=self.stake + Cents(inner.max(outer))
    }

    pub fn bins(&self) -> &[Bin] {
        &self.bins
    }

    pub fn people(&self) -> i64 {
        self.bins.iter().map(|bin| bin.people).sum()
    }

    /// Everyone, poorest first. In each group either all are ahead, or none is.
    pub fn groups(&self) -> Vec<Group> {
        let (mut groups, mut not_ahead) = (Vec::new(), self.people() - self.ahead);
        for &Bin { least, most, people, luckiest, .. } in &self.bins {
            let (low, high) = (least - self.stake, most - self.stake);
            // Only a bin that format 2 stored can have both parts.
            let lower = not_ahead.min(people);
            not_ahead -= lower;
            let parts = [
                Group { people: lower, low, high: high.min(Cents(0)), luckiest },
                Group { people: people - lower, low: low.max(Cents(1)), high, luckiest },
            ];
            groups.extend(parts.into_iter().filter(|part| part.people > 0));
        }
        groups
    }

    /// Those who are not ahead, if there are any.
    pub fn not_ahead(&self) -> Option<Group> {
        self.groups().into_iter().filter(|group| !group.is_ahead()).reduce(Group::with)
    }

    /// The group of the person who has this many hundredths of the others below them.
    pub(super) fn percentile(&self, hundredths: i64) -> Option<Group> {
        let mut below = (self.people() - 1) * hundredths / 100;
        self.groups().into_iter().find(|group| {
            below -= group.people;
            below < 0
        })
    }

    /// The median's group. Of two people in the middle, the poorer counts.
    pub fn middle(&self) -> Option<Group> {
        self.percentile(50)
    }

    pub fn luckiest(&self) -> Option<Group> {
        let &Bin { most, luckiest, .. } = self.bins.last()?;
        Some(Group { people: 1, low: most - self.stake, high: most - self.stake, luckiest })
    }

    /// What the luckiest `people` won together, counting part of a bin at its mean.
    pub(super) fn won_by_top(&self, people: i64) -> Cents {
        let mut left = people;
        let part = |bin: &Bin| {
            let taken = left.min(bin.people);
            left -= taken;
            (bin.won * taken).shared_by(bin.people)
        };
        self.bins.iter().rev().map(part).sum()
    }
}
