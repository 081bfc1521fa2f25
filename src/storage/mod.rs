//! The save, as `docs/saves.md` describes it: one JSON text under each key.
//!
//! A tab reads just the keys that a message needs, when it needs them, and writes just those that
//! the message changed. So two tabs never undo each other, and a move costs the same however much
//! is stored. A record is checked when it is read, and one that fails is set aside.

mod buffer;
mod contents;
mod damage;
mod error;
mod file;
mod format;
mod game;
mod games;
mod import;
mod lessons;
mod migration;
mod results;
mod seen;
mod split;
mod statistics;

use std::rc::Rc;

use buffer::{Access, Buffer};
use format::{DAMAGED_KEY, FORMAT, FORMAT_2_LESSON_KEYS, HEADER, HEADER_KEY, Header, is_record};
use migration::{format_1, format_2};

use crate::{
    json::{
        Value, {self},
    },
    settings::{Setting, Settings},
};

pub use buffer::Storage;
pub use contents::{Contents, SavedGame};
pub use damage::DamagedPart;
pub use error::StorageError;
pub use file::{FileError, LARGEST_FILE, SaveFile, read_export};
pub use game::StoredGame;
pub use games::MOST_LINKED_GAMES;
pub use import::ImportReport;
pub use lessons::{MOST_LESSONS, OpenLesson, SavedLesson};

/// Keys with their texts.
type Records = Vec<(String, String)>;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Save {
    buffer: Buffer,
    /// The header as storage last held it.
    header: Option<Rc<str>>,
    pub settings: Rc<Settings>,
    /// The texts that the settings were parsed from, by key, so that none is parsed twice.
    parsed: Vec<(&'static str, Rc<str>)>,
    /// What has not been reported yet.
    errors: Vec<StorageError>,
    /// This tab has stored something that a person made.
    pub has_work: bool,
}

impl Save {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            buffer: Buffer::new(storage),
            header: None,
            settings: Rc::default(),
            parsed: Vec::new(),
            errors: Vec::new(),
            has_work: false,
        }
    }

    /// Reloads the header and any changed settings, and returns any new error.
    pub fn refresh(&mut self) -> Option<StorageError> {
        let error = self.reload_header();
        // An open tab keeps its names and theme when a newer release takes the save over.
        if !matches!(self.buffer.access, Access::Denied(_)) {
            self.reload_settings();
        }
        error
    }

    fn reload_header(&mut self) -> Option<StorageError> {
        let header = match self.buffer.storage.get(HEADER_KEY) {
            Ok(header) => header.map(Rc::from),
            Err(error) => return self.deny(error),
        };
        let format = header.as_deref().map(|header| Header::of(header).unless_foreign());
        if format.flatten() > Some(FORMAT) {
            return self.deny(StorageError::Newer);
        }
        let is_older = format.is_some_and(|format| format != Some(FORMAT));
        self.buffer.access = if is_older { Access::Migrating } else { Access::Normal };
        if std::mem::replace(&mut self.header, header.clone()) == header {
            return None;
        }
        match header {
            Some(original) if is_older => self.migrate(&original),
            Some(_) => {}
            None => return Some(StorageError::Cleared),
        }
        None
    }

    pub fn is_migrating(&self) -> bool {
        self.buffer.access == Access::Migrating
    }

    fn deny(&mut self, error: StorageError) -> Option<StorageError> {
        let access = Access::Denied(error.clone());
        (std::mem::replace(&mut self.buffer.access, access.clone()) != access).then_some(error)
    }

    /// `header` is all of a save in format 1, and only the heading of a later one.
    fn migrate(&mut self, header: &str) {
        if Header::of(header).unless_foreign() != Some(2) {
            let (records, mut damaged) = format_1::migrate(header);
            if damaged == [DamagedPart::Everything] && !self.record_keys().is_empty() {
                damaged = vec![DamagedPart::Header];
            }
            if !damaged.is_empty() {
                self.buffer.set(DAMAGED_KEY, Some(header.into()));
            }
            self.put_migrated(records, damaged);
        }
        let texts = FORMAT_2_LESSON_KEYS.map(|key| self.buffer.get(key));
        let (records, damaged) = format_2::migrate(&texts);
        for (key, text) in FORMAT_2_LESSON_KEYS.into_iter().zip(texts) {
            if !damaged.is_empty() && text.is_some() {
                self.buffer.set(&format!("{DAMAGED_KEY}:{key}"), text);
            }
            self.buffer.set(key, None);
        }
        self.put_migrated(records, damaged);
        self.buffer.set(HEADER_KEY, Some(HEADER.into()));
    }

    fn put_migrated(&mut self, records: Records, damaged: Vec<DamagedPart>) {
        records.into_iter().for_each(|(key, text)| self.buffer.set(&key, Some(text)));
        self.errors.extend((!damaged.is_empty()).then_some(StorageError::Damaged(damaged)));
    }

    fn reload_settings(&mut self) {
        for default in Setting::defaults() {
            if self.has_changed(default.key()) {
                let stored = self.load(default.key(), |value| default.with_value(value));
                Rc::make_mut(&mut self.settings).set(stored.unwrap_or(default));
            }
        }
    }

    /// Whether a key's text is another than at the last call.
    fn has_changed(&mut self, key: &'static str) -> bool {
        let index = self.parsed.iter().position(|entry| entry.0 == key);
        let (before, now) =
            (index.map(|index| self.parsed.swap_remove(index).1), self.buffer.get(key));
        self.parsed.extend(now.as_deref().map(|text| (key, text.into())));
        before.as_deref() != now.as_deref()
    }

    pub fn set(&mut self, setting: Setting) {
        self.put(setting.key(), &json::to_value(&setting));
        self.has_changed(setting.key());
        self.has_work |= matches!(setting, Setting::Roster(_));
        Rc::make_mut(&mut self.settings).set(setting);
    }

    /// Reads a record. If `read` refuses it, it is set aside, and whatever is sound in it is read.
    fn load<T>(&mut self, key: &str, read: impl Fn(&Value) -> Option<T>) -> Option<T> {
        let text = self.buffer.get(key)?;
        let parsed = |text: &str| read(&json::parse(text)?);
        parsed(&text).or_else(|| parsed(&self.set_aside(key, text)?))
    }

    fn put(&mut self, key: &str, value: &Value) {
        self.buffer.set(key, Some(value.to_string()));
    }

    /// Returns the record that takes its place, if any of it is sound.
    fn set_aside(&mut self, key: &str, text: String) -> Option<String> {
        let (sound, damaged) = damage::salvage(key, &text);
        self.buffer.set(&format!("{DAMAGED_KEY}:{key}"), Some(text));
        self.buffer.set(key, sound.clone());
        self.errors.push(StorageError::Damaged(damaged));
        sound
    }

    /// The keys that an export holds.
    pub fn record_keys(&self) -> Vec<String> {
        self.buffer.keys("").into_iter().filter(|key| is_record(key)).collect()
    }

    /// Sets aside those of these records that are damaged.
    pub fn check(&mut self, keys: &[String]) {
        for key in keys {
            if let Some(text) = self.buffer.get(key).filter(|text| !format::is_valid(key, text)) {
                self.set_aside(key, text);
            }
        }
    }

    /// Whatever was set aside or could not be kept since the last call.
    pub fn take_errors(&mut self) -> Vec<StorageError> {
        std::mem::take(&mut self.errors)
    }

    /// Writes what has changed. `None` if there was nothing to write, or storage is denied.
    pub fn commit(&mut self) -> Option<Result<(), StorageError>> {
        if !self.buffer.is_dirty || matches!(self.buffer.access, Access::Denied(_)) {
            return None;
        }
        if self.buffer.get(HEADER_KEY).is_none() {
            self.buffer.set(HEADER_KEY, Some(HEADER.into()));
        }
        Some(self.buffer.commit().inspect(|()| self.header = Some(HEADER.into())))
    }

    pub fn erase(&mut self) {
        self.buffer.clear();
        *self = Self::new(self.buffer.storage.clone());
    }

    pub fn export(&self) -> String {
        let with_text = |key: String| self.buffer.get(&key).map(|text| (key, text));
        file::write_export(self.record_keys().into_iter().filter_map(with_text))
    }

    /// The text of whatever was too new or too damaged to read.
    pub fn unreadable(&self) -> Option<String> {
        let (buffer, prefix) = match self.buffer.access {
            Access::Denied(StorageError::Newer) => (&Buffer::new(self.buffer.storage.clone()), ""),
            _ => (&self.buffer, DAMAGED_KEY),
        };
        let lines = buffer.keys(prefix).into_iter().filter_map(|key| match key.as_str() {
            DAMAGED_KEY | HEADER_KEY => buffer.get(&key),
            _ => Some(format!("{key} {}", buffer.get(&key)?)),
        });
        lines.reduce(|all, line| all + "\n" + &line)
    }
}
