use std::fmt;

use super::{DamagedPart, MOST_LESSONS, MOST_LINKED_GAMES};
use crate::i18n::{phrase, tr};

/// Something wrong with storage. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    /// The page is in a frame whose sandbox denies it storage.
    Sandboxed,
    Full,
    TooManyLessons,
    TooManyGames,
    Newer,
    Cleared,
    Damaged(Vec<DamagedPart>),
}

impl StorageError {
    /// Whether removing something would mend it.
    pub fn needs_room(&self) -> bool {
        matches!(self, Self::Full | Self::TooManyLessons | Self::TooManyGames)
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
            Self::TooManyLessons => {
                return f.write_str(&phrase!(
                    "This lesson is not kept, because the limit on lessons is {most}. Remove some, then come back to it.",
                    most = MOST_LESSONS,
                ));
            }
            Self::TooManyGames => {
                return f.write_str(&phrase!(
                    "This game is not kept, because the limit on games of one kind is {most}. Remove some, then come back to it.",
                    most = MOST_LINKED_GAMES,
                ));
            }
            Self::Damaged(parts) => {
                return f.write_str(&phrase!(
                    "Your save was damaged ({parts}). Whatever could be read is kept, and Settings can export the original.",
                    parts = DamagedPart::list(parts),
                ));
            }
        })
    }
}
