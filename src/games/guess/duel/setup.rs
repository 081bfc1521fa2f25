//! What a link to the duel carries.

use derive_more::Display;

use super::words;
use crate::{
    activity::{self},
    games::{
        Preset,
        guess::{
            setup::read_range,
            {self},
        },
    },
    input::{Message, Span},
    link::{Params, Query},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", words::rules(*range))]
pub struct Setup {
    pub range: Span,
}

impl Setup {
    /// The presets for one player, each range once.
    pub fn presets() -> Vec<Preset<Self>> {
        let mut presets = Vec::<Preset<Self>>::new();
        for Preset { name, rules } in guess::PRESETS {
            let rules = Self { range: rules.range() };
            if presets.iter().all(|earlier| earlier.rules != rules) {
                presets.push(Preset { name, rules });
            }
        }
        presets
    }

    pub(crate) fn is_preset(self) -> bool {
        guess::PRESETS.iter().any(|preset| preset.rules.range() == self.range)
    }
}

impl activity::Setup for Setup {
    fn read(query: &Query) -> Result<Self, Message> {
        Ok(Self { range: read_range(query)? })
    }

    fn write(&self, params: &mut Params) {
        params.put("min", &self.range.min());
        params.put("max", &self.range.max());
    }
}
