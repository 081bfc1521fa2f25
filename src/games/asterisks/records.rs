//! What finished games of Asterisks add up to.

use miniserde::{Deserialize, Serialize};

use super::{Game, Marks, Mode, Player};
use crate::shell::{
    activity,
    json::{Storable, is_count, one_more},
};

pub(crate) const PRACTICES_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Games won by player 1 and by player 2.
    pub duels: [i64; 2],
    /// The latest practices, oldest first.
    pub practice: Vec<Marks>,
}

pub enum Outcome {
    Won(Player),
    Practised(Marks),
}

impl Outcome {
    /// For a game that has just ended. One that was played with help has none.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        match game.winner() {
            _ if game.helped => None,
            Some(winner) => Some(Self::Won(winner)),
            None => (game.rules.mode == Mode::Practice)
                .then(|| Self::Practised(Marks::of(&game.attempts()))),
        }
    }
}

impl activity::Records for Records {
    type Outcome = Outcome;

    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Won(player) => {
                self.duels[player as usize] = one_more(self.duels[player as usize]);
            }
            Outcome::Practised(marks) => {
                if self.practice.len() >= PRACTICES_KEPT {
                    self.practice.remove(0);
                }
                self.practice.push(marks);
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedRecords {
    duels: Vec<i64>,
    practice: Vec<Vec<i64>>,
}

impl Storable for Records {
    type Form = SavedRecords;

    fn stored(&self) -> SavedRecords {
        SavedRecords { duels: self.duels.to_vec(), practice: self.practice.stored() }
    }

    fn restored(saved: SavedRecords) -> Option<Self> {
        let records =
            Self { duels: saved.duels.try_into().ok()?, practice: Vec::restored(saved.practice)? };
        (records.duels.into_iter().all(is_count) && records.practice.len() <= PRACTICES_KEPT)
            .then_some(records)
    }
}

/// The winner's number, or a practice's two marks.
impl Storable for Outcome {
    type Form = Vec<i64>;

    fn stored(&self) -> Vec<i64> {
        match self {
            Self::Won(player) => vec![*player as i64 + 1],
            Self::Practised(marks) => marks.stored(),
        }
    }

    fn restored(form: Vec<i64>) -> Option<Self> {
        match form[..] {
            [1] => Some(Self::Won(Player::One)),
            [2] => Some(Self::Won(Player::Two)),
            _ => Marks::restored(form).map(Self::Practised),
        }
    }
}

impl Storable for Marks {
    type Form = Vec<i64>;

    fn stored(&self) -> Vec<i64> {
        vec![self.error.into(), self.lean.into()]
    }

    fn restored(form: Vec<i64>) -> Option<Self> {
        let [error, lean] = form[..] else { return None };
        let marks = Self { error: error.try_into().ok()?, lean: lean.try_into().ok()? };
        marks.is_possible().then_some(marks)
    }
}
