use std::fmt;

use super::format::Damage;
use crate::i18n::{list, phrase, tr};

/// Something wrong with storage. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    /// The page is in a frame whose sandbox denies it storage.
    Sandboxed,
    Full,
    Newer,
    Cleared,
    Damaged(Vec<Damage>),
}

impl fmt::Display for Trouble {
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
            Self::Damaged(parts) => {
                return f.write_str(&phrase!(
                    "Your save was damaged ({parts}). Whatever was sound is kept, and Settings can export the original.",
                    parts = list(parts.iter().map(Damage::to_string)),
                ));
            }
        })
    }
}
