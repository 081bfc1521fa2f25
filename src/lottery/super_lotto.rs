//! Super Lotto's shape, price and prizes, which the game and the lab share.

use super::{Extra, Outcome, Shape};

/// Balls run from 1 to this.
pub const HIGHEST: u8 = 55;
/// The balls on a ticket and in a draw.
pub const PICKS: usize = 6;
pub const SHAPE: Shape = Shape { pick: PICKS as u8, from: HIGHEST, extra: Extra::None };

/// Dollars for a ticket: the lowest whole price above the mean prize.
pub const PRICE: i64 = 2;

/// What one number of matches pays: `unit` dollars, times a whole number from 1 to `most`.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    pub unit: i64,
    pub most: u32,
}

/// The fewest matches that win a prize.
pub const WINNING_MATCHES: usize = 3;

/// Indexed by matches.
pub const TIERS: [Tier; PICKS + 1] = [
    Tier { unit: 0, most: 1 },
    Tier { unit: 0, most: 1 },
    Tier { unit: 0, most: 1 },
    Tier { unit: 5, most: 1 },
    Tier { unit: 36, most: 1 },
    Tier { unit: 1_000, most: 25 },
    Tier { unit: 1_000_000, most: 100 },
];

/// The chance that a ticket has this many matches.
pub fn chance(matches: usize) -> f64 {
    SHAPE.chance(Outcome::new(matches as u8, 0))
}

impl Tier {
    /// The prize in dollars. `multiple` deals a number from 1 to its argument, if one is needed.
    pub(crate) fn prize(&self, multiple: impl FnOnce(u32) -> u32) -> i64 {
        self.unit * if self.most > 1 { multiple(self.most).into() } else { 1 }
    }

    /// Whether this many tickets in this tier could have won this much.
    pub(crate) fn could_pay(&self, tickets: i64, won: i64) -> bool {
        let least = tickets.saturating_mul(self.unit);
        (least..=least.saturating_mul(self.most.into())).contains(&won)
            && won % self.unit.max(1) == 0
    }
}
