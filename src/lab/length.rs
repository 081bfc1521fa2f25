use std::fmt;

use crate::{
    i18n::{grouped, msgid, tr},
    input::{Limit, Message, are_alike},
};

pub(super) const TICKETS_A_YEAR: i64 = 2 * 52;
pub(super) const TICKETS: Limit = Limit::new(msgid!("The number of tickets"), 1, 10_000_000_000);

/// How long a run is: a number of tickets, or until the jackpot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(Option<i64>);

impl Length {
    /// Two tickets a week for fifty years.
    pub const LIFETIME: Self = Self(Some(50 * TICKETS_A_YEAR));

    /// A link always has the English. A box takes that too, or the word in the page's language.
    // Translators: one word, which can be typed in place of a number of tickets.
    const JACKPOT_WORD: &str = msgid!("jackpot");

    pub fn parse(text: &str) -> Result<Self, Message> {
        let is = |jackpot| are_alike(text.trim(), jackpot);
        if is(Self::JACKPOT_WORD) || is(tr(Self::JACKPOT_WORD)) {
            return Ok(Self(None));
        }
        TICKETS.read(text).map(|tickets| Self(Some(tickets)))
    }

    /// For a run that was stopped after this many tickets.
    pub(super) fn stopped_at(tickets: i64) -> Self {
        Self(Some(tickets.max(1)))
    }

    /// `None` means until the jackpot.
    pub fn tickets(self) -> Option<i64> {
        self.0
    }

    /// The value in a link.
    pub(super) fn word(self) -> String {
        self.0.map_or(Self::JACKPOT_WORD.into(), |tickets| tickets.to_string())
    }

    pub(super) fn at_most(self) -> i64 {
        self.0.unwrap_or(TICKETS.max)
    }
}

/// As someone would type it.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some(tickets) => grouped(tickets).fmt(f),
            None => f.write_str(tr(Self::JACKPOT_WORD)),
        }
    }
}

pub const PRESETS: [(&str, Length); 5] = [
    (msgid!("Twice a week for a year"), Length(Some(TICKETS_A_YEAR))),
    (msgid!("Twice a week for fifty years"), Length::LIFETIME),
    (msgid!("A million"), Length(Some(1_000_000))),
    (msgid!("A billion"), Length(Some(1_000_000_000))),
    (msgid!("Until the jackpot"), Length(None)),
];
