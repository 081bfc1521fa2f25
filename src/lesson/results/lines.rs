//! Reading the lines of "Copy result", in any language, as a class page or a spreadsheet gives them
//! back: with spaces or commas for tabs, other quotes or ticks, and other text on either side.

use super::{AttemptId, Pupil, QuizCode, quiz::LARGEST_ANSWER};
use crate::input::{Name, digit, whole_number};

/// What a tick or a cross can turn into. A file that is not Unicode has `?` for both.
const TICKS: &str = "✓✔☑✅√✗✘✕✖❌×xX?";

pub(super) struct Line<'a> {
    pub(super) code: &'a str,
    pub(super) pupil: Pupil,
    pub(super) answers: Vec<i64>,
}

/// A line cut before each name that follows an answer, since some pages run lines together.
pub(super) fn results_in(line: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut has_answer) = (Vec::new(), 0, false);
    for (at, c) in line.char_indices() {
        if c == '“' && std::mem::take(&mut has_answer) {
            pieces.push(&line[start..at]);
            start = at;
        }
        has_answer = c != '”' && has_answer || matches!(c, '✓' | '✗');
    }
    pieces.push(&line[start..]);
    pieces
}

impl<'a> Line<'a> {
    pub(super) fn read(text: &'a str) -> Option<Self> {
        // A name could look like a code, so the search starts after it.
        let (name, rest) = split_name(text)?;
        let is_separator = |c: char| !c.is_alphanumeric();
        let code = rest.split(is_separator).find(|word| QuizCode::could_be(word))?;
        let (attempt, mut rest) = next_number(rest.split_once(code)?.1)?;
        let mut answers = Vec::new();
        while let Some((answer, after)) = next_number(rest)
            && let Some(after) = after.trim_start().strip_prefix(|c| TICKS.contains(c))
        {
            answers.push(Some(answer).filter(|&answer| answer <= LARGEST_ANSWER)?);
            rest = after;
        }
        let id = rest.split(is_separator).find(|word| !word.is_empty()).and_then(AttemptId::read);
        let pupil =
            Pupil { name: Name::new(name).ok()?, attempt: u32::try_from(attempt).ok()?.into(), id };
        Some(Self { code, pupil, answers })
    }
}

/// The name, and what follows it. A name can hold quotes of its own, so it ends at the last closing
/// one that comes before the answers.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let between = |open: char, close: char| {
        let after = text.split_once(open)?.1;
        let first_close = after.find(close)?;
        let answers =
            after[first_close..].find(['✓', '✗']).map_or(after.len(), |at| first_close + at);
        let end = after[..answers].rfind(close)?;
        Some((&after[..end], &after[end..]))
    };
    between('“', '”').or_else(|| between('"', '"')).or_else(|| text.split_once('\t'))
}

/// The first run of digits, and what follows it.
fn next_number(text: &str) -> Option<(i64, &str)> {
    let is_digit = |c| digit(c).is_some();
    let from = &text[text.find(is_digit)?..];
    let rest = from.trim_start_matches(is_digit);
    Some((whole_number(&from[..from.len() - rest.len()]).ok()?, rest))
}
