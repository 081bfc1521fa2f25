//! A typed or pasted list of numbers.

use std::fmt;

use super::{digit, excerpt, is_dash, visible, whole_number};
use crate::i18n::{has_decimal_comma, joined, msgid, phrase, plural, tr};

/// In characters.
const LONGEST: usize = 5_000;
/// Quotes, bullets and middle dots.
const DECORATION: &str = "\"'“”„‘’«»‹›「」•◦▪‣●*·‧∙⋅・";

// Translators: the word that people type before the last number of a list, or several between spaces.
const AND: &str = msgid!("and");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    /// Such as `1-10`.
    PerhapsARange(String),
    /// Such as `7,5`, where that is how a decimal is written.
    PerhapsADecimal(String),
}

/// A typed or pasted list without its numbering, quotes and bullets. A link's list is not tidied.
pub(crate) fn tidied_list(text: &str) -> Result<String, ListError> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(ListError::TooLong);
    }
    let text = visible(text).replace(|c| DECORATION.contains(c), " ");
    let words: Vec<_> = text.split_whitespace().collect();
    let is_numbered = is_numbered(&words);
    let is_item = |word: &&str| !is_numbered || item_number(word).is_none();
    Ok(joined(words.iter().copied().filter(is_item), " "))
}

/// `2.` and `2)` as 2.
fn item_number(word: &str) -> Option<i64> {
    whole_number(word.strip_suffix(['.', ')', ':', '．'])?.trim_start_matches('(')).ok()
}

/// Whether it reads `1. 12 2. 7`, as a box shows a numbered list whose lines were pasted into it.
/// Every item can have the number 1, as in Markdown.
fn is_numbered(words: &[&str]) -> bool {
    let numbers: Vec<_> = words.iter().map(|word| item_number(word)).collect();
    let has_items = numbers.windows(2).all(|pair| pair[0].is_none() || pair[1].is_none());
    let order: Vec<_> = numbers.iter().flatten().collect();
    let counts_up = order.len() > 1 && order.windows(2).all(|pair| pair[0] < pair[1]);
    let starts_numbered = matches!(numbers[..], [Some(_), None, ..]);
    starts_numbered && has_items && (counts_up || order.iter().all(|number| **number == 1))
}

/// Refuses two numbers with only a dash, dots or a decimal comma between them. Three or more are a list.
pub(crate) fn check_unambiguous(list: &str) -> Result<(), ListError> {
    let list = list.replace("...", "-").replace("..", "-").replace(|c| is_dash(c) || c == '…', "-");
    for word in list
        .replace(" - ", "-")
        .split_whitespace()
        .map(|word| word.trim_end_matches([',', ';', '.']))
    {
        let is_number = |text: &str| !text.is_empty() && text.chars().all(|c| digit(c).is_some());
        let is_pair = |text: &str, between: fn(char) -> bool| {
            text.split_once(between).is_some_and(|(one, other)| is_number(one) && is_number(other))
        };
        if let Some(pair) = word.split([',', ';']).find(|part| is_pair(part, is_dash)) {
            return Err(ListError::PerhapsARange(excerpt(pair)));
        }
        if let Some(pair) = word.split(';').find(|part| is_pair(part, |c| c == ','))
            && has_decimal_comma()
        {
            return Err(ListError::PerhapsADecimal(excerpt(pair)));
        }
    }
    Ok(())
}

/// The entries of a list, however it is punctuated. What could be a minus sign, a decimal point or
/// a fraction stays in its entry, to be refused rather than misread.
pub(crate) fn entries(text: &str) -> Vec<String> {
    let separates = |c: char| c.is_whitespace() || ",;，、；،؛|&()[]{}".contains(c);
    let is_joiner = |entry: &str| joiners().any(|and| and.eq_ignore_ascii_case(entry));
    // Arabic and Chinese write theirs with no space before the number.
    let unspaced = joiners().filter(|and| !and.is_ascii());
    let text = unspaced.fold(visible(text), |text, and| text.replace(and, " "));
    let pieces = text.split(separates).flat_map(between_dashes).flat_map(between_marks);
    pieces.filter(|entry| !entry.is_empty() && !is_joiner(entry)).map(Into::into).collect()
}

fn joiners() -> impl Iterator<Item = &'static str> {
    tr(AND).split_whitespace().chain([AND])
}

/// Splits at dashes. One at the start of a word is a minus sign, unless it stands alone.
fn between_dashes(word: &str) -> Vec<&str> {
    let unsigned = word.trim_start_matches(is_dash);
    let mut pieces: Vec<_> = unsigned.split(is_dash).collect();
    if !unsigned.is_empty() {
        pieces[0] = &word[..word.len() - unsigned.len() + pieces[0].len()];
    }
    pieces
}

/// One point or slash between digits makes a fraction. Several make a list.
fn between_marks(word: &str) -> Vec<&str> {
    const MARKS: [char; 3] = ['.', '/', '。'];
    let word = word.trim_end_matches(MARKS);
    if word.matches(MARKS).count() > 1 { word.split(MARKS).collect() } else { vec![word] }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLong => plural!(
                "A list can have at most {count} character.",
                "A list can have at most {count} characters.",
                LONGEST,
            ),
            Self::PerhapsARange(text) => phrase!(
                "“{text}” could mean two numbers, or all those from one to the other. Type each number, with spaces between.",
                text,
            ),
            Self::PerhapsADecimal(text) => phrase!(
                "“{text}” could mean one number or two. Type whole numbers, with spaces between.",
                text,
            ),
        })
    }
}
