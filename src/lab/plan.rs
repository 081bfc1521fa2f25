use std::fmt;

use crate::{
    games::lotto::{Deals, PRICE, Ticket},
    i18n::{grouped, msgid, tr},
    input::{BadValue, Limit, are_alike, without_cents, without_dollar_sign},
    lottery::Cents,
    random::Seed,
};

pub(super) const TICKETS_A_YEAR: i64 = 2 * 52;
pub(super) const TICKETS: Limit = Limit::new(msgid!("The number of tickets"), 1, 10_000_000_000);

/// How long a run is: a number of tickets, or until the jackpot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length(Option<i64>);

impl Length {
    /// A link always has the English. A box takes that too, or the word in the page's language.
    // Translators: one word, which can be typed in place of a number of tickets.
    const JACKPOT_WORD: &str = msgid!("jackpot");

    pub fn parse(text: &str) -> Result<Self, BadValue> {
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

    /// As a link has it.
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
    (msgid!("Twice a week for fifty years"), Length(Some(50 * TICKETS_A_YEAR))),
    (msgid!("A million"), Length(Some(1_000_000))),
    (msgid!("A billion"), Length(Some(1_000_000_000))),
    (msgid!("Until the jackpot"), Length(None)),
];

/// Whole dollars for a ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price(i64);

impl Price {
    pub fn parse(text: &str) -> Result<Self, BadValue> {
        Limit::new(msgid!("The price, in dollars,"), 1, 100)
            .read(without_cents(&without_dollar_sign(text)))
            .map(Self)
    }

    /// That of a Super Lotto, which is whole.
    pub(super) fn of(price: Cents) -> Self {
        Self((price.0 / 100) as i64)
    }

    pub fn dollars(self) -> i64 {
        self.0
    }
}

impl Default for Price {
    fn default() -> Self {
        Self(PRICE)
    }
}

/// Everything that decides a run's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seed: Seed,
    pub length: Length,
    pub price: Price,
    pub ticket: Ticket,
}

impl Plan {
    /// With no ticket given, the run plays the seed's first quick pick.
    pub fn new(seed: Seed, length: Length, price: Price, ticket: Option<Ticket>) -> Self {
        Self { ticket: ticket.unwrap_or_else(|| seed.quick_pick(0)), seed, length, price }
    }
}
