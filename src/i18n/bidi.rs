//! Keeps each part of a line in its own reading order, with Unicode's invisible isolates.

use super::catalogue;

const LEFT_TO_RIGHT: char = '\u{2066}';
const RIGHT_TO_LEFT: char = '\u{2067}';
const AS_IT_BEGINS: char = '\u{2068}';
const END: char = '\u{2069}';

/// A name or another text that is to stand in a sentence, whatever its script.
pub(super) fn isolated(text: &str) -> String {
    let text = &contained(text);
    let has_right_to_left = text.chars().any(runs_right_to_left);
    match (catalogue().map(|catalogue| catalogue.is_right_to_left()), has_right_to_left) {
        (Some(false), true) => between(AS_IT_BEGINS, text),
        (Some(true), true) => between(RIGHT_TO_LEFT, text),
        _ => formula(text.into()),
    }
}

/// Without the controls that could act beyond its end. Isolates that pair up stay, since the text
/// can be a phrase with blanks of its own.
fn contained(text: &str) -> String {
    let mut open = 0_usize;
    let stays = |&c: &char| match c {
        END => open.checked_sub(1).map(|fewer| open = fewer).is_some(),
        _ if is_isolate(c) => {
            open += 1;
            true
        }
        _ => !is_direction_control(c),
    };
    let mut text: String = text.chars().filter(stays).collect();
    text.extend(std::iter::repeat_n(END, open));
    text
}

/// Whether this invisible character starts or ends a run in one direction.
pub(crate) fn is_direction_control(c: char) -> bool {
    is_isolate(c) || ('\u{202a}'..='\u{202e}').contains(&c)
}

/// Numbers and signs, which run left to right in every language: `5 + 3 = 8`, `−$2`.
pub fn formula(text: String) -> String {
    let is_mirrored = catalogue().is_some_and(|catalogue| catalogue.is_right_to_left());
    if is_mirrored && !text.is_empty() { between(LEFT_TO_RIGHT, &text) } else { text }
}

/// Whether this is one of the invisible isolate characters.
pub fn is_isolate(c: char) -> bool {
    (LEFT_TO_RIGHT..=END).contains(&c)
}

fn between(start: char, text: &str) -> String {
    format!("{start}{text}{END}")
}

/// Matches Unicode's right-to-left blocks and its right-to-left control characters.
fn runs_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
