//! Records of finished games, in a size that does not grow with play.

use crate::{
    games::{
        asterisks::{Marks, Mode},
        guess::PRESETS,
        is_count,
        lotto::Totals,
    },
    table::Game,
};

pub(crate) const PRACTICES_KEPT: usize = 100;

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

/// The guessing games played under one preset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunts {
    /// Wins in one try, in two tries, and so on up to the preset's tries.
    pub wins_by_tries: Vec<i64>,
    pub losses: i64,
    pub streak: i64,
    pub best_streak: i64,
}

impl Default for Stats {
    fn default() -> Self {
        let hunts = PRESETS.map(|preset| Hunts {
            wins_by_tries: vec![0; preset.rules.tries().into()],
            losses: 0,
            streak: 0,
            best_streak: 0,
        });
        Self { duels: [0; 2], practice: Vec::new(), hunts, draws: Totals::default() }
    }
}

impl Stats {
    /// Counts a game that has just ended, unless it was played with help.
    pub(crate) fn record(&mut self, game: &Game) {
        match game {
            Game::Asterisks(game) if !game.was_helped() => {
                if let Some(winner) = game.winner() {
                    self.duels[winner as usize] += 1;
                } else if game.rules().mode == Mode::Practice {
                    if self.practice.len() == PRACTICES_KEPT {
                        self.practice.remove(0);
                    }
                    self.practice.push(Marks::of(&game.attempts()));
                }
            }
            Game::Guess(game) if game.is_unaided() => {
                if let Some(preset) = PRESETS.iter().position(|preset| preset.rules == game.rules())
                {
                    self.hunts[preset].record(game.won_in());
                }
            }
            Game::Lotto(game) => {
                if let Some(draw) = game.view().draw {
                    self.draws.count(draw.matches, draw.prize);
                }
            }
            _ => {}
        }
    }
}

impl Hunts {
    fn record(&mut self, won_in: Option<usize>) {
        if let Some(tries) = won_in {
            self.wins_by_tries[tries - 1] += 1;
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
        } else {
            self.losses += 1;
            self.streak = 0;
        }
    }

    pub fn wins(&self) -> i64 {
        self.wins_by_tries.iter().sum()
    }

    pub fn games(&self) -> i64 {
        self.wins() + self.losses
    }

    pub(crate) fn is_possible(&self, tries: u8) -> bool {
        self.wins_by_tries.len() == tries.into()
            && self.wins_by_tries.iter().chain([&self.losses]).all(|&count| is_count(count))
            && (0..=self.best_streak).contains(&self.streak)
            && self.best_streak <= self.wins()
    }
}
