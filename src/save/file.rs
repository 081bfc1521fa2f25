//! Importing an exported save: all of it, or nothing.

use std::fmt;

use super::{NewerFormat, Part, Save};
use crate::figures::joined;

/// In bytes.
pub const LARGEST_FILE: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unreadable,
    NotASave,
    Newer(NewerFormat),
    Damaged(Vec<Part>),
}

impl Save {
    pub fn import(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > LARGEST_FILE {
            return Err(ImportError::TooLarge);
        }
        let text = decode(bytes).ok_or(ImportError::Unreadable)?;
        let loaded = Self::load(text.trim_start_matches('\u{feff}')).map_err(ImportError::Newer)?;
        match loaded.damaged[..] {
            [] => Ok(loaded.save),
            [Part::Everything] => Err(ImportError::NotASave),
            _ => Err(ImportError::Damaged(loaded.damaged)),
        }
    }
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell call "Unicode".
fn decode(bytes: &[u8]) -> Option<String> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    char::decode_utf16(bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])))
        .map(Result::ok)
        .collect()
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("That file is larger than the limit of 1 MB."),
            Self::Unreadable => {
                f.write_str("That file could not be read as UTF-8 text, which a Hunch save is.")
            }
            Self::NotASave => f.write_str("That file is not a Hunch save, which is plain JSON with \"app\": \"hunch\" and a \"format\" number."),
            Self::Newer(NewerFormat(format)) => write!(
                f,
                "That file is in format {format}, from a newer Hunch. Please update: go online and reload the page."
            ),
            Self::Damaged(parts) => write!(f, "That file is damaged ({}).", joined(parts, ", ")),
        }
    }
}

impl std::error::Error for ImportError {}
