//! Super Lotto's tickets and draws.

use std::fmt;

use super::super_lotto::{HIGHEST, PICKS};
use crate::{
    i18n::{phrase, plural, tr},
    input::{ListError, entries, excerpt, whole_number},
    random::{Dealer, Seed, Stream},
};

const QUICK_PICKS_STREAM: Stream = Stream(6);

/// A set of balls: bit `n` stands for ball `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Balls(u64);

/// Exactly six different balls: a full ticket, or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(Balls);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TicketError {
    List(ListError),
    NotWhole(String),
    OutsideRange(String),
    Repeated(u8),
    TooFew(usize),
    /// How many there are, and the first that does not fit.
    TooMany(usize, u8),
}

impl Balls {
    pub fn contains(self, ball: u8) -> bool {
        ball <= HIGHEST && self.0 >> ball & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        (1..=HIGHEST).filter(move |&ball| self.contains(ball))
    }

    /// Adds a ball to a partial ticket.
    pub(crate) fn with(self, number: i64) -> Result<Self, TicketError> {
        let ball = ball(number).ok_or_else(|| TicketError::OutsideRange(number.to_string()))?;
        match self.count() {
            _ if self.contains(ball) => Err(TicketError::Repeated(ball)),
            PICKS => Err(TicketError::TooMany(PICKS + 1, ball)),
            _ => Ok(Self(self.0 | 1 << ball)),
        }
    }

    /// Adds each of a list's entries.
    pub(crate) fn with_all(self, entries: &[String]) -> Result<Self, TicketError> {
        entries.iter().try_fold(self, |balls, entry| {
            let number = whole_number(entry).map_err(|_| TicketError::NotWhole(excerpt(entry)))?;
            balls.with(number).map_err(|error| match error {
                TicketError::OutsideRange(_) => TicketError::OutsideRange(excerpt(entry)),
                TicketError::TooMany(_, ball) => {
                    TicketError::TooMany(self.count() + entries.len(), ball)
                }
                other => other,
            })
        })
    }

    pub(crate) fn without(self, ball: u8) -> Self {
        Self(self.0 & !(1 << ball))
    }
}

fn ball(number: i64) -> Option<u8> {
    u8::try_from(number).ok().filter(|ball| (1..=HIGHEST).contains(ball))
}

impl Ticket {
    pub fn new(balls: Balls) -> Result<Self, TicketError> {
        match balls.count() {
            PICKS => Ok(Self(balls)),
            count => Err(TicketError::TooFew(count)),
        }
    }

    /// Reads six numbers.
    pub fn parse(text: &str) -> Result<Self, TicketError> {
        Self::new(Balls::default().with_all(&entries(text))?)
    }

    pub(crate) fn quick_pick(seed: &Seed, index: u64) -> Self {
        Self::dealt(Dealer::new(seed.key(), QUICK_PICKS_STREAM, index))
    }

    /// Floyd's sampling: every set of six is equally likely.
    pub(crate) fn dealt(mut dealer: Dealer) -> Self {
        let mut bits = 0_u64;
        for top in HIGHEST + 1 - PICKS as u8..=HIGHEST {
            let ball = 1 + dealer.below(top.into());
            bits |= 1 << if bits >> ball & 1 == 0 { ball } else { top.into() };
        }
        Self(Balls(bits))
    }

    /// Two sets of three balls that share none.
    #[inline(always)]
    pub(super) fn from_halves(one: u64, other: u64) -> Self {
        Self(Balls(one | other))
    }

    pub fn balls(self) -> Balls {
        self.0
    }

    pub(super) fn bits(self) -> u64 {
        self.0.0
    }

    /// How many balls the two share.
    #[inline(always)]
    pub fn matches(self, draw: Self) -> usize {
        (self.0.0 & draw.0.0).count_ones() as usize
    }
}

/// Small counts are spelled out, so that they cannot be taken for balls.
fn too_few(count: usize) -> String {
    let spelled = [
        tr("The ticket has no numbers, six needed."),
        tr("The ticket has one number, six needed."),
        tr("The ticket has two numbers, six needed."),
        tr("The ticket has three numbers, six needed."),
        tr("The ticket has four numbers, six needed."),
        tr("The ticket has five numbers, six needed."),
    ];
    match spelled.get(count) {
        Some(&sentence) => sentence.into(),
        None => plural!(
            "The ticket has {count} number, six needed.",
            "The ticket has {count} numbers, six needed.",
            count,
        ),
    }
}

fn too_many(count: usize, ball: u8) -> String {
    match count {
        7 => phrase!("No room for {ball}: that makes seven numbers, six needed.", ball),
        8 => phrase!("No room for {ball}: that makes eight numbers, six needed.", ball),
        9 => phrase!("No room for {ball}: that makes nine numbers, six needed.", ball),
        10 => phrase!("No room for {ball}: that makes ten numbers, six needed.", ball),
        _ => plural!(
            "No room for {ball}: that makes {count} number, six needed.",
            "No room for {ball}: that makes {count} numbers, six needed.",
            count,
            ball,
        ),
    }
}

impl fmt::Display for TicketError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::List(error) => error.to_string(),
            Self::NotWhole(entry) => phrase!("{entry} is not a whole number.", entry),
            Self::OutsideRange(entry) => {
                phrase!("{entry} is outside 1 to {highest}.", entry, highest = HIGHEST)
            }
            &Self::Repeated(ball) => phrase!("{ball} is repeated.", ball),
            &Self::TooFew(count) => too_few(count),
            &Self::TooMany(count, ball) => too_many(count, ball),
        })
    }
}

impl std::error::Error for TicketError {}
