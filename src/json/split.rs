//! Splits JSON at its outermost commas, so that each piece can be parsed alone and damage to one
//! loses only that one. A JSON parser gives nothing at all for a text that is cut short.

use super::Value;

pub struct Pieces<'a> {
    /// An array's items, or an object's keys and values in turn.
    pub pieces: Vec<&'a str>,
    /// The text ends with its closing bracket.
    pub is_whole: bool,
}

impl<'a> Pieces<'a> {
    /// The text of an object's member, which is empty if there is none.
    pub fn member(&self, name: &str) -> &'a str {
        let is_named = |key| super::parse(key).is_some_and(|key| key == name);
        self.pieces.as_chunks().0.iter().find(|[key, _]| is_named(key)).map_or("", |[_, text]| text)
    }

    /// An object's member, if it is there and is JSON.
    pub fn value(&self, name: &str) -> Option<Value> {
        super::parse(self.member(name))
    }
}

pub fn split(text: &str, open: char, close: char) -> Pieces<'_> {
    let mut pieces = Vec::new();
    let Some(inside) = text.trim().strip_prefix(open) else {
        return Pieces { pieces, is_whole: false };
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
                return Pieces { pieces, is_whole: c == close && at + 1 == inside.len() };
            }
            _ => {}
        }
    }
    pieces.push(&inside[start..]);
    Pieces { pieces, is_whole: false }
}
