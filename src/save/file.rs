//! The whole save as one file.

use std::fmt;

use serde_json::json;

use super::{
    Records, check_all, inspect,
    migration::{ENDING, EVERYTHING, format_1, format_2},
};
use crate::{
    frame::Frame,
    i18n::{phrase, tr},
    input::Message,
    json,
    json::{Object, Value, split},
    storage::{APP, FORMAT, Header, is_record, list_parts},
};

/// In bytes. A browser stores about five million characters for a site, of up to three bytes each.
pub const LARGEST_FILE: usize = 20 << 20;

/// An export that has been read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    pub(super) records: Records,
    /// The lessons and players that had to be left out. Any other damage refuses the file.
    pub(super) damaged: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
    NotASave,
    Newer(i64),
    Damaged(Vec<Message>),
}

/// Offers the whole save as a download.
pub fn export(frame: &mut Frame) {
    let save = &mut frame.save;
    // A file with a damaged record could not be imported.
    check_all(save);
    // `texts` is for records that are not JSON. No release writes one, but a later one may.
    let (mut records, mut texts) = (Object::new(), Object::new());
    for (key, text) in
        save.record_keys().into_iter().filter_map(|key| save.get(&key).map(|it| (key, it)))
    {
        match json::parse(&text) {
            Some(value) => records.insert(key, value),
            None => texts.insert(key, Value::String(text)),
        };
    }
    let file = json!({ "app": APP, "format": FORMAT, "records": records, "texts": texts });
    frame.download = Some(("hunch-save.json", file.to_string().into()));
}

/// The records in an export of any format so far.
pub fn read_export(bytes: &[u8]) -> Result<SaveFile, FileError> {
    let text = decode(bytes)?;
    match Header::of(&text).of_hunch() {
        Some(1) => match format_1::migrate(&text) {
            (records, damaged) if damaged.is_empty() => Ok(SaveFile { records, damaged }),
            (_, damaged) => Err(FileError::Damaged(damaged)),
        },
        Some(2..=FORMAT) => read_file(&text),
        Some(newer) if newer > FORMAT => Err(FileError::Newer(newer)),
        _ => Err(FileError::NotASave),
    }
}

fn read_file(text: &str) -> Result<SaveFile, FileError> {
    let file = json::parse(text).unwrap_or_default();
    let (Some(records), Some(texts)) = (file["records"].as_object(), file["texts"].as_object())
    else {
        let part = if split(text, '{', '}').is_whole { EVERYTHING } else { ENDING };
        return Err(FileError::Damaged(vec![Message::fixed(part)]));
    };
    let records = records.iter().map(|(key, value)| (key.clone(), value.to_string()));
    let texts = texts.iter().map(|(key, text)| {
        (key.clone(), text.as_str().map_or_else(|| text.to_string(), String::from))
    });
    let (mut sound, mut damaged, mut old_lessons) = (Records::new(), Vec::new(), [None, None]);
    let mut can_be_imported = true;
    for (key, text) in records.chain(texts).filter(|(key, _)| is_record(key)) {
        if let Some(index) = format_2::LESSON_KEYS.iter().position(|old| *old == key) {
            old_lessons[index] = Some(text);
        } else if let Some(damage) = inspect(&key, &text) {
            sound.extend(damage.sound.map(|text| (key, text)));
            damaged.extend(damage.parts);
            can_be_imported &= damage.can_be_left_out;
        } else {
            sound.push((key, text));
        }
    }
    let (lessons, bad_lessons) = format_2::migrate(&old_lessons);
    match [damaged, bad_lessons].concat() {
        damaged if can_be_imported => Ok(SaveFile { records: [sound, lessons].concat(), damaged }),
        damaged => Err(FileError::Damaged(damaged)),
    }
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell call "Unicode", without its byte-order mark.
fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)).map(Result::ok).collect()
    };
    let text: Option<String> = match bytes {
        _ if bytes.len() > LARGEST_FILE => return Err(FileError::TooLarge),
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    Ok(text.ok_or(FileError::NotASave)?.trim_start_matches('\u{feff}').into())
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str(tr("That file is larger than the limit of 20 MB.")),
            Self::Unreadable => f.write_str(tr("That file could not be read. Try choosing it again.")),
            Self::NotASave => f.write_str(tr(
                "That file is not a Hunch save. Choose one that Export made, such as hunch-save.json.",
            )),
            &Self::Newer(format) => f.write_str(&phrase!(
                "That file is in format {format}, from a newer Hunch. Please update: go online and reload the page.",
                format,
            )),
            Self::Damaged(parts) => {
                f.write_str(&phrase!("That file is damaged ({parts}).", parts = list_parts(parts)))
            }
        }
    }
}
