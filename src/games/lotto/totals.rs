//! What tickets have cost and won, in one game or in all of them.

use serde::{Deserialize, Serialize};

use super::Draw;
use crate::{
    json::{Invalid, is_count},
    lottery::{
        Cents,
        super_lotto::{PICKS, PRICE, TIERS, chance},
    },
};

/// Tickets played and dollars won, for each number of matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedTotals")]
pub struct Totals {
    tickets: [i64; PICKS + 1],
    won: [i64; PICKS + 1],
}

#[derive(Deserialize)]
struct UncheckedTotals {
    tickets: Vec<i64>,
    won: Vec<i64>,
}

/// One ticket's matches, and its prize in dollars.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "(usize, i64)")]
pub struct GameResult(usize, i64);

impl Totals {
    /// A ticket that would take a total past what a save can hold is left out.
    pub(crate) fn add(&mut self, &GameResult(matches, prize): &GameResult) {
        let (tickets, won) = (self.tickets[matches] + 1, self.won[matches].saturating_add(prize));
        if is_count(tickets) && is_count(won) {
            (self.tickets[matches], self.won[matches]) = (tickets, won);
        }
    }

    pub fn tickets_matching(&self, matches: usize) -> i64 {
        self.tickets[matches]
    }

    /// How many of these tickets the odds expect to have this many matches.
    pub fn expected_matching(&self, matches: usize) -> f64 {
        self.tickets() as f64 * chance(matches)
    }

    pub fn won_matching(&self, matches: usize) -> Cents {
        Cents::dollars(self.won[matches])
    }

    pub fn tickets(&self) -> i64 {
        self.tickets.iter().sum()
    }

    pub fn won(&self) -> Cents {
        Cents::dollars(self.won.iter().sum())
    }

    pub fn spent(&self) -> Cents {
        Cents::dollars(PRICE) * self.tickets()
    }

    pub fn balance(&self) -> Cents {
        self.won() - self.spent()
    }
}

impl TryFrom<UncheckedTotals> for Totals {
    type Error = Invalid;

    fn try_from(UncheckedTotals { tickets, won }: UncheckedTotals) -> Result<Self, Invalid> {
        let (Ok(tickets), Ok(won)) = (tickets.try_into(), won.try_into()) else {
            return Err(Invalid);
        };
        let totals = Self { tickets, won };
        let is_possible = |matches: usize| {
            is_count(tickets[matches]) && TIERS[matches].could_pay(tickets[matches], won[matches])
        };
        (0..=PICKS).all(is_possible).then_some(totals).ok_or(Invalid)
    }
}

impl From<Draw> for GameResult {
    fn from(draw: Draw) -> Self {
        Self(draw.matches, draw.prize)
    }
}

impl TryFrom<(usize, i64)> for GameResult {
    type Error = Invalid;

    fn try_from((matches, prize): (usize, i64)) -> Result<Self, Invalid> {
        let tier = TIERS.get(matches).ok_or(Invalid)?;
        tier.could_pay(1, prize).then_some(Self(matches, prize)).ok_or(Invalid)
    }
}
