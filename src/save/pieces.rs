//! Cuts JSON at its outermost commas, so that each piece can be parsed alone and damage to one
//! loses only that one. A JSON parser gives nothing at all for a text that is cut short.

pub(super) struct Pieces<'a> {
    /// An array's items, or an object's keys and values in turn.
    pub(super) pieces: Vec<&'a str>,
    /// The text ends with its closing bracket.
    pub(super) whole: bool,
}

pub(super) fn cut(text: &str, open: char, close: char) -> Pieces<'_> {
    let mut pieces = Vec::new();
    let Some(inside) = text.trim().strip_prefix(open) else {
        return Pieces { pieces, whole: false };
    };
    let (mut start, mut depth, mut quoted, mut escaped) = (0, 0, false, false);
    for (at, c) in inside.char_indices() {
        match c {
            _ if escaped => escaped = false,
            '\\' if quoted => escaped = true,
            '"' => quoted = !quoted,
            _ if quoted => {}
            '{' | '[' => depth += 1,
            '}' | ']' if depth > 0 => depth -= 1,
            ',' | ':' if depth == 0 => {
                pieces.push(&inside[start..at]);
                start = at + 1;
            }
            '}' | ']' => {
                let last = inside[start..at].trim();
                if !(last.is_empty() && pieces.is_empty()) {
                    pieces.push(last);
                }
                return Pieces { pieces, whole: c == close && at + 1 == inside.len() };
            }
            _ => {}
        }
    }
    pieces.push(&inside[start..]);
    Pieces { pieces, whole: false }
}
