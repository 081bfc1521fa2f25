//! The stored state of a game, a quiz, a presentation or a run, with the link that opened it.

use std::{cmp::Reverse, ops::Not, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{msgid, phrase},
    input::Message,
    json,
    json::{Object, Value},
    link::Params,
    random::{Seed, hash},
    storage::{Save, StorageError},
};

/// Of each kind.
pub const MOST_LINKED: usize = 1_000;
/// Of each kind: links that were only opened, or whose game is over and counted.
const DISPOSABLE_KEPT: usize = 100;
const OWN: &str = ":game";
const LINKED: &str = ":link:";
/// What a notice of damage calls any linked one.
pub const LINKED_NAME: &str = msgid!("linked games");

/// The sessions of one kind, whose keys start with this word.
#[derive(Clone, Copy)]
pub struct Sessions<'a>(pub &'a str);

#[derive(Clone)]
pub struct Session {
    pub key: String,
    pub seed: Seed,
    /// The link's parameters. A visitor's own game has none.
    link: Option<Object>,
    /// Higher than that of this kind's linked sessions that were opened earlier.
    pub open_order: u64,
    /// The record as this tab last read or wrote it, which shows whether another tab has changed it.
    text: Option<Rc<str>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub seed: String,
    pub link: Option<Object>,
    pub setup: Object,
    pub state: Value,
    #[serde(rename = "played")]
    pub open_order: u64,
    /// It holds nothing that a person would miss, so it may be dropped.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub disposable: bool,
    // The rest are for a game's statistics.
    pub replay: bool,
    pub finished: u64,
    pub outcomes: Vec<Value>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<u64>,
}

impl Sessions<'_> {
    pub fn own_key(self) -> String {
        [self.0, OWN].concat()
    }

    fn linked_keys(self, save: &Save) -> Vec<String> {
        save.keys(&[self.0, LINKED].concat())
    }

    /// Those that are not marked as disposable.
    pub fn linked_with_work(self, save: &mut Save) -> Vec<String> {
        let mut keys = self.linked_keys(save);
        keys.retain(|key| save.read::<Record>(key).is_some_and(|record| !record.disposable));
        keys
    }

    pub fn has_key(self, key: &str) -> bool {
        key.strip_prefix(self.0).is_some_and(|rest| rest == OWN || rest.starts_with(LINKED))
    }

    /// With no `link`, it is the visitor's own.
    pub fn create(self, seed: &Seed, link: Option<Params>) -> Session {
        let id = link.as_ref().map(|link| hash(&format!("{}&{link}", seed.as_str())));
        let key = id.map_or_else(|| self.own_key(), |id| format!("{}{LINKED}{id:016x}", self.0));
        Session {
            key,
            seed: seed.clone(),
            link: link.map(Params::into_json),
            open_order: 0,
            text: None,
        }
    }

    /// The same for a link that may have been opened here before. A release that spelt links
    /// differently gave it another key, so `is_link` is asked about each stored one.
    pub fn find(
        self,
        save: &mut Save,
        seed: &Seed,
        link: Params,
        is_link: &dyn Fn(&Object) -> bool,
    ) -> Session {
        let mut session = self.create(seed, Some(link));
        if save.get(&session.key).is_none() {
            let is_it = |record: &Record| {
                Seed::new(&record.seed).as_ref() == Ok(seed)
                    && record.link.as_ref().is_some_and(is_link)
            };
            session.key = self.latest(save, &is_it).unwrap_or(session.key);
        }
        session
    }

    /// With their keys, the latest first. None of them is replayed.
    pub fn records(self, save: &mut Save) -> Vec<(String, Record)> {
        let keys = [self.own_key()].into_iter().chain(self.linked_keys(save));
        let mut records: Vec<_> =
            keys.filter_map(|key| save.read::<Record>(&key).map(|it| (key, it))).collect();
        records.sort_unstable_by_key(|(_, record)| Reverse(record.open_order));
        records
    }

    /// The key of the best one to go back to: one that holds work, the visitor's own, or the latest.
    pub fn latest(self, save: &mut Save, is_wanted: &dyn Fn(&Record) -> bool) -> Option<String> {
        let wanted = self.records(save).into_iter().filter(|(_, record)| is_wanted(record));
        Some(wanted.min_by_key(|(_, record)| (record.disposable, record.link.is_some()))?.0)
    }

    /// Whether storing another will drop some.
    pub fn is_crowded(self, save: &Save) -> bool {
        self.linked_keys(save).len() >= DISPOSABLE_KEPT
    }

    /// Returns whether another linked one can be stored.
    fn make_room(self, save: &mut Save) -> bool {
        match self.linked_keys(save).len() {
            ..DISPOSABLE_KEPT => return true,
            DISPOSABLE_KEPT..MOST_LINKED => self.drop_disposable(save, DISPOSABLE_KEPT - 1, ""),
            _ => self.drop_disposable(save, 0, ""),
        }
        self.linked_keys(save).len() < MOST_LINKED
    }

    /// Spares the `kept` latest, and the one under the key `spared`.
    pub fn drop_disposable(self, save: &mut Save, kept: usize, spared: &str) {
        let mut records = self.records(save);
        records.retain(|(key, record)| record.disposable && record.link.is_some() && key != spared);
        records.iter().skip(kept).for_each(|(key, _)| save.set(key, None));
    }
}

impl Session {
    fn kind(&self) -> Sessions<'_> {
        Sessions(self.key.split(':').next().unwrap_or_default())
    }

    /// Reads a record as far as it can be read without knowing what its state means.
    pub fn read(key: &str, value: &Value) -> Option<(Self, Record)> {
        let record: Record = json::read(value)?;
        let (seed, link) = (Seed::new(&record.seed).ok()?, record.link.clone());
        let session =
            Self { key: key.into(), seed, link, open_order: record.open_order, text: None };
        (record.link.is_none() == key.ends_with(OWN)).then_some((session, record))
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

    /// Makes a linked session the latest of its kind, from its next write on.
    pub fn mark_opened(&mut self, save: &mut Save) {
        if self.link.is_some() {
            self.open_order = 1 + self.kind().records(save).first().map_or(0, |it| it.1.open_order);
        }
    }

    /// Adds its seed, link and order to the record.
    pub fn record(&self, record: Record) -> Record {
        Record {
            seed: self.seed.as_str().into(),
            link: self.link.clone(),
            open_order: self.open_order,
            ..record
        }
    }

    pub fn store(&mut self, save: &mut Save, record: Record) {
        if !self.is_stored() && self.link.is_some() && !self.kind().make_room(save) {
            return save.report(StorageError::Limit(Message::with(|| {
                phrase!(
                    "This game is not kept, because the limit on games of one kind is {most}. Remove some, then come back to it.",
                    most = MOST_LINKED,
                )
            })));
        }
        save.has_work |= !record.disposable;
        let text = json::to_value(self.record(record)).to_string();
        self.text = Some(text.as_str().into());
        save.set(&self.key, Some(text));
    }
}
