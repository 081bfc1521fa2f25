//! The whole save as one file.

use std::fmt;

use serde_json::json;

use super::{
    DamagedPart, Records,
    damage::salvage,
    format::{APP, FORMAT, FORMAT_2_LESSON_KEYS, Header, is_record, is_valid},
    migration::{format_1, format_2},
    split::split,
};
use crate::{
    i18n::{phrase, tr},
    json::{
        Object, Value, {self},
    },
};

/// In bytes. A browser stores about five million characters for a site, of up to three bytes each.
pub const LARGEST_FILE: usize = 20 << 20;

/// An export that has been read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    pub(super) records: Records,
    /// The lessons and players that had to be left out. Any other damage refuses the file.
    pub(super) damaged: Vec<DamagedPart>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
    NotASave,
    Newer(i64),
    Damaged(Vec<DamagedPart>),
}

pub(super) fn write_export(stored: impl Iterator<Item = (String, String)>) -> String {
    // `texts` is for records that are not JSON. No release writes one, but a later one may.
    let (mut records, mut texts) = (Object::new(), Object::new());
    for (key, text) in stored {
        match json::parse(&text) {
            Some(value) => records.insert(key, value),
            None => texts.insert(key, Value::String(text)),
        };
    }
    json!({ "app": APP, "format": FORMAT, "records": records, "texts": texts }).to_string()
}

/// The records in an export of any format so far.
pub fn read_export(bytes: &[u8]) -> Result<SaveFile, FileError> {
    let text = decode(bytes)?;
    let (records, damaged) = match Header::of(&text).of_hunch() {
        Some(1) => format_1::migrate(&text),
        Some(2..=FORMAT) => read_file(&text),
        Some(newer) if newer > FORMAT => return Err(FileError::Newer(newer)),
        _ => return Err(FileError::NotASave),
    };
    match damaged.iter().all(DamagedPart::can_be_left_out) {
        true => Ok(SaveFile { records, damaged }),
        false => Err(FileError::Damaged(damaged)),
    }
}

fn read_file(text: &str) -> (Records, Vec<DamagedPart>) {
    let file = json::parse(text).unwrap_or_default();
    let (Some(records), Some(texts)) = (file["records"].as_object(), file["texts"].as_object())
    else {
        let is_whole = split(text, '{', '}').is_whole;
        return (
            Records::new(),
            vec![if is_whole { DamagedPart::Everything } else { DamagedPart::Ending }],
        );
    };
    let records = records.iter().map(|(key, value)| (key.clone(), value.to_string()));
    let texts = texts.iter().map(|(key, text)| {
        (key.clone(), text.as_str().map_or_else(|| text.to_string(), String::from))
    });
    let (mut sound, mut damaged, mut old_lessons) = (Records::new(), Vec::new(), [None, None]);
    for (key, text) in records.chain(texts).filter(|(key, _)| is_record(key)) {
        if let Some(index) = FORMAT_2_LESSON_KEYS.iter().position(|old| *old == key) {
            old_lessons[index] = Some(text);
        } else if is_valid(&key, &text) {
            sound.push((key, text));
        } else {
            let (kept, parts) = salvage(&key, &text);
            sound.extend(kept.map(|text| (key, text)));
            damaged.extend(parts);
        }
    }
    let (lessons, bad_lessons) = format_2::migrate(&old_lessons);
    ([sound, lessons].concat(), [damaged, bad_lessons].concat())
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
                f.write_str(&phrase!("That file is damaged ({parts}).", parts = DamagedPart::list(parts)))
            }
        }
    }
}
