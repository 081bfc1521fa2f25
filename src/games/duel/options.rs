//! What a form refuses for two players, though a link or an earlier save may hold it.

use std::fmt;

use super::{Seat, words};
use crate::{
    i18n::tr,
    input::{Message, Name, Span, are_alike},
};

enum OptionsError {
    OneNumber,
    OneName,
}

/// With only one number, both players are always right and no one ever scores.
pub fn check_range(range: Span) -> Result<(), Message> {
    if range.size() == 1 { Err(Message::new(OptionsError::OneNumber)) } else { Ok(()) }
}

pub fn check_names(names: &[Name; 2]) -> Result<(), Message> {
    let are_alike = are_alike(words::name(names, Seat::One), words::name(names, Seat::Two));
    if are_alike { Err(Message::new(OptionsError::OneName)) } else { Ok(()) }
}

impl fmt::Display for OptionsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::OneNumber => tr(
                "For two players the maximum must be above the minimum, or every round is a tie.",
            ),
            Self::OneName => tr("The two players need different names."),
        })
    }
}
