//! Reads storage a key at a time, and holds writes until they can all be made.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{HEADER_KEY, StorageError};

/// Hunch's keys in `localStorage`, or in a test's stand-in for it.
pub trait Storage {
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// Stores the text, or with `None` removes the key. Returns whether that worked.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Access {
    #[default]
    Normal,
    /// Storage still holds an older format. Other keys that come and go beside it are another tab's attempts
    /// to migrate it, and do not overrule this tab's.
    Migrating,
    /// Storage is neither read nor written, so play goes on in `pending` alone.
    Denied(StorageError),
}

#[derive(Clone)]
pub(super) struct Buffer {
    pub(super) storage: Rc<dyn Storage>,
    pub(super) access: Access,
    /// Sorted by key. Writes outlast a message only if storage is full or denied.
    pub(super) pending: Vec<Write>,
    /// There are writes that have not been tried. Retrying failed ones unprompted would send storage
    /// events to other tabs, whose own retries would send them back.
    pub(super) is_dirty: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Write {
    key: String,
    /// What storage held at the time. If another tab has changed that since, this write is dropped.
    before: Option<String>,
    after: Option<String>,
}

impl Buffer {
    pub(super) fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, access: Access::Normal, pending: Vec::new(), is_dirty: false }
    }

    fn stored(&self, key: &str) -> Option<String> {
        if matches!(self.access, Access::Denied(_)) { None } else { self.storage.get(key).ok()? }
    }

    fn is_current(&self, write: &Write) -> bool {
        self.access == Access::Migrating || write.before == self.stored(&write.key)
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.pending.binary_search_by(|write| write.key.as_str().cmp(key))
    }

    fn pending_write(&self, key: &str) -> Option<&Write> {
        Some(&self.pending[self.position(key).ok()?]).filter(|write| self.is_current(write))
    }

    pub(super) fn get(&self, key: &str) -> Option<String> {
        self.pending_write(key).map_or_else(|| self.stored(key), |write| write.after.clone())
    }

    /// The keys that start with `prefix`.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let is_denied = matches!(self.access, Access::Denied(_));
        let mut keys = if is_denied { Vec::new() } else { self.storage.keys() };
        keys.retain(|key| self.pending_write(key).is_none());
        let written = self.pending.iter().filter(|write| write.after.is_some());
        keys.extend(written.filter(|write| self.is_current(write)).map(|write| write.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// With `None`, removes the key.
    pub(super) fn set(&mut self, key: &str, after: Option<String>) {
        self.is_dirty |= self.get(key) != after;
        let write = Write { key: key.into(), before: self.stored(key), after };
        match self.position(key) {
            Ok(index) => self.pending[index] = write,
            Err(index) => self.pending.insert(index, write),
        }
    }

    /// Makes every pending write, or else leaves storage as it was.
    ///
    /// Removals go first, to make room. In a migration new keys go first, the header follows the
    /// records, and removals go last, so that one that is cut off loses nothing. Only if there is no
    /// room for that does it take the usual order.
    pub(super) fn commit(&mut self) -> Result<(), StorageError> {
        self.is_dirty = false;
        if self.access == Access::Migrating && self.write_pending(true).is_ok() {
            return Ok(());
        }
        self.write_pending(false)
    }

    fn write_pending(&mut self, removes_last: bool) -> Result<(), StorageError> {
        let current = self.pending.iter().filter(|write| self.is_current(write));
        let rank = |write: &Write| match (write.key.as_str(), &write.after) {
            (HEADER_KEY, _) => 2,
            (_, Some(_)) if removes_last => write.before.is_some().into(),
            (_, Some(_)) => 1,
            (_, None) if removes_last => 3,
            (_, None) => 0,
        };
        let ordered =
            (0..4).flat_map(|step| current.clone().filter(move |write| rank(write) == step));
        let mut undo = Vec::new();
        for Write { key, after, .. } in ordered {
            let before = self.stored(key);
            if before == *after {
                continue;
            }
            if !self.storage.set(key, after.as_deref()) {
                while let Some((key, before)) = undo.pop() {
                    self.storage.set(key, Option::as_deref(&before));
                }
                return Err(StorageError::Full);
            }
            undo.push((key.as_str(), before));
        }
        self.pending.clear();
        Ok(())
    }

    /// Removes every key at once. The header goes first, so that other tabs do not write their open
    /// games back.
    pub(super) fn clear(&mut self) {
        self.storage.set(HEADER_KEY, None);
        for key in self.storage.keys() {
            self.storage.set(&key, None);
        }
        *self = Self::new(self.storage.clone());
    }
}
