//! A player's look at a flash, which something else can cut short.

use serde::{Deserialize, Serialize};

use crate::i18n::tr;

/// Before the marks show, a sign says where to look for this long.
pub const CUE_MS: u32 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    First,
    /// The first was cut short, so one more may be taken.
    Interrupted,
    Second,
}

impl Look {
    pub(crate) fn is_first(&self) -> bool {
        *self == Self::First
    }

    /// What this becomes if the page is hidden or left now. That is also how it is stored.
    pub(crate) fn left(self, is_flashing: bool) -> Self {
        if is_flashing && self.is_first() { Self::Interrupted } else { self }
    }

    /// What to say before the answer.
    pub fn offer(self) -> Option<&'static str> {
        (self == Self::Interrupted).then(|| tr("The flash was cut short. You can look again."))
    }

    /// What to say at the result.
    pub fn remark(self) -> Option<&'static str> {
        (self == Self::Second).then(|| tr("This one had a second look."))
    }
}
