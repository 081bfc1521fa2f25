//! What tickets have cost and won, in one game or in all of them.

use serde::{Deserialize, Serialize};

use super::Draw;
use crate::{
    games::{Combine, Total},
    json::Invalid,
    lottery::{
        Cents,
        super_lotto::{PICKS, PRICE, TIERS, WINNING_MATCHES, chance},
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

/// What one press played. It is stored as the last ticket's matches and prize, and then any `lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u64>", try_from = "Vec<u64>")]
pub struct GameResult {
    matches: usize,
    /// In dollars.
    prize: i64,
    /// The tickets before that one, for each number of matches that wins nothing.
    lost: [u64; WINNING_MATCHES],
}

impl GameResult {
    pub(super) fn tickets(&self) -> u64 {
        1 + self.lost.iter().sum::<u64>()
    }

    /// For a result that has won nothing so far.
    pub(super) fn followed_by(mut self, draw: Draw) -> Self {
        self.lost[self.matches] += 1;
        Self { lost: self.lost, ..draw.into() }
    }
}

impl Total for Totals {
    type Outcome = GameResult;

    fn add(&mut self, result: &GameResult) {
        for (matches, &tickets) in result.lost.iter().enumerate() {
            self.add_tickets(matches, tickets, 0);
        }
        self.add_tickets(result.matches, 1, result.prize);
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        for matches in 0..=PICKS {
            self.tickets[matches] = how.counts(self.tickets[matches], other.tickets[matches]);
            self.won[matches] = how.counts(self.won[matches], other.won[matches]);
        }
    }
}

impl Totals {
    fn add_tickets(&mut self, matches: usize, tickets: u64, won: i64) {
        self.tickets[matches] = self.tickets[matches].saturating_add_unsigned(tickets);
        self.won[matches] += won;
    }

    /// With more tickets, which have matched nothing yet.
    pub(super) fn after_buying(mut self, tickets: u64) -> Self {
        self.add_tickets(0, tickets, 0);
        self
    }

    pub(super) fn losses(&self) -> i64 {
        self.tickets[..WINNING_MATCHES].iter().sum()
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
            tickets[matches] >= 0 && TIERS[matches].could_pay(tickets[matches], won[matches])
        };
        (0..=PICKS).all(is_possible).then_some(totals).ok_or(Invalid)
    }
}

impl From<Draw> for GameResult {
    fn from(Draw { matches, prize, .. }: Draw) -> Self {
        Self { matches, prize, lost: Default::default() }
    }
}

impl From<GameResult> for Vec<u64> {
    fn from(result: GameResult) -> Self {
        let lost = result.lost.into_iter().filter(|_| result.tickets() > 1);
        [result.matches as u64, result.prize as u64].into_iter().chain(lost).collect()
    }
}

impl TryFrom<Vec<u64>> for GameResult {
    type Error = Invalid;

    fn try_from(numbers: Vec<u64>) -> Result<Self, Invalid> {
        let (matches, prize, lost) = match numbers[..] {
            [matches, prize] => (matches, prize as i64, Default::default()),
            [matches, prize, none, one, two] if prize > 0 => {
                (matches, prize as i64, [none, one, two])
            }
            _ => return Err(Invalid),
        };
        let matches = usize::try_from(matches).or(Err(Invalid))?;
        let could_pay = TIERS.get(matches).is_some_and(|tier| tier.could_pay(1, prize));
        could_pay.then_some(Self { matches, prize, lost }).ok_or(Invalid)
    }
}
