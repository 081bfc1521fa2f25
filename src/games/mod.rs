//! The three games. Each has checked rules, a reducer, a view without secrets, and its sentences.
//!
//! A reducer takes a game and an action and gives the next game or a typed refusal. Chance comes
//! in through the game's `Deals` trait, which a [`Seed`](crate::chance::Seed) implements and a
//! test can script.

pub mod asterisks;
pub mod guess;
pub mod lotto;
mod span;

pub use span::Span;

use crate::language::{msgid, tr};

/// No count in a save may pass 2^53, so that any JSON tool can carry it exactly.
pub(crate) fn is_count(number: i64) -> bool {
    (0..=1 << 53).contains(&number)
}

/// A choice among a few values, each with a word for links and a label for people.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value with its word and its English label. The first is the classic one.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn from_word(word: &str) -> Option<Self> {
        let entry = Self::ALL.iter().find(|entry| entry.1.eq_ignore_ascii_case(word));
        entry.map(|entry| entry.0)
    }

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    fn label(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| tr(entry.2))
    }
}

/// Which game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Asterisks,
    Guess,
    Lotto,
}

impl Choice for Kind {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Asterisks, "asterisks", msgid!("Asterisks")),
        (Self::Guess, "guess", msgid!("Guess the number")),
        (Self::Lotto, "lotto", msgid!("Super Lotto")),
    ];
}

/// A named set of rules. Links spell out the values, never the name.
#[derive(Clone, Copy, Debug)]
pub struct Preset<Rules> {
    pub name: &'static str,
    pub rules: Rules,
}
