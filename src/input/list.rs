//! A typed or pasted list of numbers.

use super::{is_dash, visible};
use crate::i18n::{msgid, tr};

// Translators: the word that people type before the last number of a list, or several between spaces.
const AND: &str = msgid!("and");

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
