//! What Options refuses, though a link or an earlier save may hold it.

use std::fmt;

use super::{Mode, Player, Rules, words};
use crate::{
    i18n::tr,
    input::{BadValue, Name, are_alike},
};

enum Pointless {
    OneCount,
    OneName,
}

/// With only one count, both players are always right and no one ever scores.
pub fn check_rules(rules: &Rules) -> Result<(), BadValue> {
    let is_endless = rules.mode == Mode::Duel && rules.counts().size() == 1;
    if is_endless { Err(BadValue::because(Pointless::OneCount)) } else { Ok(()) }
}

pub fn check_names(names: &[Name; 2]) -> Result<(), BadValue> {
    let are_alike = are_alike(words::name(names, Player::One), words::name(names, Player::Two));
    if are_alike { Err(BadValue::because(Pointless::OneName)) } else { Ok(()) }
}

impl fmt::Display for Pointless {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OneCount => tr(
                "For two players the maximum must be above the minimum, or every round is a tie.",
            ),
            Self::OneName => tr("The two players need different names."),
        })
    }
}
