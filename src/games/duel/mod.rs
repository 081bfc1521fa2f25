//! What the games for two players share: seats, scores, and games won.

mod options;
mod tally;
mod wins;
pub mod words;

use serde::{Deserialize, Serialize};

pub use self::{
    options::{check_names, check_range},
    tally::{EarlierNames, PairWins, Tally},
    wins::Wins,
};

/// The value of `mode` that turns the route of a game for one into that of its game for two.
pub const DUEL_MODE: &str = "duel";

/// The points that win a game, where no option changes that.
pub const TARGET: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// Each round has a deal of its own, so the starter alternates, from game to game too.
    pub(crate) fn starting(deal: u64) -> Self {
        if deal.is_multiple_of(2) { Self::One } else { Self::Two }
    }

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The seat with the greater value. `None` is a tie.
    pub(crate) fn ahead<T: Ord>([one, two]: [T; 2]) -> Option<Self> {
        (one != two).then(|| if one > two { Self::One } else { Self::Two })
    }
}

/// Points, player 1 first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(pub [u8; 2]);

impl Score {
    /// Who has reached the target.
    pub fn winner(self, target: u8) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.0[seat as usize] >= target)
    }

    /// A tie scores nothing.
    pub(crate) fn after(mut self, round_winner: Option<Seat>) -> Self {
        if let Some(seat) = round_winner {
            self.0[seat as usize] += 1;
        }
        self
    }

    /// Whether a game could stand at this score as this round begins, counted from 1.
    pub(crate) fn can_begin(self, round: u64, target: u8) -> bool {
        self.winner(target).is_none() && u64::from(self.0[0] + self.0[1]) < round
    }
}

/// Where a game stands between two rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RoundStart {
    pub deal: u64,
    /// Counted from 1.
    pub round: u64,
    pub score: Score,
}

impl RoundStart {
    pub fn of_game(deal: u64) -> Self {
        Self { deal, round: 1, score: Score::default() }
    }

    /// The round after this one, or the rematch if this one has won the game.
    pub fn next(self, round_winner: Option<Seat>, target: u8) -> Self {
        let (deal, score) = (self.deal + 1, self.score.after(round_winner));
        match score.winner(target) {
            Some(_) => Self::of_game(deal),
            None => Self { deal, round: self.round + 1, score },
        }
    }

    pub fn is_possible(self, target: u8) -> bool {
        self.score.can_begin(self.round, target) && self.round <= self.deal + 1
    }
}
