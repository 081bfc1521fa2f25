//! The state and the reducer.

use super::{
    Clue, Mode, Rules, Verdict,
    reasoning::{is_found, remaining},
};
use crate::{
    input::{NumberError, Span, whole_number},
    random::{Dealer, Seed, Stream},
};

const SECRETS_STREAM: Stream = Stream(3);

/// Where secrets come from.
pub trait Deals {
    fn secret(&self, range: Span, index: u64) -> i32;
}

impl Deals for Seed {
    fn secret(&self, range: Span, index: u64) -> i32 {
        range.nth(Dealer::new(self.key(), SECRETS_STREAM, index).below(range.size()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(String),
    Hint,
    /// Leave this game, and let someone type the next secret.
    Choose,
    /// The secret that they typed.
    Hide(String),
    /// The player's answer to the computer's guess.
    Answer(Verdict),
    /// Withdraw the answer at this index, and all later ones, which depended on it.
    TakeBack(usize),
    PlayAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotANumber(NumberError),
    OutsideRange,
    /// What someone typed to hide is not a whole number in this range.
    BadSecret(Span),
    /// The action does not belong to this moment of the game.
    NotNow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Choosing,
    Hunting(Hunt),
    Reversed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hunt {
    pub(super) secret: i32,
    pub(super) chosen: bool,
    /// How many guesses had been made at the latest hint.
    pub(super) hint_after: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) deal: u64,
    pub(super) phase: Phase,
    pub(super) clues: Vec<Clue>,
}

pub(super) fn read_guess(range: Span, text: &str) -> Result<i32, Refusal> {
    let number = whole_number(text).map_err(Refusal::NotANumber)?;
    range.admit(number).ok_or(Refusal::OutsideRange)
}

impl Game {
    /// A game on the deal at index `deal`.
    pub fn new(rules: Rules, deal: u64, deals: &impl Deals) -> Self {
        let phase = match rules.mode {
            Mode::Hunt => {
                let secret = deals.secret(rules.range(), deal);
                Phase::Hunting(Hunt { secret, chosen: false, hint_after: None })
            }
            Mode::Reverse => Phase::Reversed,
        };
        Self { rules, deal, phase, clues: Vec::new() }
    }

    /// A hunt for a secret within the range, in place of the deal at index `deal`.
    pub(super) fn with_secret(rules: Rules, deal: u64, secret: i32) -> Self {
        let phase = Phase::Hunting(Hunt { secret, chosen: true, hint_after: None });
        Self { rules, deal, phase, clues: Vec::new() }
    }

    pub fn reduce(&self, action: &Action, deals: &impl Deals) -> Result<Self, Refusal> {
        let open = !self.is_over();
        let mut next = self.clone();
        match (action, self.phase) {
            (Action::Guess(text), Phase::Hunting(hunt)) if open => {
                next.clues.push(Clue::about(hunt.secret, read_guess(self.rules.range(), text)?));
            }
            (Action::Hint, Phase::Hunting(hunt)) if open => {
                next.phase = Phase::Hunting(Hunt { hint_after: Some(self.clues.len()), ..hunt });
            }
            (Action::Choose, Phase::Hunting(_)) => {
                next.phase = Phase::Choosing;
                next.clues.clear();
            }
            (Action::Hide(text), Phase::Choosing) => {
                let range = self.rules.range();
                let secret = read_guess(range, text).map_err(|_| Refusal::BadSecret(range))?;
                next = Self::with_secret(self.rules, self.deal, secret);
            }
            (&Action::Answer(verdict), Phase::Reversed) if open => {
                let guess = self.remaining().ok_or(Refusal::NotNow)?.middle();
                next.clues.push(Clue { guess, verdict });
            }
            (&Action::TakeBack(place), Phase::Reversed) if place < self.clues.len() => {
                next.clues.truncate(place);
            }
            (Action::PlayAgain, _) => next = Self::new(self.rules, self.deal + 1, deals),
            _ => return Err(Refusal::NotNow),
        }
        Ok(next)
    }

    pub(super) fn remaining(&self) -> Option<Span> {
        remaining(self.rules.range(), &self.clues)
    }

    pub(super) fn tries_left(&self) -> usize {
        usize::from(self.rules.tries()).saturating_sub(self.clues.len())
    }

    /// The secret that someone typed, for a link to carry.
    pub(super) fn chosen_secret(&self) -> Option<i32> {
        match self.phase {
            Phase::Hunting(hunt) if hunt.chosen => Some(hunt.secret),
            _ => None,
        }
    }

    /// A dealt secret counts as seen from the first guess.
    pub(super) fn exposed_deal(&self) -> Option<u64> {
        let is_dealt = matches!(self.phase, Phase::Hunting(Hunt { chosen: false, .. }));
        (is_dealt && !self.clues.is_empty()).then_some(self.deal)
    }

    /// A hunt for a dealt secret, with no hint.
    pub(super) fn is_unaided(&self) -> bool {
        matches!(self.phase, Phase::Hunting(Hunt { chosen: false, hint_after: None, .. }))
    }

    /// The tries that a win took.
    pub(super) fn won_in(&self) -> Option<usize> {
        is_found(&self.clues).then_some(self.clues.len())
    }

    pub(super) fn is_over(&self) -> bool {
        is_found(&self.clues) || self.phase != Phase::Reversed && self.tries_left() == 0
    }

    /// Whether starting again would throw away anyone's moves.
    pub(super) fn is_under_way(&self) -> bool {
        (!self.clues.is_empty() || self.chosen_secret().is_some()) && !self.is_over()
    }
}
