//! The three games. Each has checked rules, a reducer, a view without secrets, and its sentences.
//!
//! A reducer takes a game and an action and gives the next game or a typed refusal. Chance comes
//! in through the game's `Deals` trait, which a [`Seed`](crate::random::Seed) implements and a
//! test can script.

pub mod asterisks;
mod dealt;
#[doc(hidden)]
pub mod family;
pub mod guess;
pub mod lotto;

pub(crate) use dealt::Dealt;

use crate::{i18n::msgid, input::Choice};

/// Which of the three classic games. Later activities stand beside these, and are not here.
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
