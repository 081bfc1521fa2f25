//! The prizes, and the exact odds of each.

use super::{HIGHEST, PICKS};

/// Dollars for a ticket: the lowest whole price above the mean prize.
pub const PRICE: i64 = 2;
/// How many different draws there are.
pub const DRAWS: i64 = choose(HIGHEST as usize, PICKS);

/// What one number of matches pays, and how often.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    /// The prize is this many dollars, times a whole number from 1 to `most`.
    pub unit: i64,
    pub most: u32,
    /// How many of the [`DRAWS`] give this number of matches.
    pub ways: i64,
}

/// Indexed by matches.
pub const TIERS: [Tier; PICKS + 1] = [
    tier(0, 0, 1),
    tier(1, 0, 1),
    tier(2, 0, 1),
    tier(3, 5, 1),
    tier(4, 36, 1),
    tier(5, 1_000, 25),
    tier(6, 1_000_000, 100),
];

const fn tier(matches: usize, unit: i64, most: u32) -> Tier {
    let ways = choose(PICKS, matches) * choose(HIGHEST as usize - PICKS, PICKS - matches);
    Tier { unit, most, ways }
}

/// The ways to take so many things from so many.
pub(crate) const fn choose(from: usize, take: usize) -> i64 {
    if take > from {
        0
    } else if take == 0 {
        1
    } else {
        choose(from - 1, take - 1) * from as i64 / take as i64
    }
}

impl Tier {
    /// The prize in dollars. `multiple` deals a number from 1 to its argument, if one is needed.
    pub(crate) fn prize(&self, multiple: impl FnOnce(u32) -> u32) -> i64 {
        self.unit * if self.most > 1 { multiple(self.most).into() } else { 1 }
    }

    /// Whether this many tickets in this tier could have won this much.
    pub(super) fn could_pay(&self, tickets: i64, won: i64) -> bool {
        let least = tickets.saturating_mul(self.unit);
        (least..=least.saturating_mul(self.most.into())).contains(&won)
            && won % self.unit.max(1) == 0
    }

    pub fn chance(&self) -> f64 {
        self.ways as f64 / DRAWS as f64
    }

    /// What this tier adds to the mean prize of a ticket.
    fn worth(&self) -> f64 {
        self.chance() * self.unit as f64 * f64::from(self.most + 1) / 2.0
    }
}

pub fn mean_prize() -> f64 {
    TIERS.iter().map(Tier::worth).sum()
}

pub fn mean_prize_without_jackpot() -> f64 {
    TIERS[..PICKS].iter().map(Tier::worth).sum()
}
