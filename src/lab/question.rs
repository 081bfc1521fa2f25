//! The question that the lab opens on: how many in a town come out ahead after a lifetime of tickets?

use crate::{
    i18n::msgid,
    input::{Limit, Message},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// How many will come out ahead.
    pub guess: Option<i64>,
}

impl Question {
    pub const PEOPLE: i64 = 1_000;
    const GUESS: Limit = Limit::new(msgid!("Your guess"), 0, Self::PEOPLE);

    /// A blank text is no guess.
    pub fn with_guess(text: &str) -> Result<Self, Message> {
        let guess = (!text.trim().is_empty()).then(|| Self::GUESS.read(text));
        Ok(Self { guess: guess.transpose()? })
    }
}
