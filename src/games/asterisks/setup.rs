//! What a link to Asterisks carries.

use std::fmt;

use super::{Action, Game, Mode, PRESETS, Rules, words};
use crate::{
    input::{Choice, InputError},
    picture::{FLASH_MS, MAX_COUNT, MIN_COUNT},
    random::Seed,
    shell::{activity, params::Params, query::Query},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub answer_shown: bool,
}

impl Setup {
    /// A game whose first round is the deal at index `deal`.
    pub(crate) fn game(self, deal: u64, seed: &Seed) -> Game {
        let game = Game::new(self.rules, deal, seed);
        game.reduce(&Action::ShowAnswer(self.answer_shown), seed).unwrap_or(game)
    }
}

impl activity::Setup for Setup {
    fn read(query: &Query) -> Result<Self, InputError> {
        let classic = Rules::CLASSIC;
        let mut rules = Rules::new(
            query.number("min", &MIN_COUNT)?.unwrap_or(classic.counts().min().into()),
            query.number("max", &MAX_COUNT)?.unwrap_or(classic.counts().max().into()),
            query.number("target", &Rules::TARGET)?.unwrap_or(classic.target().into()),
            query.number("flash", &FLASH_MS)?,
        )?;
        rules.layout = query.choice("layout")?;
        rules.win = query.choice("win")?;
        rules.mode = query.choice("mode")?;
        Ok(Self { rules, answer_shown: query.switch("answer")? })
    }

    fn write(&self, params: &mut Params) {
        let rules = &self.rules;
        params.put("min", &rules.counts().min());
        params.put("max", &rules.counts().max());
        params.put("target", &rules.target());
        params.choice("layout", rules.layout);
        params.maybe("flash", rules.flash());
        params.choice("win", rules.win);
        params.choice("mode", rules.mode);
        params.switch("answer", self.answer_shown);
    }

    fn bare(&self) -> Self {
        self.rules.into()
    }

    fn is_preset(&self) -> bool {
        PRESETS.iter().any(|preset| preset.rules == self.rules)
    }

    /// A presenter's controls are seldom what pupils should get.
    fn for_others(&self) -> Vec<(&'static str, Self)> {
        if self.rules.mode != Mode::Class {
            return Vec::new();
        }
        let played = |mode: Mode| {
            let mut rules = self.rules;
            rules.mode = mode;
            (mode.label(), Self { rules, answer_shown: self.answer_shown && mode == Mode::Class })
        };
        [Mode::Practice, Mode::Duel, Mode::Class].map(played).to_vec()
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, answer_shown: false }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Rules::CLASSIC.into()
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&words::setup(&self.rules, self.answer_shown))
    }
}
