//! The save as keys and texts. What a record means is known only to the part that owns it.
//!
//! A tab reads just the keys that a message needs, when it needs them, and writes just those that
//! the message changed. So two tabs never undo each other, and a move costs the same however much
//! is stored. A record is checked when it is read, and one that fails is set aside.

mod buffer;
mod damage;
mod error;
mod header;

use std::rc::Rc;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use self::{
    buffer::Storage,
    damage::{Damage, list_parts, text_member},
    error::StorageError,
    header::{APP, FORMAT, HEADER_KEY, Header},
};
use self::{
    buffer::{Access, Buffer, Write},
    header::HEADER,
};
use crate::{input::Message, json, json::Value, random::hash};

/// The prefix of the keys under which damaged records are set aside.
const DAMAGED_KEY: &str = "damaged";

/// What a build of the page knows about records.
#[derive(Clone, Copy)]
pub struct Schema {
    /// Takes a key and its text. A key that it does not know may be another build's or a later
    /// release's, so it finds nothing wrong there.
    pub inspect: fn(&str, &str) -> Option<Damage>,
    /// Takes the header of an older format, and brings the records up to date.
    pub migrate: Option<fn(&mut Save, &str)>,
    /// Drops what no one would miss, apart from the record under this key.
    pub make_room: fn(&mut Save, &str),
}

/// It is cheap to clone.
#[derive(Clone)]
pub struct Save {
    buffer: Buffer,
    schema: Schema,
    /// Storage has had a header, so finding none means that it was cleared.
    had_header: bool,
    /// The older header that has been migrated, for as long as storage still holds it.
    migrated: Option<String>,
    /// The last write failed.
    is_full: bool,
    /// What has not been reported yet.
    errors: Vec<StorageError>,
    /// This tab has stored something that a person made.
    pub has_work: bool,
    /// The message that is being handled has made something whose loss must be told each time.
    must_be_kept: bool,
    /// The save was erased or cleared elsewhere, since the last message.
    pub was_cleared: bool,
    moment: Moment,
}

/// The clock and the chance that come with a message.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// In milliseconds since 1970.
    pub time: u64,
    /// The device's own date, in days since 1970.
    pub day: u64,
    pub entropy: u64,
}

/// Short enough to be a number in JSON.
pub fn as_id(hash: u64) -> u64 {
    (hash ^ hash >> 48) % (1 << 48)
}

/// What a [`Save`] holds that storage does not, for the other build to carry on with.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unstored {
    access: Access,
    pending: Vec<Write>,
    had_header: bool,
    migrated: Option<String>,
    is_full: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Committed {
    Nothing,
    Written,
    /// Storage is full or denied.
    InMemory,
}

/// The save is in an older format, which this build cannot migrate.
pub struct NeedsMigration;

/// Whether the key belongs in an export.
pub fn is_record(key: &str) -> bool {
    key != HEADER_KEY && key.split(':').next() != Some(DAMAGED_KEY)
}

impl Save {
    pub fn new(storage: Rc<dyn Storage>, schema: Schema, unstored: Unstored) -> Self {
        let Unstored { access, pending, had_header, migrated, is_full } = unstored;
        let buffer = Buffer { storage, access, pending, is_dirty: false };
        Self {
            buffer,
            schema,
            had_header,
            migrated,
            is_full,
            errors: Vec::new(),
            has_work: false,
            must_be_kept: false,
            was_cleared: false,
            moment: Moment::default(),
        }
    }

    pub fn unstored(&self) -> Unstored {
        let Self { buffer: Buffer { access, pending, .. }, had_header, migrated, is_full, .. } =
            self.clone();
        Unstored { access, pending, had_header, migrated, is_full }
    }

    /// The time of the message that is being handled. In one tab it is later each time.
    pub fn now(&mut self) -> u64 {
        self.moment.time += 1;
        self.moment.time
    }

    pub fn today(&self) -> u64 {
        self.moment.day
    }

    pub fn new_id(&mut self) -> u64 {
        self.moment.entropy = hash(&self.moment.entropy.to_string());
        as_id(self.moment.entropy)
    }

    /// Before each message. Looks at the header, which another tab or the browser may have changed.
    pub fn refresh(&mut self, moment: Moment) -> Result<(), NeedsMigration> {
        self.moment = Moment { time: moment.time.max(self.moment.time), ..moment };
        self.was_cleared = false;
        let format = |header: &str| Header::of(header).unless_foreign();
        match self.buffer.storage.get(HEADER_KEY) {
            Err(error) => self.deny(error),
            Ok(Some(header)) if format(&header) > Some(FORMAT) => self.deny(StorageError::Newer),
            Ok(Some(header)) if format(&header) != Some(FORMAT) => {
                self.buffer.access = Access::Migrating;
                if self.migrated.as_ref() != Some(&header) {
                    self.schema.migrate.ok_or(NeedsMigration)?(self, &header);
                    self.set(HEADER_KEY, Some(HEADER.into()));
                    self.migrated = Some(header);
                }
            }
            Ok(header) => {
                if header.is_none() && self.had_header {
                    self.buffer.pending.clear();
                    self.was_cleared = true;
                    self.report(StorageError::Cleared);
                }
                self.buffer.access = Access::Normal;
                (self.had_header, self.migrated) = (header.is_some(), None);
            }
        }
        Ok(())
    }

    fn deny(&mut self, error: StorageError) {
        if self.denial() != Some(&error) {
            self.report(error.clone());
            self.buffer.access = Access::Denied(error);
        }
    }

    /// Why storage is neither read nor written, if that is so.
    pub fn denial(&self) -> Option<&StorageError> {
        if let Access::Denied(error) = &self.buffer.access { Some(error) } else { None }
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.buffer.get(key)
    }

    /// With `None`, removes the key.
    pub fn set(&mut self, key: &str, text: Option<String>) {
        self.buffer.set(key, text);
    }

    /// The keys that start with `prefix`.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.buffer.keys(prefix)
    }

    /// The keys that an export holds.
    pub fn record_keys(&self) -> Vec<String> {
        self.keys("").into_iter().filter(|key| is_record(key)).collect()
    }

    /// Reads a record. If `read` refuses it, it is set aside, and whatever is sound in it is read.
    pub fn load<T>(&mut self, key: &str, read: impl Fn(&Value) -> Option<T>) -> Option<T> {
        let parsed = |text: String| read(&json::parse(&text)?);
        parsed(self.get(key)?).or_else(|| {
            self.check(key);
            parsed(self.get(key)?)
        })
    }

    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        self.load(key, json::read)
    }

    pub fn write(&mut self, key: &str, value: impl Serialize) {
        self.set(key, Some(json::to_value(value).to_string()));
    }

    /// Writes a value, and gives it back.
    pub fn keep<T: Serialize>(&mut self, key: &str, value: T) -> T {
        self.write(key, &value);
        value
    }

    /// Sets the record aside if it is damaged.
    pub fn check(&mut self, key: &str) {
        let Some(text) = self.get(key) else { return };
        if let Some(Damage { sound, parts, .. }) = (self.schema.inspect)(key, &text) {
            self.set_aside(key, text, parts);
            self.set(key, sound);
        }
    }

    /// Keeps a copy of a damaged text, and reports its damaged parts.
    pub fn set_aside(&mut self, key: &str, text: String, parts: Vec<Message>) {
        match key {
            HEADER_KEY => self.set(DAMAGED_KEY, Some(text)),
            _ => self.set(&format!("{DAMAGED_KEY}:{key}"), Some(text)),
        }
        self.report(StorageError::Damaged(parts));
    }

    pub fn report(&mut self, error: StorageError) {
        self.errors.push(error);
    }

    /// Whatever was reported since the last call.
    pub fn take_errors(&mut self) -> Vec<StorageError> {
        std::mem::take(&mut self.errors)
    }

    /// Marks what this message writes as something that a person made on purpose, such as a lesson
    /// or a result. If it cannot be stored, that is reported even if it has been before.
    pub fn insist(&mut self) {
        (self.must_be_kept, self.has_work) = (true, true);
        self.buffer.is_dirty |= !self.buffer.pending.is_empty();
    }

    /// Writes what has changed. When storage first turns out to be full, it tries once more after
    /// making room, which spares the record under `spared`.
    pub fn commit(&mut self, spared: &str) -> Committed {
        let (written, make_room) = (self.write_all(), self.schema.make_room);
        let is_news = written == Some(Err(StorageError::Full)) && !self.is_full;
        // An older format opens whole or not at all.
        if is_news
            && (self.buffer.access == Access::Migrating
                || self.retry(&|save| make_room(save, spared)).is_err())
        {
            self.is_full = true;
            self.must_be_kept = true;
        }
        let error = self.denial().cloned().or(self.is_full.then_some(StorageError::Full));
        if std::mem::take(&mut self.must_be_kept) {
            self.errors.extend(error.clone());
        }
        match error {
            Some(_) => Committed::InMemory,
            None if written.is_some() => Committed::Written,
            None => Committed::Nothing,
        }
    }

    fn retry(&mut self, make_room: &dyn Fn(&mut Self)) -> Result<(), StorageError> {
        self.transaction(|save| {
            make_room(save);
            save.buffer.is_dirty = true;
        })
    }

    /// Commits a change, or else leaves both storage and this save as they were.
    pub fn transaction<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, StorageError> {
        if let Some(error) = self.denial() {
            return Err(error.clone());
        }
        let mut changed = self.clone();
        let outcome = change(&mut changed);
        changed.write_all().unwrap_or(Ok(()))?;
        *self = changed;
        Ok(outcome)
    }

    /// `None` if there is nothing new to write, or storage is denied.
    fn write_all(&mut self) -> Option<Result<(), StorageError>> {
        if !self.buffer.is_dirty || self.denial().is_some() {
            return None;
        }
        if self.get(HEADER_KEY).is_none() {
            self.set(HEADER_KEY, Some(HEADER.into()));
        }
        Some(self.buffer.commit().map(|()| (self.had_header, self.is_full) = (true, false)))
    }

    pub fn erase(&mut self) {
        self.buffer.clear();
        let new = Self::new(self.buffer.storage.clone(), self.schema, Unstored::default());
        *self = Self { moment: self.moment, ..new };
    }

    /// The text of whatever was too new or too damaged to read.
    pub fn unreadable(&self) -> Option<String> {
        let (buffer, prefix) = match self.denial() {
            Some(StorageError::Newer) => (&Buffer::new(self.buffer.storage.clone()), ""),
            _ => (&self.buffer, DAMAGED_KEY),
        };
        let lines = buffer.keys(prefix).into_iter().filter_map(|key| match key.as_str() {
            DAMAGED_KEY | HEADER_KEY => buffer.get(&key),
            _ => Some(format!("{key} {}", buffer.get(&key)?)),
        });
        lines.reduce(|all, line| all + "\n" + &line)
    }
}
