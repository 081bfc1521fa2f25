use crate::{
    lottery::{
        Cents,
        super_lotto::{PICKS, PRICE, TIERS, chance},
    },
    shell::json::is_count,
};

/// Tickets played and dollars won, for each number of matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub(crate) tickets: [i64; PICKS + 1],
    pub(crate) won: [i64; PICKS + 1],
}

impl Totals {
    /// Totals that real tickets could have reached.
    pub(crate) fn checked(tickets: &[i64], won: &[i64]) -> Option<Self> {
        let totals = Self { tickets: tickets.try_into().ok()?, won: won.try_into().ok()? };
        let is_possible = |matches: usize| {
            let (tickets, won) = (tickets[matches], won[matches]);
            is_count(tickets) && is_count(won) && TIERS[matches].could_pay(tickets, won)
        };
        (0..=PICKS).all(is_possible).then_some(totals)
    }

    /// A ticket that would take a total past what a save can hold is left out.
    pub(crate) fn count(&mut self, matches: usize, prize: i64) {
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
