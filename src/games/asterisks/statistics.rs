//! What finished games of Asterisks add up to.

use serde::{Deserialize, Serialize};

use super::{Accuracy, Game, Mode, words};
use crate::{
    i18n::{in_english, tr},
    input::Name,
    json::{Invalid, LARGEST_COUNT},
};

const PRACTICES_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// Duels won under each name, the latest winner first.
    duels: Vec<(Name, u64)>,
    /// The latest practices, oldest first.
    pub practice: Vec<Accuracy>,
}

/// It is stored as a pair: the winner's name and `[]`, or no name and a practice's accuracy.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "(Name, Vec<i32>)", try_from = "(Name, Vec<i32>)")]
pub enum GameResult {
    Won(Name),
    Practised(Accuracy),
}

impl Game {
    /// For a game that has just ended. One in which the answer was shown has none.
    pub(crate) fn result(&self, names: &[Name; 2]) -> Option<GameResult> {
        match self.winner() {
            _ if self.helped => None,
            // "Player 1" is stored in English, so that its wins outlast a change of language.
            Some(seat) => {
                Name::new(in_english(|| words::name(names, seat))).ok().map(GameResult::Won)
            }
            None => (self.rules.mode == Mode::Practice)
                .then(|| GameResult::Practised(Accuracy::of(&self.attempts()))),
        }
    }
}

impl Statistics {
    /// Each name with its wins, the latest winner first.
    pub fn duels(&self) -> impl Iterator<Item = (&str, u64)> {
        self.duels.iter().map(|(name, wins)| match name.or("") {
            "Player 1" => (tr("Player 1"), *wins),
            "Player 2" => (tr("Player 2"), *wins),
            name => (name, *wins),
        })
    }

    pub(crate) fn add(&mut self, result: &GameResult) {
        match result {
            GameResult::Won(name) => {
                let index = self.duels.iter().position(|entry| entry.0.is_like(name));
                let earlier = index.map_or(0, |index| self.duels.remove(index).1);
                self.duels.insert(0, (name.clone(), (earlier + 1).min(LARGEST_COUNT as u64)));
            }
            &GameResult::Practised(accuracy) => {
                self.practice.push(accuracy);
                self.practice.drain(..self.practice.len().saturating_sub(PRACTICES_KEPT));
            }
        }
    }
}

impl From<GameResult> for (Name, Vec<i32>) {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::Won(name) => (name, Vec::new()),
            GameResult::Practised(Accuracy { error, bias }) => (Name::default(), vec![error, bias]),
        }
    }
}

impl TryFrom<(Name, Vec<i32>)> for GameResult {
    type Error = Invalid;

    fn try_from((name, accuracy): (Name, Vec<i32>)) -> Result<Self, Invalid> {
        match accuracy[..] {
            [] => Ok(Self::Won(name)),
            [error, bias] => Accuracy::try_from([error, bias]).map(Self::Practised),
            _ => Err(Invalid),
        }
    }
}
