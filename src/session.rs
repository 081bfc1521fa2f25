//! The stored state of a game, a presentation or a run, with the link that opened it.

use std::{cmp::Reverse, ops::Not, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{msgid, phrase},
    input::{Message, Name},
    json,
    json::{Object, Value},
    link::Params,
    random::{Seed, hash},
    storage::{Save, StorageError},
    version::Version,
};

/// Of each kind.
pub const MOST_LINKED: usize = 1_000;
/// Of each kind: links that were only opened, or whose game is over and counted.
const DISPOSABLE_KEPT: usize = 100;
/// What a notice of damage calls any but the visitor's own.
pub const LINKED_NAME: &str = msgid!("linked games");

// What follows the kind in a key. An extra one was imported when its own key was taken.
const OWN: &str = ":game";
const LINKED: &str = ":link:";
const EXTRA: &str = ":extra:";

/// The sessions of one kind, whose keys start with this word.
#[derive(Clone, Copy)]
pub struct Sessions<'a>(pub &'a str);

#[derive(Clone)]
pub struct Session {
    pub key: String,
    pub seed: Seed,
    /// The link's parameters. A visitor's own game has none.
    link: Option<Object>,
    version: Version,
    pub changed: u64,
    /// The record as this tab last read or wrote it, which shows whether another tab has changed it.
    text: Option<Rc<str>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub seed: String,
    pub link: Option<Object>,
    pub setup: Object,
    pub state: Value,
    pub version: Version,
    /// The time of its last change.
    pub changed: u64,
    /// It holds nothing that a person would miss, so it may be dropped.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub disposable: bool,
    /// The game in progress has used a deal that this browser had already seen.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub replay: bool,
    /// How many games have ended in it.
    pub finished: u64,
    /// In a game for two that is over, the players' names at its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub names: Option<[Name; 2]>,
    /// The score to beat, which came with its link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beat: Option<u32>,
    /// How the first game that was finished at its link went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<Value>,
}

impl Sessions<'_> {
    pub fn own_key(self) -> String {
        [self.0, OWN].concat()
    }

    pub fn extra_key(self, id: &str) -> String {
        [self.0, EXTRA, id].concat()
    }

    pub fn has_key(self, key: &str) -> bool {
        key.strip_prefix(self.0)
            .is_some_and(|rest| rest == OWN || rest.starts_with(LINKED) || rest.starts_with(EXTRA))
    }

    /// All but the visitor's own.
    fn other_keys(self, save: &Save) -> Vec<String> {
        let mut keys = save.keys(self.0);
        keys.retain(|key| self.has_key(key) && !key.ends_with(OWN));
        keys
    }

    /// Whether any but the visitor's own holds work.
    pub fn have_other_work(self, save: &mut Save) -> bool {
        self.other_keys(save)
            .iter()
            .any(|key| save.read::<Record>(key).is_some_and(|record| !record.disposable))
    }

    /// With no `link`, it is the visitor's own.
    pub fn create(self, seed: &Seed, link: Option<Params>) -> Session {
        let id = link.as_ref().map(|link| hash(&format!("{}&{link}", seed.as_str())));
        let key = id.map_or_else(|| self.own_key(), |id| format!("{}{LINKED}{id:016x}", self.0));
        let (seed, link) = (seed.clone(), link.map(Params::into_json));
        Session { key, seed, link, version: Version::default(), changed: 0, text: None }
    }

    /// With their keys, the latest first. None of them is replayed.
    pub fn records(self, save: &mut Save) -> Vec<(String, Record)> {
        let keys = [self.own_key()].into_iter().chain(self.other_keys(save));
        let mut records: Vec<_> =
            keys.filter_map(|key| save.read::<Record>(&key).map(|it| (key, it))).collect();
        records.sort_by_cached_key(|(_, record)| Reverse(record.changed));
        records
    }

    /// The key of the best one to go back to: one that holds work, the visitor's own, or the latest.
    pub fn latest(self, save: &mut Save, is_wanted: &dyn Fn(&Record) -> bool) -> Option<String> {
        let wanted = self
            .records(save)
            .into_iter()
            .filter(|(key, record)| !key.contains(EXTRA) && is_wanted(record));
        Some(wanted.min_by_key(|(_, record)| (record.disposable, record.link.is_some()))?.0)
    }

    /// Returns whether another linked one can be stored.
    fn make_room(self, save: &mut Save) -> bool {
        match self.other_keys(save).len() {
            ..DISPOSABLE_KEPT => return true,
            DISPOSABLE_KEPT..MOST_LINKED => self.drop_disposable(save, DISPOSABLE_KEPT - 1, ""),
            _ => self.drop_disposable(save, 0, ""),
        }
        self.other_keys(save).len() < MOST_LINKED
    }

    /// Spares the visitor's own, the `kept` latest, and the one under the key `spared`.
    pub fn drop_disposable(self, save: &mut Save, kept: usize, spared: &str) {
        let mut records = self.records(save);
        records.retain(|(key, record)| record.disposable && !key.ends_with(OWN) && key != spared);
        records.iter().skip(kept).for_each(|(key, _)| save.set(key, None));
    }
}

/// Whether an imported record can have this key: nothing is there that anyone has played. An extra
/// one's key means nothing on another device.
pub fn is_free_for(save: &mut Save, key: &str, theirs: &Record) -> bool {
    let is_unplayed = |ours: Record| {
        ours.disposable && ours.finished == 0 && ours.version.is_as_made() && !theirs.disposable
    };
    !key.contains(EXTRA) && save.read(key).is_none_or(is_unplayed)
}

impl Session {
    /// Reads a record as far as it can be read without knowing what its state means.
    pub fn read(key: &str, value: &Value) -> Option<(Self, Record)> {
        let record: Record = json::read(value)?;
        let (seed, link, version) =
            (Seed::new(&record.seed).ok()?, record.link.clone(), record.version.clone());
        let session =
            Self { key: key.into(), seed, link, version, changed: record.changed, text: None };
        (key.contains(EXTRA) || record.link.is_none() == key.ends_with(OWN))
            .then_some((session, record))
    }

    pub fn extra_id(&self) -> Option<&str> {
        Some(self.key.split_once(EXTRA)?.1)
    }

    pub fn is_stored(&self) -> bool {
        self.text.is_some()
    }

    /// Whether something else has changed or removed the record since this tab read or wrote it.
    pub fn is_outdated(&self, save: &Save) -> bool {
        save.get(&self.key).as_deref() != self.text.as_deref()
    }

    /// Notes that this tab has the record as it is now. If it is gone, the next move stores it again.
    pub fn mark_read(&mut self, save: &Save) {
        self.text = save.get(&self.key).map(Rc::from);
    }

    /// Adds what the session knows to the record.
    pub fn record(&self, record: Record) -> Record {
        let Self { link, version, changed, .. } = self.clone();
        Record { seed: self.seed.as_str().into(), link, version, changed, ..record }
    }

    pub fn store(&mut self, save: &mut Save, record: Record) {
        let record = self.record(record);
        if self.text.as_deref() == Some(&json::to_value(&record).to_string()) {
            return;
        }
        let kind = Sessions(self.key.split(':').next().unwrap_or_default());
        if !self.is_stored() && self.link.is_some() && !kind.make_room(save) {
            return save.report(StorageError::Limit(Message::with(|| {
                phrase!(
                    "This game is not kept, because the limit on games of one kind is {most}. Remove some, then come back to it.",
                    most = MOST_LINKED,
                )
            })));
        }
        save.has_work |= !record.disposable;
        self.version.count_edit(save);
        self.changed = save.now();
        save.write(&self.key, self.record(record));
        self.mark_read(save);
    }
}
