//! Records of finished games, in a size that does not grow with play.

use super::table::Game;
pub use crate::games::guess::activity::PresetStatistics;
use crate::{
    games::{
        asterisks::{
            Accuracy,
            activity::{Outcome, note_practice},
        },
        guess::{self, PRESETS},
        lotto::Totals,
    },
    shell::{activity::Records, json::one_more},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Games of Asterisks won by player 1 and by player 2.
    pub duels: [i64; 2],
    /// The latest practices, oldest first.
    pub practice: Vec<Accuracy>,
    /// One for each of the guessing game's [`PRESETS`].
    pub hunts: [PresetStatistics; PRESETS.len()],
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
            Game::Asterisks(game) => match Outcome::of(game, &Default::default())? {
                Outcome::Won(_) => {
                    let wins = &mut self.duels[game.winner()? as usize];
                    *wins = one_more(*wins);
                }
                Outcome::Practised(marks) => note_practice(&mut self.practice, marks),
            },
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

    pub(super) fn of_guess(&self) -> guess::activity::Records {
        guess::activity::Records(self.hunts.clone())
    }
}
