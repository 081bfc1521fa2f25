//! What a card asks, and how that is typed and written in a link.

use std::fmt;

use crate::{
    i18n::{Blank, formula, phrase, tr},
    input::{excerpt, whole_number},
    picture::MOST_MARKS,
};

const PLUS: [char; 2] = ['+', '＋'];
const EQUALS: [char; 2] = ['=', '＝'];
const UNKNOWN: [&str; 3] = ["?", "？", "؟"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// `7`
    Count(u8),
    /// `8+5`
    Sum(u8, u8),
    /// `7+?=10`
    Missing { part: u8, whole: u8 },
}

/// Why the text of a card was refused.
pub(super) struct TaskError {
    /// The card's, counting from 1.
    number: usize,
    text: String,
    cause: Cause,
}

enum Cause {
    BadCount,
    BadForm,
    WrongSum,
    EmptyPart,
    WholeTooSmall,
    WholeTooLarge,
}

impl Task {
    /// `place` is the card's index, for the error message.
    pub(super) fn typed(place: usize, text: &str) -> Result<Self, TaskError> {
        Self::parse(text).map_err(|cause| TaskError {
            number: place + 1,
            text: excerpt(text),
            cause,
        })
    }

    /// Reads [`Self::word`], or anything that could be typed.
    pub(super) fn linked(place: usize, word: &str) -> Result<Self, TaskError> {
        let spelt = |letters, signs| {
            let (one, other) = word.split_once(letters)?;
            whole_number(one).is_ok().then(|| format!("{one}{signs}{other}"))
        };
        let text = spelt("p", "+").or_else(|| spelt("to", "+?="));
        Self::typed(place, text.as_deref().unwrap_or(word))
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        let count = whole_number(text);
        if count.is_ok() || !text.contains(PLUS) {
            return match count {
                Ok(count @ 1..=MOST_MARKS) => Ok(Self::Count(count as u8)),
                _ => Err(Cause::BadCount),
            };
        }
        // The whole may stand on either side, or be left out.
        let (left, right) = text.split_once(EQUALS).unwrap_or((text, UNKNOWN[0]));
        let (sum, whole) = if left.contains(PLUS) { (left, right) } else { (right, left) };
        let (first, second) = sum.split_once(PLUS).ok_or(Cause::BadForm)?;
        let term = |text: &str| match UNKNOWN.contains(&text.trim()) {
            true => Ok(None),
            false => whole_number(text).map(Some).map_err(|_| Cause::BadForm),
        };
        let (part, other, whole) = match (term(first)?, term(second)?, term(whole)?) {
            (Some(one), Some(other), Some(whole)) if one.saturating_add(other) != whole => {
                return Err(Cause::WrongSum);
            }
            (Some(one), Some(other), _) => (one, Some(other), one.saturating_add(other)),
            (Some(part), None, Some(whole)) | (None, Some(part), Some(whole)) => {
                (part, None, whole)
            }
            _ => return Err(Cause::BadForm),
        };
        match other {
            _ if part.min(other.unwrap_or(1)) < 1 => Err(Cause::EmptyPart),
            _ if whole > MOST_MARKS => Err(Cause::WholeTooLarge),
            _ if whole <= part => Err(Cause::WholeTooSmall),
            Some(other) => Ok(Self::Sum(part as u8, other as u8)),
            None => Ok(Self::Missing { part: part as u8, whole: whole as u8 }),
        }
    }

    /// How many marks there are, the covered ones included.
    pub fn whole(self) -> u8 {
        match self {
            Self::Count(whole) | Self::Missing { whole, .. } => whole,
            Self::Sum(first, second) => first + second,
        }
    }

    pub fn parts(self) -> Option<(u8, u8)> {
        match self {
            Self::Count(_) => None,
            Self::Sum(first, second) => Some((first, second)),
            Self::Missing { part, whole } => Some((part, whole - part)),
        }
    }

    pub fn answer(self) -> u8 {
        match self {
            Self::Missing { part, whole } => whole - part,
            _ => self.whole(),
        }
    }

    pub fn question(self) -> String {
        match self {
            Self::Count(_) => tr("How many?").into(),
            Self::Sum(..) => tr("How many in all?").into(),
            Self::Missing { whole, .. } => phrase!("How many more make {whole}?", whole),
        }
    }

    /// `8 + 5 = 13`, for a card that has parts.
    pub fn sentence(self) -> Option<String> {
        let (first, second) = self.parts()?;
        Some(formula(format!("{} + {} = {}", first.text(), second.text(), self.whole().text())))
    }

    /// As it is typed, in the page's digits.
    pub fn text(self) -> String {
        match self {
            Self::Count(count) => count.text(),
            Self::Sum(first, second) => formula(format!("{}+{}", first.text(), second.text())),
            Self::Missing { part, whole } => formula(format!("{}+?={}", part.text(), whole.text())),
        }
    }

    /// As a link has it. There `+` is a space, and chat apps cut at `?`.
    pub(super) fn word(self) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Sum(first, second) => format!("{first}p{second}"),
            Self::Missing { part, whole } => format!("{part}to{whole}"),
        }
    }
}

/// A list without the spaces round its signs, so that `8 + 5` is one entry.
pub(super) fn closed_up(list: &str) -> String {
    let close = |list: String, sign: &char| {
        let bare = sign.to_string();
        list.replace(&format!(" {sign}"), &bare).replace(&format!("{sign} "), &bare)
    };
    PLUS.iter().chain(&EQUALS).fold(list.into(), close)
}

impl fmt::Display for TaskError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (number, text, most) = (self.number, &self.text, MOST_MARKS);
        f.write_str(&match self.cause {
            Cause::BadCount => phrase!(
                "Card {number} must have a count from 1 to {most}, not “{text}”.",
                number,
                most,
                text
            ),
            Cause::BadForm => phrase!(
                "Card {number}, “{text}”, must have two parts, as in {sum} or {missing}.",
                number,
                text,
                sum = Task::Sum(8, 5).text(),
                missing = Task::Missing { part: 7, whole: 10 }.text(),
            ),
            Cause::WrongSum => phrase!(
                "In card {number}, “{text}”, the parts do not add up to the whole.",
                number,
                text
            ),
            Cause::EmptyPart => {
                phrase!("In card {number}, “{text}”, each part must be at least 1.", number, text)
            }
            Cause::WholeTooSmall => phrase!(
                "In card {number}, “{text}”, the whole must be larger than its part.",
                number,
                text
            ),
            Cause::WholeTooLarge => phrase!(
                "In card {number}, “{text}”, the whole can be at most {most}.",
                number,
                text,
                most
            ),
        })
    }
}
