//! How each part describes what a person has made, for the pages about the save.

use crate::{input::Message, link::Address, random::Seed, version::Arrival};

/// Keys with their texts.
pub type Records = Vec<(String, String)>;

/// A row of "Saved here".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// What the part that made the entry takes to remove it.
    pub key: String,
    pub name: Message,
    pub seed: Option<Seed>,
    pub summary: Option<Message>,
    pub address: Address,
    /// Of its last change. Before format 4 this was a rank, which is far too small to be a time.
    pub time: u64,
}

impl Entry {
    pub fn new(key: String, name: Message, address: Address, time: u64) -> Self {
        Self { key, name, seed: None, summary: None, address, time }
    }

    pub fn known_time(&self) -> Option<u64> {
        Some(self.time).filter(|&time| time >= 1_000_000_000_000)
    }
}

/// What an import has done so far.
#[derive(Clone, Debug, Default)]
pub struct Merged {
    /// Lessons, games and players, by name.
    pub things: Vec<(Arrival, Message)>,
    pub added_results: usize,
    pub has_added_statistics: bool,
    pub has_added_settings: bool,
    /// Both sides had totals from before format 4, and they differed.
    pub has_compared_totals: bool,
    /// The players for whom there was no token.
    pub left_out: Vec<String>,
}
