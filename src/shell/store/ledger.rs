//! An activity's records, with how far each game's journal has been counted into them.
//!
//! If two tabs write a ledger at the same instant, one write is lost. The other then shows that
//! game as not yet counted, so whoever reads it next makes up the difference.

use miniserde::{Deserialize, Serialize, json::Value};

use crate::shell::{
    erased::Listing,
    game::{Journal, is_game_key},
    json::{self, is_count},
    shelf::Shelf,
};

/// A game that is dropped is remembered for a while, since another tab may still write it back.
const DROPPED_GAMES_KEPT: usize = 10;

pub(crate) struct Ledger {
    activity: Listing,
    /// As the activity stores them. `None` before the first.
    pub(in crate::shell) records: Option<String>,
    counted: Vec<(String, i64)>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    records: Value,
    counted: Vec<(String, i64)>,
}

impl Ledger {
    pub(crate) fn new(activity: Listing, records: Option<String>) -> Self {
        Self { activity, records, counted: Vec::new() }
    }

    pub(super) fn key(activity: Listing) -> String {
        format!("{}:records", activity.name)
    }

    pub(super) fn read(activity: Listing, text: &str) -> Option<Self> {
        let Record { records, counted } = json::parse(text)?;
        let records = Some((activity.tally)(Some(&json::write(&records)), &[])?);
        counted.iter().all(|entry| is_count(entry.1)).then_some(Self { activity, records, counted })
    }

    pub(super) fn stored(activity: Listing, shelf: &Shelf) -> Self {
        let stored = shelf.get(&Self::key(activity)).and_then(|text| Self::read(activity, text));
        stored.unwrap_or_else(|| Self::new(activity, None))
    }

    /// What is stored, with every outcome that it has not counted yet.
    pub(in crate::shell) fn caught_up(activity: Listing, shelf: &Shelf) -> Self {
        let stored = Self::stored(activity, shelf);
        let (mut counted, mut outcomes) = (Vec::new(), Vec::new());
        for (key, text) in shelf.iter().filter(|(key, _)| is_game_key(activity, key)) {
            let journal = Journal::within(text).unwrap_or_default();
            outcomes.extend_from_slice(journal.after(stored.counted(key)));
            counted.push((key.into(), journal.finished.max(stored.counted(key))));
        }
        let dropped = stored.counted.into_iter().filter(|(key, _)| shelf.get(key).is_none());
        counted.extend(dropped.take(DROPPED_GAMES_KEPT));
        counted.retain(|entry| entry.1 > 0);
        let records = match outcomes[..] {
            [] => stored.records,
            _ => (activity.tally)(stored.records.as_deref(), &outcomes).or(stored.records),
        };
        Self { activity, records, counted }
    }

    pub(super) fn counted(&self, game_key: &str) -> i64 {
        self.counted.iter().find(|entry| entry.0 == game_key).map_or(0, |entry| entry.1)
    }

    pub(crate) fn write(self, shelf: &mut Shelf) {
        if let Some(records) = self.records.as_deref().and_then(json::parse) {
            let record = Record { records, counted: self.counted };
            shelf.put(&Self::key(self.activity), &json::write(&record));
        }
    }
}
