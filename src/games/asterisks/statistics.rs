//! What finished games of Asterisks add up to.

use serde::{Deserialize, Serialize};

use super::{Accuracy, Game, Mode};
use crate::{
    games::{Combine, Total, duel::Wins},
    input::Name,
    json::Invalid,
};

const PRACTICES_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub duels: Wins,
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
            Some(seat) => Some(GameResult::Won(Wins::name(names, seat))),
            None => (self.rules.mode == Mode::Practice)
                .then(|| GameResult::Practised(Accuracy::of(&self.attempts()))),
        }
    }
}

impl Total for Statistics {
    type Outcome = GameResult;

    fn add(&mut self, result: &GameResult) {
        match result {
            GameResult::Won(name) => self.duels.add(name),
            &GameResult::Practised(accuracy) => {
                self.practice.push(accuracy);
                self.practice.drain(..self.practice.len().saturating_sub(PRACTICES_KEPT));
            }
        }
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        self.duels.combine(&other.duels, how);
        match how {
            Combine::Sum => {
                other.practice.iter().for_each(|&it| self.add(&GameResult::Practised(it)))
            }
            Combine::Larger
                if (other.practice.len(), &other.practice)
                    > (self.practice.len(), &self.practice) =>
            {
                self.practice = other.practice.clone();
            }
            Combine::Larger => {}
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
