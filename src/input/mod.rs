//! What people type, into numbers and names. One parser serves every number field and link.

mod choice;
mod limit;
mod list;
mod message;
mod name;
mod span;

pub use choice::Choice;
pub use limit::Limit;
pub use list::ListError;
pub(crate) use list::{check_unambiguous, entries, tidied_list};
pub use message::Message;
pub use name::Name;
pub use span::Span;

use crate::i18n::{is_direction_control, joined};

/// The zero of each script's run of ten decimal digits.
const ZEROS: [u32; 39] = [
    0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66,
    0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
    0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xaa50, 0xabf0, 0xff10,
    0x10d30, 0x11136, 0x1e950,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    NotWhole,
}

/// Reads a whole number. One too large for `i64` saturates, so that every range refuses it.
pub fn whole_number(text: &str) -> Result<i64, NumberError> {
    let text = visible(text);
    let mut chars = text.trim().chars();
    let (sign, body) = match chars.next().ok_or(NumberError::Empty)? {
        '+' | '＋' => (1, chars.as_str()),
        first if is_dash(first) => (-1, chars.as_str()),
        _ => (1, text.trim()),
    };
    if !is_well_grouped(body) {
        return Err(NumberError::NotWhole);
    }
    let append = |number: i64, digit| number.saturating_mul(10).saturating_add(i64::from(digit));
    Ok(sign * body.chars().filter_map(digit).fold(0, append))
}

/// Digits alone, or groups with one kind of separator: of three, or as India's `10,00,000`. `0.500`
/// is a fraction.
fn is_well_grouped(body: &str) -> bool {
    let Some(separator) = body.chars().find(|&c| digit(c).is_none()) else {
        return !body.is_empty();
    };
    let separates = separator.is_whitespace() || ",.'’٬，".contains(separator);
    let groups: Vec<_> = body.split(separator).collect();
    let fit = |usual: usize| {
        groups.iter().enumerate().all(|(place, group)| {
            let (length, is_last) = (group.chars().count(), place + 1 == groups.len());
            let is_long_enough = length == if is_last { 3 } else { usual };
            (is_long_enough || place == 0 && (1..usual).contains(&length))
                && group.chars().all(|c| digit(c).is_some())
        })
    };
    separates && body.chars().next().and_then(digit) != Some(0) && (fit(3) || fit(2))
}

pub(crate) fn digit(c: char) -> Option<u32> {
    ZEROS.iter().map(|&zero| u32::from(c).wrapping_sub(zero)).find(|&value| value < 10)
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '－')
}

/// Drops the zero-width and direction marks that pasted text often has.
pub(crate) fn visible(text: &str) -> String {
    let is_invisible = |c| {
        matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{feff}')
    };
    text.chars().filter(|&c| !is_invisible(c)).collect()
}

/// `$2` and `2 $` as `2`.
pub(crate) fn without_dollar_sign(text: &str) -> String {
    visible(text).trim().trim_matches('$').trim().into()
}

/// `2.00` as `2`. Three zeros would be a thousand.
pub(crate) fn without_cents(text: &str) -> &str {
    match text.rsplit_once(['.', ',', '٫']) {
        Some((dollars, cents))
            if matches!(cents.chars().count(), 1 | 2) && whole_number(cents) == Ok(0) =>
        {
            dollars
        }
        _ => text,
    }
}

/// Compares without regard to case.
pub(crate) fn are_alike(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}

pub(crate) fn single_spaced(text: &str) -> String {
    joined(text.split_whitespace(), " ")
}

/// A name or a title on one line, without anything that could turn the text after it around. `None`
/// if it has more than `longest` characters.
pub(crate) fn label(text: &str, longest: usize) -> Option<String> {
    // A huge paste is refused before it is tidied.
    let label = (text.len() <= 100 * longest).then(|| text.replace(is_direction_control, ""))?;
    Some(single_spaced(&label)).filter(|label| label.chars().count() <= longest)
}

/// Enough of `text` to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut chars = text.trim().chars().filter(|&c| !is_direction_control(c));
    let start: String = chars.by_ref().take(32).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
