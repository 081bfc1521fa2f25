//! One pupil's result: as it is kept, and as a card that a teacher can read while walking past.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Deck, Pupil, QuizCode, Task};
use crate::{
    i18n::{list, phrase, tr},
    link::Address,
};

/// It holds no marks, so none can be forged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizResult {
    pub pupil: Pupil,
    pub answers: Vec<i64>,
    /// The marking that it was answered under.
    #[serde(rename = "close", default, skip_serializing_if = "Not::not")]
    pub close_enough: bool,
    /// The indexes of the cards that were looked at again, because their flash was cut short.
    #[serde(default)]
    pub second_looks: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marked {
    pub answer: i64,
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    pub pupil: Pupil,
    pub answers: Vec<Marked>,
    /// How many of the first answers came before it was set aside. They may be another pupil's.
    pub withheld: usize,
    /// As in [`QuizResult`].
    pub second_looks: Vec<usize>,
    pub code: QuizCode,
    /// It carries the result to the teacher.
    pub link: Address,
}

impl QuizResult {
    pub fn marked(&self, deck: &Deck) -> Vec<Marked> {
        let marked = |(&answer, task)| Marked::of(answer, task, self.close_enough);
        self.answers.iter().zip(deck.tasks()).map(marked).collect()
    }
}

impl Marked {
    /// "Close enough" is within a tenth, and at least 1.
    pub(super) fn of(answer: i64, task: Task, close_enough: bool) -> Self {
        let truth = i64::from(task.answer());
        let error = (answer - truth).abs();
        Self { answer, is_right: error == 0 || close_enough && (error == 1 || 10 * error <= truth) }
    }

    pub fn verdict(self) -> &'static str {
        if self.is_right { tr("right") } else { tr("wrong") }
    }

    pub fn count_right(answers: &[Self]) -> usize {
        answers.iter().filter(|answer| answer.is_right).count()
    }
}

impl ResultCard {
    pub fn score(&self) -> String {
        phrase!(
            "{right} of {cards} right",
            right = Marked::count_right(&self.answers),
            cards = self.answers.len()
        )
    }

    /// `None` for the first attempt.
    pub fn attempt_remark(&self) -> Option<String> {
        let number = self.pupil.attempt;
        (number > 1).then(|| phrase!("Attempt {number} on this device", number))
    }

    pub fn looks_remark(&self) -> Option<String> {
        let numbers = list(self.second_looks.iter().map(|place| place.saturating_add(1)));
        (!numbers.is_empty()).then(|| phrase!("Cards with a second look: {numbers}.", numbers))
    }
}
