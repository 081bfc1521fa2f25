//! A translation as `scripts/lib/catalogue.js` compiles it from a PO file.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::json;

/// The default translates nothing, and so is English.
#[derive(Default, Deserialize)]
pub struct Catalogue {
    /// `rtl` or `ltr`.
    direction: Option<String>,
    /// The plural form of each count below 200, as a digit, and then that of whole millions. For
    /// all other counts the second hundred repeats.
    plural_forms: String,
    /// Each phrase's forms, keyed by a hash, since the English would double the file's size.
    phrases: BTreeMap<String, Vec<String>>,
}

impl Catalogue {
    pub fn from_json(text: &str) -> Option<Self> {
        json::read(&json::parse(text)?)
    }

    /// The 32-bit FNV-1a hash of the context and the English, as UTF-8.
    pub fn key(context: &str, english: &str) -> u32 {
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        context.bytes().chain(english.bytes()).fold(0x811c_9dc5, step)
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        self.direction.as_deref() == Some("rtl")
    }

    pub(super) fn text(&self, context: &str, english: &str) -> Option<&str> {
        self.form(Self::key(context, english), 0)
    }

    pub(super) fn plural(&self, singular: &str, count: i64) -> Option<&str> {
        let place = match count.unsigned_abs() {
            count @ ..100 => count,
            count if count.is_multiple_of(1_000_000) => 200,
            count => 100 + count % 100,
        };
        let form = self.plural_forms.as_bytes().get(place as usize)?.checked_sub(b'0')?;
        self.form(Self::key("", singular), form.into())
    }

    fn form(&self, key: u32, form: usize) -> Option<&str> {
        self.phrases.get(&key.to_string())?.get(form).map(String::as_str)
    }
}
