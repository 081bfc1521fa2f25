use std::fmt;

use super::format::{OWN_GAME, STATISTICS, split_key};
use crate::{
    activities::ActivityKind,
    i18n::{list, phrase, tr},
    input::Choice,
};

/// Something wrong with storage. None of it stops play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    /// The page is in a frame whose sandbox denies it storage.
    Sandboxed,
    Full,
    Newer,
    Cleared,
    Damaged(Vec<DamagedPart>),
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
            Self::Damaged(parts) => {
                return f.write_str(&phrase!(
                    "Your save was damaged ({parts}). Whatever was sound is kept, and Settings can export the original.",
                    parts = DamagedPart::list(parts),
                ));
            }
        })
    }
}

/// A part of a save that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DamagedPart {
    /// The text is not a save at all.
    Everything,
    /// The text that gives the format.
    Header,
    Settings,
    Statistics,
    /// The visitor's own game.
    Game(ActivityKind),
    LinkedGames,
    /// The text is cut short, or runs on past its end.
    Ending,
}

impl DamagedPart {
    pub(super) fn of(key: &str) -> Self {
        match split_key(key) {
            _ if key.contains("setting:") => Self::Settings,
            Some((kind, OWN_GAME)) => Self::Game(kind),
            Some((_, STATISTICS)) => Self::Statistics,
            _ => Self::LinkedGames,
        }
    }

    /// Names each part once.
    pub(super) fn list(parts: &[Self]) -> String {
        let firsts =
            parts.iter().enumerate().filter(|(index, part)| !parts[..*index].contains(part));
        list(firsts.map(|(_, part)| part.to_string()))
    }
}

impl fmt::Display for DamagedPart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            // Translators: these stand in brackets after "Your save was damaged".
            Self::Everything => tr("none of it could be read"),
            Self::Header => tr("its heading"),
            Self::Settings => tr("names and settings"),
            Self::Statistics => tr("statistics"),
            Self::Game(kind) => kind.label(),
            Self::LinkedGames => tr("linked games"),
            Self::Ending => tr("its ending"),
        })
    }
}
