//! Importing an exported save: all of it, or nothing.

use std::fmt;

use super::{NewerFormat, Part, Save};
use crate::shell::store::{FileError, file::text_of, format::Heading};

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
        let text = text_of(bytes).map_err(|error| match error {
            FileError::TooLarge => ImportError::TooLarge,
            _ => ImportError::Unreadable,
        })?;
        Heading::of(&text).of_hunch().ok_or(ImportError::NotASave)?;
        let loaded = Self::load(&text).map_err(ImportError::Newer)?;
        match loaded.damaged[..] {
            [] => Ok(loaded.save),
            [Part::Everything] => Err(ImportError::NotASave),
            _ => Err(ImportError::Damaged(loaded.damaged)),
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let error = match self {
            Self::TooLarge => FileError::TooLarge,
            Self::Unreadable => FileError::Unreadable,
            Self::NotASave => FileError::NotASave,
            Self::Newer(NewerFormat(format)) => FileError::Newer(*format),
            Self::Damaged(parts) => FileError::Damaged(parts.iter().map(Part::damage).collect()),
        };
        error.fmt(f)
    }
}

impl std::error::Error for ImportError {}
