//! What a link to Asterisks carries.

use derive_more::Display;

use super::{Action, Game, Mode, Rules, words};
use crate::{
    games::GameSetup,
    input::{Choice, Message},
    link::{Params, Query},
    picture::{FLASH_MS, MAX_COUNT, MIN_COUNT},
    random::Seed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::setup(rules, *answer_shown))]
pub struct Setup {
    pub rules: Rules,
    pub answer_shown: bool,
}

impl Setup {
    /// A game whose first round is the deal at index `deal`.
    pub(super) fn game(self, deal: u64, seed: &Seed) -> Game {
        let game = Game::new(self.rules, deal, seed);
        game.reduce(&Action::ShowAnswer(self.answer_shown), seed).unwrap_or(game)
    }
}

impl GameSetup for Setup {
    fn read(query: &Query) -> Result<Self, Message> {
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

    fn rules_only(&self) -> Self {
        self.rules.into()
    }

    fn is_custom(&self) -> bool {
        !self.rules.is_preset()
    }

    /// Solo practice comes first, since a presenter's controls are seldom what pupils should get.
    fn share_mode(&self, index: usize) -> Option<(&'static str, Self)> {
        let mut rules = Some(self.rules).filter(|rules| rules.mode == Mode::Class)?;
        rules.mode = *[Mode::Practice, Mode::Duel, Mode::Class].get(index)?;
        let answer_shown = self.answer_shown && rules.mode == Mode::Class;
        Some((rules.mode.label(), Self { rules, answer_shown }))
    }

    fn is_for_two(&self) -> bool {
        self.rules.mode == Mode::Duel
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, answer_shown: false }
    }
}
