//! What a link to the duel carries.

use derive_more::Display;

use super::words;
use crate::{
    games::{GameSetup, Preset, duel::TARGET, guess, guess::setup::read_range},
    i18n::{list, msgid, phrase},
    input::{Limit, Message, Span},
    link::{Params, Query},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::rules(*range, *target))]
pub struct Setup {
    pub range: Span,
    /// The rounds that win a game.
    pub target: u8,
}

const ROUNDS: Limit = Limit::new(msgid!("The target score"), 1, TARGET as i64);

impl From<Span> for Setup {
    fn from(range: Span) -> Self {
        Self { range, target: TARGET }
    }
}

impl Setup {
    /// The presets for one player, each range once.
    pub fn presets() -> Vec<Preset<Self>> {
        let mut presets = Vec::<Preset<Self>>::new();
        for Preset { name, rules } in guess::PRESETS {
            let rules = Self::from(rules.range());
            if presets.iter().all(|earlier| earlier.rules != rules) {
                presets.push(Preset { name, rules });
            }
        }
        presets
    }
}

impl GameSetup for Setup {
    fn read(query: &Query) -> Result<Self, Message> {
        let target = query.number("target", &ROUNDS)?.map_or(TARGET, |target| target as u8);
        Ok(Self { range: read_range(query)?, target })
    }

    fn write(&self, params: &mut Params) {
        params.put("min", &self.range.min());
        params.put("max", &self.range.max());
        params.maybe("target", Some(self.target).filter(|&target| target != TARGET));
    }

    fn is_custom(&self) -> bool {
        guess::PRESETS.iter().all(|preset| preset.rules.range() != self.range)
    }

    fn link_notice(&self, query: &Query) -> Option<Message> {
        let names = query.names_where(|name| ["tries", "secret"].contains(&name))?;
        Some(Message::with(move || {
            phrase!(
                "A game for two does not use this part of the link: {names}.",
                names = list(&names)
            )
        }))
    }
}
