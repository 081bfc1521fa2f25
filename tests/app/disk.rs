//! A stand-in for `localStorage`, which tabs share and which can fail.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    ops::Deref,
    rc::Rc,
};

use hunch::storage::{Moment, Storage, StorageError};
use serde_json::Value;

pub type Contents = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Disk(Rc<DiskState>);

#[derive(Default)]
pub struct DiskState {
    pub items: RefCell<Contents>,
    /// Each key written, in order.
    pub writes: RefCell<Vec<String>>,
    /// Each key read, in order. A listing of all keys is `*`.
    pub reads: RefCell<Vec<String>>,
    pub is_blocked: Cell<bool>,
    /// The most characters that it holds.
    pub quota: Cell<Option<usize>>,
    /// After this many writes the power goes, and the rest are lost.
    pub power: Cell<Option<usize>>,
    /// How many messages its tabs have handled.
    pub messages: Cell<u32>,
    /// Tells its ids from another disk's.
    pub device: Cell<u32>,
    /// How far its clock is ahead, in milliseconds.
    pub clock: Cell<u64>,
}

impl Deref for Disk {
    type Target = DiskState;

    fn deref(&self) -> &DiskState {
        &self.0
    }
}

impl Storage for DiskState {
    fn keys(&self) -> Vec<String> {
        self.reads.borrow_mut().push("*".into());
        self.items.borrow().keys().filter(|_| !self.is_blocked.get()).cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.reads.borrow_mut().push(key.into());
        match self.is_blocked.get() {
            true => Err(StorageError::Blocked),
            false => Ok(self.items.borrow().get(key).cloned()),
        }
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        if self.power.get().is_some_and(|writes| self.writes.borrow().len() >= writes) {
            return true;
        }
        let before = self.replace(key, text);
        let fits = self.quota.get().is_none_or(|quota| size(&self.items.borrow()) <= quota);
        if fits {
            self.writes.borrow_mut().push(key.into());
        } else {
            self.replace(key, before.as_deref());
        }
        fits
    }
}

impl DiskState {
    /// Changes a key as another program would. Returns its old text.
    pub fn replace(&self, key: &str, text: Option<&str>) -> Option<String> {
        match text {
            Some(text) => self.items.borrow_mut().insert(key.into(), text.into()),
            None => self.items.borrow_mut().remove(key),
        }
    }
}

pub fn size(contents: &Contents) -> usize {
    contents.iter().map(|(key, text)| key.len() + text.len()).sum()
}

thread_local! {
    /// How many disks a test has used.
    static DEVICES: Cell<u32> = const { Cell::new(0) };
}

impl Disk {
    /// The clock starts in 2027, and each message takes a second. Every disk gives the same seeds.
    pub fn next_moment(&self) -> Moment {
        if self.device.get() == 0 {
            DEVICES.set(DEVICES.get() + 1);
            self.device.set(DEVICES.get());
        }
        self.messages.update(|count| count + 1);
        let [device, count] = [&self.device, &self.messages].map(|it| u64::from(it.get()));
        let time = 1_800_000_000_000 + self.clock.get() + 1_000 * count;
        Moment { time, day: time / 86_400_000, entropy: device << 32 | count }
    }

    pub fn holding(key: &str, text: &str) -> Self {
        let disk = Self::default();
        disk.put(key, text);
        disk
    }

    /// Another disk with the same contents.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.items.replace(self.contents());
        copy
    }

    pub fn storage(&self) -> Rc<dyn Storage> {
        self.0.clone()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.replace(key, Some(text));
    }

    pub fn contents(&self) -> Contents {
        self.items.borrow().clone()
    }

    /// Every key with its parsed text, as one object.
    pub fn json(&self) -> Value {
        let parsed = |(key, text): (String, String)| (key, text.parse::<Value>().unwrap());
        self.contents().into_iter().map(parsed).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    pub fn edit(&self, key: &str, pointer: &str, value: Value) {
        self.put(key, &edited(&self.get(key).unwrap(), pointer, value));
    }

    /// Leaves room for only this many more characters.
    pub fn fill(&self, room: usize) {
        self.quota.set(Some(size(&self.contents()) + room));
    }
}

/// A JSON text with one value replaced.
pub fn edited(text: &str, pointer: &str, value: Value) -> String {
    let mut json: Value = text.parse().unwrap();
    *json.pointer_mut(pointer).unwrap() = value;
    json.to_string()
}
