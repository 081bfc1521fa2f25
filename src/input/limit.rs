use std::fmt;

use super::{Message, NumberError, excerpt, whole_number};
use crate::i18n::{phrase, tr};

/// The bounds of one number that people can change.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    /// What a message calls the number, as the subject of a sentence.
    pub(crate) name: &'static str,
    pub(crate) min: i64,
    pub(crate) max: i64,
}

enum LimitError {
    Empty(Limit),
    NotWhole(Limit, String),
    Outside(Limit),
}

impl Limit {
    pub(crate) const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max }
    }

    /// Reads typed text as a number within the limit.
    pub fn read(&self, text: &str) -> Result<i64, Message> {
        let number = whole_number(text).map_err(|error| {
            Message::new(match error {
                NumberError::Empty => LimitError::Empty(*self),
                NumberError::NotWhole => LimitError::NotWhole(*self, excerpt(text)),
            })
        })?;
        self.check(number)
    }

    pub(crate) fn check(&self, number: i64) -> Result<i64, Message> {
        if (self.min..=self.max).contains(&number) {
            Ok(number)
        } else {
            Err(Message::new(LimitError::Outside(*self)))
        }
    }
}

impl fmt::Display for LimitError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Self::Empty(limit) | Self::NotWhole(limit, _) | Self::Outside(limit)) = self;
        let (what, min, max) = (tr(limit.name), limit.min, limit.max);
        f.write_str(&match self {
            // Translators: {what} names a box, as in "The minimum".
            Self::Empty(_) => phrase!("{what} is empty. Type a number.", what),
            Self::NotWhole(_, text) => {
                phrase!("{what} must be a whole number, not “{text}”.", what, text)
            }
            Self::Outside(_) => phrase!("{what} must be from {min} to {max}.", what, min, max),
        })
    }
}
