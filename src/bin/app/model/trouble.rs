use std::fmt;

use hunch::{
    figures::joined,
    save::{Part, Save},
};

/// What a read of storage found.
pub struct Stored {
    /// `None` if nothing could be read, so that play goes on with what is in memory.
    pub save: Option<Save>,
    pub trouble: Option<Trouble>,
}

/// Something wrong with storage. None of it stops play.
#[derive(Clone, PartialEq)]
pub enum Trouble {
    Blocked,
    Full,
    Newer,
    Damaged(Vec<Part>),
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blocked => f.write_str("This browser blocks storage. You can play, but nothing is kept."),
            Self::Full => f.write_str("Storage is full. You can play, but new moves are not kept. Your earlier save is safe."),
            Self::Newer => f.write_str(
                "Your save is from a newer Hunch, and is left as it is. Please update: go online and reload. Until then nothing is kept.",
            ),
            Self::Damaged(parts) => write!(
                f,
                "Your save was damaged ({}). Whatever was sound is kept, and Settings can export the original.",
                joined(parts, ", "),
            ),
        }
    }
}
