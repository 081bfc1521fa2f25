//! Records that cannot be read.

use crate::{
    i18n::list,
    input::{Message, excerpt},
    json,
    json::split,
};

/// What is wrong with a record.
pub struct Damage {
    /// The record without its damaged parts, if anything is left.
    pub sound: Option<String>,
    /// The names of those parts.
    pub parts: Vec<Message>,
    /// The rest of a file can be imported without them.
    pub can_be_left_out: bool,
}

impl Damage {
    /// All of a record is lost, unless it `is_valid`. Its name is in English.
    pub fn unless(is_valid: bool, name: &'static str) -> Option<Self> {
        let parts = (!is_valid).then(|| vec![Message::fixed(name)])?;
        Some(Self { sound: None, parts, can_be_left_out: false })
    }
}

/// A member of an object that may be cut short, if it is a text that is not empty.
pub fn text_member(object: &str, name: &str) -> Option<String> {
    let text: String = json::from_text(split(object, '{', '}').member(name))?;
    Some(excerpt(&text)).filter(|text| !text.is_empty())
}

/// Names each part once, and only the first few of many.
pub fn list_parts(parts: &[Message]) -> String {
    const MOST_NAMED: usize = 12;
    let mut names = Vec::new();
    for name in parts.iter().map(Message::to_string) {
        if names.len() <= MOST_NAMED && !names.contains(&name) {
            names.push(if names.len() < MOST_NAMED { name } else { "…".into() });
        }
    }
    list(names)
}
