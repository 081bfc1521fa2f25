//! Keeps the shelf and the browser's storage in step, a key at a time.
//!
//! A tab reads before every update and writes only what that update changed, so tabs never echo
//! each other, and changes to different keys never collide.

pub(crate) mod file;
pub(crate) mod format;
mod games;
mod ledger;
pub(crate) mod pieces;
mod seen;
mod trouble;

pub use file::{FileError, LARGEST_FILE};
use format::{DAMAGED_KEY, FORMAT, HEADING, HEADING_KEY, Heading, is_record, note_damage};

use super::shelf::Shelf;

pub use format::{Damage, Release};
pub(crate) use ledger::Ledger;
pub(crate) use seen::Seen;
pub use trouble::Trouble;

/// Hunch's keys in `localStorage`, or in a test's stand-in for it.
pub trait Storage {
    fn read(&self) -> Result<Shelf, Trouble>;

    /// Stores the text, or with none, removes the key. Says whether that worked.
    fn write(&self, key: &str, text: Option<&str>) -> bool;
}

pub(super) struct Store {
    storage: Box<dyn Storage>,
    pub(super) release: Release,
    /// What storage held when it was last read or written.
    kept: Shelf,
    /// The same, with whatever could not be written yet.
    pub(super) shelf: Shelf,
    /// After a failed write, the shelf as it is until this tab changes it. Trying again any sooner
    /// would wake other tabs, whose own tries would wake this one.
    failed: Option<Shelf>,
    /// Why nothing may be written.
    ban: Option<Trouble>,
}

impl Store {
    pub(super) fn new(storage: Box<dyn Storage>, release: Release) -> Self {
        let (kept, shelf) = Default::default();
        Self { storage, release, kept, shelf, failed: None, ban: None }
    }

    /// Takes up whatever has changed in storage, and tells of any trouble that is news.
    pub(super) fn read(&mut self) -> Option<Trouble> {
        let found = self.storage.read();
        let ban = match &found {
            Err(trouble) => Some(trouble.clone()),
            Ok(found) => (format_of(found) > Some(FORMAT)).then_some(Trouble::Newer),
        };
        let is_news = std::mem::replace(&mut self.ban, ban) != self.ban;
        let before = std::mem::replace(&mut self.kept, found.unwrap_or_default());
        if let Some(ban) = &self.ban {
            return is_news.then(|| ban.clone());
        }
        let trouble = self.merge(&before);
        if let Some(failed) = &mut self.failed {
            failed.clone_from(&self.shelf);
        }
        trouble
    }

    fn merge(&mut self, before: &Shelf) -> Option<Trouble> {
        let heading = self.kept.get(HEADING_KEY).map(String::from);
        let is_new_heading = heading.as_deref() != before.get(HEADING_KEY);
        let unmigrated = heading.as_ref().filter(|_| format_of(&self.kept) != Some(FORMAT));
        // What comes and goes beside an earlier format is another tab's attempt to migrate it.
        if unmigrated.is_some() && !is_new_heading {
            return None;
        }
        let mut damaged = Vec::new();
        for key in before.changes(&self.kept) {
            let text = self.kept.get(&key);
            match text.and_then(|text| self.release.damage(&key, text)) {
                Some(damage) => {
                    note_damage(&mut damaged, damage);
                    self.shelf.set(&format!("{DAMAGED_KEY}:{key}"), text);
                    self.shelf.remove(&key);
                }
                None => self.shelf.set(&key, text),
            }
        }
        if let Some(original) = unmigrated {
            damaged.extend(self.migrate(original));
        }
        match damaged[..] {
            [] => (is_new_heading && heading.is_none()).then_some(Trouble::Cleared),
            _ => Some(Trouble::Damaged(damaged)),
        }
    }

    fn migrate(&mut self, original: &str) -> Vec<Damage> {
        let (records, mut damaged) = (self.release.migrate)(original);
        if damaged == [Damage::Everything] && self.shelf.iter().any(|(key, _)| is_record(key)) {
            damaged = vec![Damage::Heading];
        }
        if !damaged.is_empty() {
            self.shelf.put(DAMAGED_KEY, original);
        }
        records.iter().for_each(|(key, text)| self.shelf.put(key, text));
        self.shelf.put(HEADING_KEY, HEADING);
        damaged
    }

    /// Writes what has changed on the shelf, if anything has, and says how that went.
    pub(super) fn write(&mut self) -> Option<Result<(), Trouble>> {
        if self.ban.is_some()
            || self.shelf == self.kept
            || self.failed.as_ref() == Some(&self.shelf)
        {
            return None;
        }
        let mut shelf = std::mem::take(&mut self.shelf);
        let written = self.commit(&mut shelf);
        self.failed = written.is_err().then(|| shelf.clone());
        self.shelf = shelf;
        Some(written)
    }

    /// Makes storage hold `shelf`, or else leaves it as it was. The heading goes last, so that an
    /// earlier format stays whole until all of its records have been written.
    fn commit(&mut self, shelf: &mut Shelf) -> Result<(), Trouble> {
        if shelf.get(HEADING_KEY).is_none() {
            shelf.put(HEADING_KEY, HEADING);
        }
        let (heading, mut keys): (Vec<_>, Vec<_>) =
            self.kept.changes(shelf).into_iter().partition(|key| key == HEADING_KEY);
        keys.extend(heading);
        let written = keys.iter().take_while(|key| self.storage.write(key, shelf.get(key))).count();
        if written < keys.len() {
            for key in keys[..written].iter().rev() {
                self.storage.write(key, self.kept.get(key));
            }
            return Err(Trouble::Full);
        }
        self.kept.clone_from(shelf);
        Ok(())
    }

    /// Replaces every record with these, or changes nothing.
    pub(super) fn replace(&mut self, records: &Shelf) -> Result<(), Trouble> {
        self.ban.clone().map_or(Ok(()), Err)?;
        let mut shelf = records.clone();
        for (key, text) in self.shelf.iter().filter(|(key, _)| !is_record(key)) {
            shelf.put(key, text);
        }
        self.commit(&mut shelf)?;
        self.shelf = shelf;
        Ok(())
    }

    /// The heading goes first, so that other tabs do not write their games back.
    pub(super) fn erase(&mut self) {
        self.storage.write(HEADING_KEY, None);
        for (key, _) in self.kept.iter() {
            self.storage.write(key, None);
        }
        (self.kept, self.shelf) = Default::default();
    }

    /// Whether there is a save at all, as there is not after an erase.
    pub(super) fn has_save(&self) -> bool {
        self.shelf.get(HEADING_KEY).is_some()
    }

    pub(super) fn export(&self) -> String {
        file::export(&self.shelf)
    }

    /// The text of whatever was too new or too damaged to read.
    pub(super) fn unreadable(&self) -> Option<String> {
        let is_newer = self.ban == Some(Trouble::Newer);
        let source = if is_newer { &self.kept } else { &self.shelf };
        let originals = source.iter().filter(|(key, _)| is_newer || key.starts_with(DAMAGED_KEY));
        let lines = originals.map(|(key, text)| match key {
            DAMAGED_KEY | HEADING_KEY => text.into(),
            _ => format!("{key} {text}"),
        });
        lines.reduce(|all, line| all + "\n" + &line)
    }
}

fn format_of(shelf: &Shelf) -> Option<i64> {
    Heading::of(shelf.get(HEADING_KEY)?).unless_foreign()
}
