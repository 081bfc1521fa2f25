//! What Options refuses, though a link or an earlier save may hold it.

use std::fmt;

use super::{Mode, Rules, Seat, words};
use crate::{
    i18n::tr,
    input::{InputError, Name, are_alike},
};

enum OptionsError {
    OneCount,
    OneName,
}

/// With only one count, both players are always right and no one ever scores.
pub fn check_rules(rules: &Rules) -> Result<(), InputError> {
    let is_endless = rules.mode == Mode::Duel && rules.counts().size() == 1;
    if is_endless { Err(InputError::new(OptionsError::OneCount)) } else { Ok(()) }
}

pub fn check_names(names: &[Name; 2]) -> Result<(), InputError> {
    let are_alike = are_alike(words::name(names, Seat::One), words::name(names, Seat::Two));
    if are_alike { Err(InputError::new(OptionsError::OneName)) } else { Ok(()) }
}

impl fmt::Display for OptionsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OneCount => tr(
                "For two players the maximum must be above the minimum, or every round is a tie.",
            ),
            Self::OneName => tr("The two players need different names."),
        })
    }
}
