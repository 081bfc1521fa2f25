//! The save, as `docs/saves.md` describes it: one JSON text under each key.
//!
//! A tab reads just the keys that a message needs, when it needs them, and writes just those that
//! the message changed. So two tabs never undo each other, and a move costs the same however much
//! is stored. A record is checked when it is read, and one that fails is set aside.

mod buffer;
mod error;
mod file;
mod format;
mod game;
mod games;
mod migration;
mod seen;
mod split;
mod statistics;

use std::rc::Rc;

use buffer::{Access, Buffer};
use format::{DAMAGED_KEY, FORMAT, HEADER, HEADER_KEY, Header, LESSONS_KEY, is_record};

use crate::{
    activities::State,
    json::{self, Value},
    lesson::RecentLessons,
    settings::{Setting, Settings},
};

pub use buffer::Storage;
pub use error::{DamagedPart, StorageError};
pub use file::{FileError, LARGEST_FILE, read_export};
pub use game::StoredGame;

/// Keys with their texts.
pub type Records = Vec<(String, String)>;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Store {
    buffer: Buffer,
    /// The header as storage last held it.
    header: Option<Rc<str>>,
    pub settings: Rc<Settings>,
    /// Loaded only while a lesson is open.
    pub lessons: Rc<RecentLessons>,
    /// The texts that those two were parsed from, by key, so that none is parsed twice.
    parsed: Vec<(&'static str, Rc<str>)>,
    /// What has been set aside and not yet reported.
    damaged: Vec<DamagedPart>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            buffer: Buffer::new(storage),
            header: None,
            settings: Rc::default(),
            lessons: Rc::default(),
            parsed: Vec::new(),
            damaged: Vec::new(),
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

    fn deny(&mut self, error: StorageError) -> Option<StorageError> {
        let access = Access::Denied(error.clone());
        (std::mem::replace(&mut self.buffer.access, access.clone()) != access).then_some(error)
    }

    fn migrate(&mut self, original: &str) {
        let (records, mut damaged) = migration::migrate(original);
        if damaged == [DamagedPart::Everything] && !self.record_keys().is_empty() {
            damaged = vec![DamagedPart::Header];
        }
        if !damaged.is_empty() {
            self.buffer.set(DAMAGED_KEY, Some(original.into()));
        }
        self.damaged.extend(damaged);
        for (key, text) in records {
            self.buffer.set(&key, Some(text));
        }
        self.buffer.set(HEADER_KEY, Some(HEADER.into()));
    }

    fn reload_settings(&mut self) {
        for default in Setting::defaults() {
            if self.has_changed(default.key()) {
                let stored = self.load(default.key(), |value| default.with_value(value));
                Rc::make_mut(&mut self.settings).set(stored.unwrap_or(default));
            }
        }
    }

    fn reload_lessons(&mut self) {
        if self.has_changed(LESSONS_KEY) {
            self.lessons = Rc::new(self.load(LESSONS_KEY, json::read).unwrap_or_default());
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
        self.save(setting.key(), &json::to_value(&setting));
        self.has_changed(setting.key());
        Rc::make_mut(&mut self.settings).set(setting);
    }

    /// Stores what a move changed outside its game: a player's level, or the list of lessons.
    pub fn save_effects_of(&mut self, state: &State) {
        match state {
            State::Family(game) => {
                if let Some(roster) = game.updated_roster(&self.settings.roster) {
                    self.set(Setting::Roster(roster));
                }
            }
            State::Lesson(lesson) => {
                if let Some(lessons) = lesson.updated_list(&self.lessons) {
                    self.save(LESSONS_KEY, &json::to_value(&lessons));
                    self.has_changed(LESSONS_KEY);
                    self.lessons = lessons.into();
                }
            }
            _ => {}
        }
    }

    /// Reads a record. If `read` refuses it, it is set aside as damaged.
    fn load<T>(&mut self, key: &str, read: impl FnOnce(&Value) -> Option<T>) -> Option<T> {
        let text = self.buffer.get(key)?;
        let loaded = json::parse(&text).and_then(|value| read(&value));
        if loaded.is_none() {
            self.set_aside(key, text);
        }
        loaded
    }

    fn save(&mut self, key: &str, value: &Value) {
        self.buffer.set(key, Some(value.to_string()));
    }

    fn set_aside(&mut self, key: &str, text: String) {
        self.buffer.set(&format!("{DAMAGED_KEY}:{key}"), Some(text));
        self.buffer.set(key, None);
        self.damaged.push(DamagedPart::of(key));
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

    /// Reports what has been set aside since the last call.
    pub fn take_damage(&mut self) -> Option<StorageError> {
        let damaged = std::mem::take(&mut self.damaged);
        (!damaged.is_empty()).then_some(StorageError::Damaged(damaged))
    }

    /// Writes what has changed. `None` if there was nothing to write, or storage is denied.
    pub fn commit(&mut self) -> Option<Result<(), StorageError>> {
        if !self.buffer.is_dirty || matches!(self.buffer.access, Access::Denied(_)) {
            return None;
        }
        if !self.has_save() {
            self.buffer.set(HEADER_KEY, Some(HEADER.into()));
        }
        Some(self.buffer.commit().inspect(|()| self.header = Some(HEADER.into())))
    }

    /// Replaces every record with these, or changes nothing.
    pub fn replace(&mut self, records: &Records) -> Result<(), StorageError> {
        if let Access::Denied(error) = &self.buffer.access {
            return Err(error.clone());
        }
        let mut replaced = self.clone();
        for key in self.record_keys() {
            replaced.buffer.set(&key, None);
        }
        for (key, text) in records {
            replaced.buffer.set(key, Some(text.clone()));
        }
        replaced.commit().unwrap_or(Ok(()))?;
        *self = replaced;
        self.reload_settings();
        Ok(())
    }

    pub fn erase(&mut self) {
        self.buffer.clear();
        *self = Self::new(self.buffer.storage.clone());
    }

    /// False after an erase, until something is stored again.
    fn has_save(&self) -> bool {
        self.buffer.get(HEADER_KEY).is_some()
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
