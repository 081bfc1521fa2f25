use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Message, label, visible};
use crate::i18n::plural;

const LONGEST: usize = 40;

/// A player's name. Blank is allowed: each game has its own stand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

struct NameTooLong;

impl Name {
    pub fn new(text: &str) -> Result<Self, Message> {
        let name = label(text, LONGEST).ok_or_else(|| Message::new(NameTooLong))?;
        Ok(if visible(&name).trim().is_empty() { Self::default() } else { Self(name) })
    }

    /// Compares without regard to case.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        super::are_alike(&self.0, &other.0)
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn or<'a>(&'a self, default: &'a str) -> &'a str {
        if self.is_blank() { default } else { &self.0 }
    }
}

impl fmt::Display for NameTooLong {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&plural!(
            "A name can have at most {count} character.",
            "A name can have at most {count} characters.",
            LONGEST,
        ))
    }
}

impl TryFrom<String> for Name {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        Self::new(&text)
    }
}
