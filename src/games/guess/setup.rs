//! What a link to the guessing game carries.

use std::fmt;

use derive_more::Display;

use super::{Game, Mode, Rules, secret_code, words};
use crate::{
    games::{GameSetup, duel::DUEL_MODE},
    i18n::{phrase, tr},
    input::{Message, Span},
    link::{Params, Query},
    random::Seed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::setup(rules, secret.is_some()))]
pub struct Setup {
    pub rules: Rules,
    /// Replaces the first deal, if it is within the range.
    pub secret: Option<i32>,
}

enum BadSecret {
    Reversed,
    NotWithin(Span),
}

impl Setup {
    /// A game on the deal at index `deal`.
    pub(super) fn game(self, deal: u64, seed: &Seed) -> Game {
        match self.secret.filter(|&secret| self.rules.can_hide(secret.into())) {
            Some(secret) => Game::with_secret(self.rules, deal, secret),
            None => Game::new(self.rules, deal, seed),
        }
    }
}

pub(super) fn read_range(query: &Query) -> Result<Span, Message> {
    let (min, max) = Rules::CLASSIC.range().bounds();
    Span::ordered(
        query.number("min", &Rules::MIN)?.unwrap_or(min.into()),
        query.number("max", &Rules::MAX)?.unwrap_or(max.into()),
    )
}

impl GameSetup for Setup {
    fn read(query: &Query) -> Result<Self, Message> {
        let (min, max) = read_range(query)?.bounds();
        let tries = query.number("tries", &Rules::TRIES)?.unwrap_or(Rules::CLASSIC.tries().into());
        let mut rules = Rules::new(min.into(), max.into(), tries)?;
        rules.mode = query.choice_besides("mode", &[DUEL_MODE])?;
        let secret = query.read("secret", |code| match secret_code::decode(code.trim()) {
            _ if rules.mode == Mode::Reverse => Err(Message::new(BadSecret::Reversed)),
            Some(secret) if rules.can_hide(secret) => Ok(secret as i32),
            _ => Err(Message::new(BadSecret::NotWithin(rules.range()))),
        })?;
        Ok(Self { rules, secret })
    }

    fn write(&self, params: &mut Params) {
        params.put("min", &self.rules.range().min());
        params.put("max", &self.rules.range().max());
        params.put("tries", &self.rules.tries());
        params.choice("mode", self.rules.mode);
        params.maybe("secret", self.secret.map(secret_code::encode));
    }

    fn rules_only(&self) -> Self {
        self.rules.into()
    }

    fn is_custom(&self) -> bool {
        !self.rules.is_preset()
    }

    fn highest_score(&self) -> Option<u32> {
        (self.rules.mode == Mode::Hunt).then(|| self.rules.tries().into())
    }

    fn has_chosen_secret(&self) -> bool {
        self.secret.is_some()
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, secret: None }
    }
}

impl fmt::Display for BadSecret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Reversed => f.write_str(tr("There is no secret when the computer guesses.")),
            Self::NotWithin(range) => {
                let (min, max) = range.bounds();
                f.write_str(&phrase!(
                    "That is not the code of a number from {min} to {max}.",
                    min,
                    max
                ))
            }
        }
    }
}
