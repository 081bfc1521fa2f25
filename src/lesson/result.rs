//! A quiz's result, as a card that a teacher can read while walking past.

use super::{deck::Card, setup::Setup};
use crate::{
    i18n::{Blank, joined, list, phrase, sentences, tr},
    input::Name,
    picture::words::answer,
    random::{Seed, hash},
};

/// No vowels, so that a code spells nothing, and no letter that looks like a digit.
const CODE_LETTERS: &[u8] = b"CDFHJKMNPRTVWX";
const COLOURS: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marked {
    pub answer: i64,
    pub is_right: bool,
    pub had_second_look: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    pub name: Name,
    pub answers: Vec<Marked>,
    pub attempt: i64,
    /// This and the next field are the same for every pupil on this quiz.
    pub code: String,
    pub colour: u8,
}

/// A hash of everything that a pupil could edit in the link to make the quiz easier.
fn fingerprint(setup: &Setup, seed: &Seed) -> u64 {
    let card = |card: &Card| {
        let layout = card.layout;
        let (size, flash) = (layout.size().unwrap_or(0), layout.flash_ms().unwrap_or(0));
        joined([card.count().into(), layout.arrangement as u16, size.into(), flash], " ")
    };
    let options = [setup.close_enough, setup.feedback].map(u8::from);
    hash(&format!(
        "{},{},{}",
        joined(options, " "),
        joined(setup.deck.cards.iter().map(card), ","),
        seed.as_str()
    ))
}

impl Marked {
    /// "Close enough" is within a tenth, and at least 1.
    pub(super) fn of(answer: i64, card: &Card, close_enough: bool) -> Self {
        let count = i64::from(card.count());
        let error = (answer - count).abs();
        let is_right = error == 0 || close_enough && (error == 1 || 10 * error <= count);
        Self { answer, is_right, had_second_look: false }
    }

    pub fn verdict(self) -> &'static str {
        if self.is_right { tr("right") } else { tr("wrong") }
    }

    pub fn feedback(self, count: u8) -> String {
        sentences([
            if self.is_right { tr("Yes!") } else { tr("Let’s look.") }.into(),
            answer(count.into()),
        ])
    }
}

impl ResultCard {
    pub(super) fn new(
        name: Name,
        answers: Vec<Marked>,
        attempt: i64,
        setup: &Setup,
        seed: &Seed,
    ) -> Self {
        let print = fingerprint(setup, seed);
        let letter = |place: u64| {
            CODE_LETTERS[((print >> (8 + 12 * place)) % 4096) as usize % CODE_LETTERS.len()]
        };
        let code = (0..4).map(letter).map(char::from).collect();
        Self { name, answers, attempt, code, colour: (print % COLOURS) as u8 }
    }

    pub fn score(&self) -> String {
        let right = self.answers.iter().filter(|answer| answer.is_right).count();
        phrase!("{right} of {cards} right", right, cards = self.answers.len())
    }

    /// `None` for the first attempt.
    pub fn attempt_remark(&self) -> Option<String> {
        (self.attempt > 1)
            .then(|| phrase!("Attempt {number} on this device", number = self.attempt))
    }

    /// `None` unless a card was looked at again, because its flash was cut short.
    pub fn looks_remark(&self) -> Option<String> {
        let looked_again = (1_usize..).zip(&self.answers).filter(|(_, it)| it.had_second_look);
        let numbers: Vec<_> = looked_again.map(|(number, _)| number).collect();
        (!numbers.is_empty())
            .then(|| phrase!("Cards with a second look: {numbers}.", numbers = list(numbers)))
    }

    /// Cells between tabs. The name stands in curly quotes, so that `=1+1` stays text.
    pub fn line(&self) -> String {
        let answer = |marked: &Marked| {
            format!("{} {}", marked.answer.text(), if marked.is_right { '✓' } else { '✗' })
        };
        let attempt = phrase!("Attempt {number}", number = self.attempt);
        let heading = [format!("“{}”", self.name.or("")), self.score(), self.code.clone(), attempt];
        joined(heading.into_iter().chain(self.answers.iter().map(answer)), "\t")
    }
}
