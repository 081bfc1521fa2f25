//! The whole save as one file.

use std::fmt;

use serde_json::json;

use super::{
    check_all, inspect,
    migration::{ENDING, EVERYTHING, format_1, upgrade},
};
use crate::{
    contents::Records,
    frame::Frame,
    games::Totals,
    i18n::{phrase, tr},
    input::Message,
    json,
    json::{Object, Value, split},
    storage::{APP, FORMAT, Header, is_record, list_parts},
    version::without_writer,
};

/// In bytes. A browser stores about five million characters for a site, of up to three bytes each.
pub const LARGEST_FILE: usize = 20 << 20;

/// An export that has been read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    pub(super) records: Records,
    /// The lessons, results and players that had to be left out. Any other damage refuses the file.
    pub(super) damaged: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
    NotASave,
    /// It is a save, in neither of the encodings that are read.
    Encoding,
    Newer(i64),
    Damaged(Vec<Message>),
}

/// Offers the whole save as a download.
pub fn export(frame: &mut Frame) {
    let save = &mut frame.save;
    // A file with a damaged record could not be imported.
    check_all(save);
    let mut copy = save.clone();
    Totals::all().for_each(|totals| totals.prepare_export(save, &mut copy));
    // `texts` is for records that are not JSON. No release writes one, but a later one may.
    let (mut records, mut texts) = (Object::new(), Object::new());
    for (key, text) in
        copy.record_keys().into_iter().filter_map(|key| copy.get(&key).map(|it| (key, it)))
    {
        match json::parse(&text) {
            Some(value) => records.insert(key, without_writer(value)),
            None => texts.insert(key, Value::String(text)),
        };
    }
    let file = json!({ "app": APP, "format": FORMAT, "records": records, "texts": texts });
    frame.download = Some(("hunch-save.json", file.to_string().into()));
}

/// The records in an export of any format so far.
pub fn read_export(bytes: &[u8]) -> Result<SaveFile, FileError> {
    let text = decode(bytes)?;
    let format = Header::of(&text).of_hunch();
    let records = match format {
        Some(1) => match format_1::migrate(&text) {
            (records, damaged) if damaged.is_empty() => records,
            (_, damaged) => return Err(FileError::Damaged(damaged)),
        },
        Some(2..=FORMAT) => read_records(&text)?,
        Some(newer) if newer > FORMAT => return Err(FileError::Newer(newer)),
        _ => return Err(unreadable(bytes)),
    };
    let (records, old) =
        if format == Some(FORMAT) { (records, Vec::new()) } else { upgrade(records) };
    let (mut sound, mut damage) = (Records::new(), Vec::new());
    for (key, text) in records {
        let found = inspect(&key, &text);
        sound.extend(
            found.as_ref().map_or(Some(text), |it| it.sound.clone()).map(|text| (key, text)),
        );
        damage.extend(found);
    }
    damage.extend(old.into_iter().map(|it| it.1));
    let can_be_imported = damage.iter().all(|it| it.can_be_left_out);
    let damaged = damage.into_iter().flat_map(|it| it.parts).collect();
    if can_be_imported {
        Ok(SaveFile { records: sound, damaged })
    } else {
        Err(FileError::Damaged(damaged))
    }
}

fn read_records(text: &str) -> Result<Records, FileError> {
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
    Ok(records.chain(texts).filter(|(key, _)| is_record(key)).collect())
}

/// Why bytes do not read as a save. Its heading is ASCII, which any encoding keeps, apart from zeros.
fn unreadable(bytes: &[u8]) -> FileError {
    let ascii = bytes.iter().filter(|&byte| (1..0x80).contains(byte)).map(|&byte| char::from(byte));
    match Header::of(&ascii.collect::<String>()).of_hunch() {
        Some(1..) => FileError::Encoding,
        _ => FileError::NotASave,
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
    Ok(text.ok_or_else(|| unreadable(bytes))?.trim_start_matches('\u{feff}').into())
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str(tr("That file is larger than the limit of 20 MB.")),
            Self::Unreadable => f.write_str(tr("That file could not be read. Try choosing it again.")),
            Self::NotASave => f.write_str(tr(
                "That file is not a Hunch save. Choose one that Export made, such as hunch-save.json.",
            )),
            Self::Encoding => f.write_str(tr(
                "That save was saved again in another text encoding. Choose the original, or save it as UTF-8.",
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
