//! Records of finished games, in a size that does not grow with play.

use super::table::Game;
pub use crate::games::guess::activity::Hunts;
use crate::{
    games::{
        asterisks::{self, Marks},
        guess::{self, PRESETS},
        lotto::Totals,
    },
    shell::activity::Records,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Games of Asterisks won by player 1 and by player 2.
    pub duels: [i64; 2],
    /// The latest practices, oldest first.
    pub practice: Vec<Marks>,
    /// One for each of the guessing game's [`PRESETS`].
    pub hunts: [Hunts; PRESETS.len()],
    pub draws: Totals,
}

impl Default for Stats {
    fn default() -> Self {
        let hunts = guess::activity::Records::default().0;
        Self { duels: [0; 2], practice: Vec::new(), hunts, draws: Totals::default() }
    }
}

impl Stats {
    /// Counts a game that has just ended, unless it was played with help.
    pub(super) fn record(&mut self, game: &Game) -> Option<()> {
        match game {
            Game::Asterisks(game) => {
                let mut records = self.of_asterisks();
                records.add(asterisks::activity::Outcome::of(game)?);
                (self.duels, self.practice) = (records.duels, records.practice);
            }
            Game::Guess(game) => {
                let mut records = self.of_guess();
                records.add(guess::activity::Outcome::of(game)?);
                self.hunts = records.0;
            }
            Game::Lotto(game) => {
                let draw = game.view().draw?;
                self.draws.count(draw.matches, draw.prize);
            }
        }
        Some(())
    }

    pub(super) fn of_asterisks(&self) -> asterisks::activity::Records {
        asterisks::activity::Records { duels: self.duels, practice: self.practice.clone() }
    }

    pub(super) fn of_guess(&self) -> guess::activity::Records {
        guess::activity::Records(self.hunts.clone())
    }
}
