use std::fmt;

use serde::{Deserialize, Serialize};

use super::list_parts;
use crate::{
    i18n::{phrase, tr},
    input::Message,
};

/// Something wrong with storage. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageError {
    Blocked,
    /// The page is in a frame whose sandbox denies it storage.
    Sandboxed,
    Full,
    /// Something is not kept, because there are as many of its kind as there may be.
    Limit(Message),
    Newer,
    Cleared,
    /// With the names of the parts that could not be read.
    Damaged(Vec<Message>),
}

impl StorageError {
    /// Whether removing something would mend it.
    pub fn needs_room(&self) -> bool {
        matches!(self, Self::Full | Self::Limit(_))
    }
}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Blocked => tr("This browser blocks storage. You can play, but nothing is kept."),
            Self::Sandboxed => tr(
                "The page around Hunch keeps it in a sandbox without “allow-same-origin”. You can play, but nothing is kept.",
            ),
            Self::Full => tr(
                "Storage is full. You can play, but new moves are not kept. Your earlier save is safe.",
            ),
            Self::Newer => tr(
                "Your save is from a newer Hunch, and is left as it is. Please update: go online and reload. Until then nothing is kept.",
            ),
            Self::Cleared => tr(
                "This site’s data was cleared from the browser, so earlier games, names and statistics are gone. You can play on.",
            ),
            Self::Limit(message) => return message.fmt(f),
            Self::Damaged(parts) => {
                return f.write_str(&phrase!(
                    "Your save was damaged ({parts}). Whatever could be read is kept, and Settings can export the original.",
                    parts = list_parts(parts),
                ));
            }
        })
    }
}
