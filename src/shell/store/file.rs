//! The whole save as one file. An import takes all of it, or nothing.

use std::fmt;

use miniserde::{
    Deserialize, Serialize,
    json::{Object, Value},
};

use super::{
    format::{APP, Damage, FORMAT, Heading, Release, is_record, note_damage},
    pieces,
};
use crate::{
    i18n::{list, phrase, tr},
    shell::{json, shelf::Shelf},
};

/// In bytes.
pub const LARGEST_FILE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
    NotASave,
    Newer(i64),
    Damaged(Vec<Damage>),
}

#[derive(Serialize, Deserialize)]
struct File {
    app: String,
    format: i64,
    records: Object,
    /// Records that are not JSON. No release writes one, but a later one may.
    texts: Object,
}

pub(super) fn export(shelf: &Shelf) -> String {
    let (mut records, mut texts) = (Object::new(), Object::new());
    for (key, text) in shelf.iter().filter(|(key, _)| is_record(key)) {
        match json::parse(text) {
            Some(value) => _ = records.insert(key.into(), value),
            None => _ = texts.insert(key.into(), Value::String(text.into())),
        }
    }
    json::write(&File { app: APP.into(), format: FORMAT, records, texts })
}

impl Release {
    /// The records in an export of any format so far.
    pub fn import(&self, bytes: &[u8]) -> Result<Shelf, FileError> {
        let text = text_of(bytes)?;
        let (shelf, damaged) = match Heading::of(&text).of_hunch() {
            Some(FORMAT) => self.read_file(&text),
            Some(1..FORMAT) => (self.migrate)(&text),
            Some(newer @ FORMAT..) => return Err(FileError::Newer(newer)),
            _ => return Err(FileError::NotASave),
        };
        if damaged.is_empty() { Ok(shelf) } else { Err(FileError::Damaged(damaged)) }
    }

    fn read_file(&self, text: &str) -> (Shelf, Vec<Damage>) {
        let (mut shelf, mut damaged) = (Shelf::default(), Vec::new());
        let Some(File { records, texts, .. }) = json::parse(text) else {
            let is_whole = pieces::cut(text, '{', '}').whole;
            return (shelf, vec![if is_whole { Damage::Everything } else { Damage::Ending }]);
        };
        let records = records.iter().map(|(key, value)| (key, json::write(value)));
        let texts = texts.iter().map(|(key, value)| match value {
            Value::String(text) => (key, text.clone()),
            other => (key, json::write(other)),
        });
        for (key, text) in records.chain(texts).filter(|(key, _)| is_record(key)) {
            match self.damage(key, &text) {
                Some(damage) => note_damage(&mut damaged, damage),
                None => shelf.put(key, &text),
            }
        }
        (shelf, damaged)
    }
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell call "Unicode", without its byte-order mark.
pub(crate) fn text_of(bytes: &[u8]) -> Result<String, FileError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
    };
    let text: Option<String> = match bytes {
        _ if bytes.len() > LARGEST_FILE => return Err(FileError::TooLarge),
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    Ok(text.ok_or(FileError::Unreadable)?.trim_start_matches('\u{feff}').into())
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str(tr("That file is larger than the limit of 1 MB.")),
            Self::Unreadable => {
                f.write_str(tr("That file could not be read as UTF-8 text, which a Hunch save is."))
            }
            Self::NotASave => f.write_str(tr(
                "That file is not a Hunch save, which is plain JSON with \"app\": \"hunch\" and a \"format\" number.",
            )),
            &Self::Newer(format) => f.write_str(&phrase!(
                "That file is in format {format}, from a newer Hunch. Please update: go online and reload the page.",
                format,
            )),
            Self::Damaged(parts) => {
                let parts = list(parts.iter().map(Damage::to_string));
                f.write_str(&phrase!("That file is damaged ({parts}).", parts))
            }
        }
    }
}
