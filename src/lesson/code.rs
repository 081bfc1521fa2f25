//! The letters that tell one quiz from another, and one attempt from another.

use serde::{Deserialize, Serialize};

use super::{Card, Deck, Setup, Task, default_seed};
use crate::{
    i18n::joined,
    random::{Seed, hash},
    storage::as_id,
};

/// No vowels, so that a code spells nothing, and no letter that looks like a digit.
const LETTERS: &str = "CDFHJKMNPRTVWX";
const CODE_LENGTH: usize = 4;
const ID_LENGTH: usize = 8;
const COLOURS: u64 = 6;

/// The same for every pupil on a quiz.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizCode {
    pub letters: String,
    pub colour: u8,
}

/// Tells apart two attempts that have the same name and answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AttemptId(String);

fn letter(number: u64) -> char {
    LETTERS.as_bytes()[number as usize % LETTERS.len()].into()
}

fn is_made_of_letters(word: &str, length: usize) -> bool {
    word.len() == length && word.chars().all(|c| LETTERS.contains(c))
}

/// Frozen, since each quiz's code comes from it.
fn described(deck: &Deck, seed: &Seed) -> String {
    let card = |&Card { task, layout }: &Card| {
        let (size, flash) = (layout.size().unwrap_or(0), layout.flash_ms().unwrap_or(0));
        format!("{} {} {size} {flash}", task.word(), layout.arrangement as u8)
    };
    format!("{},{}", joined(deck.cards.iter().map(card), ","), seed.as_str())
}

impl Setup {
    /// What its attempts and results are filed under. For a link with no id of its own, that is what
    /// the cards ask, however they look.
    pub(crate) fn quiz_id(&self) -> u64 {
        self.quiz.unwrap_or_else(|| as_id(hash(&joined(self.deck.tasks().map(Task::word), "-"))))
    }

    /// Tells these cards from the same ones with another look.
    pub(super) fn cards_check(&self) -> u16 {
        as_id(hash(&described(&self.deck, &default_seed()))) as u16
    }
}

impl QuizCode {
    /// From everything that a pupil could edit in the link to make the quiz easier.
    pub fn of(setup: &Setup, seed: &Seed) -> Self {
        let options = [setup.close_enough, setup.feedback].map(u8::from);
        let hash = hash(&format!("{},{}", joined(options, " "), described(&setup.deck, seed)));
        let letters = (0..CODE_LENGTH).map(|place| letter((hash >> (8 + 12 * place)) % 4096));
        Self { letters: letters.collect(), colour: (hash % COLOURS) as u8 }
    }
}

impl AttemptId {
    pub fn new(id: u64) -> Self {
        let hash = hash(&id.to_string());
        let letters = (0..ID_LENGTH).map(|place| letter((hash >> (8 * place)) % 256));
        Self(letters.collect::<String>().to_ascii_lowercase())
    }

    pub(super) fn read(word: &str) -> Option<Self> {
        is_made_of_letters(&word.to_ascii_uppercase(), ID_LENGTH)
            .then(|| Self(word.to_ascii_lowercase()))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}
