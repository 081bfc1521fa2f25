//! Statistics and the pair's tally, in a form that tabs and devices can add to without losing a
//! result or counting one twice.
//!
//! Each result is stored under a key of its own, so two tabs never write the same key. From time to
//! time they are folded into this device's set. A set from another device is kept as it came, and
//! replaced by a later one. What people see is the sum of all the sets.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{GameKind, Statistics};
use crate::{contents::Merged, input::Choice, json, json::Value, storage::Save};

/// This many results are folded at once, or more.
pub(super) const FOLDED_AT_ONCE: usize = 16;
/// The id of the set from before format 4, which two devices may both hold.
const SHARED: u64 = 0;

/// What results add up to.
pub trait Total: Default + Serialize + DeserializeOwned {
    type Outcome: Serialize + DeserializeOwned;

    fn add(&mut self, outcome: &Self::Outcome);

    /// In a sum, `other` is the later one.
    fn combine(&mut self, other: &Self, how: Combine);

    /// What a new set starts as, given all that came before it.
    fn continued(&self) -> Self {
        Self::default()
    }

    fn best(&self) -> u32 {
        0
    }
}

/// For a game that keeps none.
impl Total for () {
    type Outcome = ();

    fn add(&mut self, (): &()) {}

    fn combine(&mut self, (): &(), _: Combine) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Combine {
    Sum,
    /// For two that may count the same results.
    Larger,
}

impl Combine {
    pub fn counts<T: Ord + std::ops::Add<Output = T>>(self, one: T, other: T) -> T {
        if self == Self::Sum { one + other } else { one.max(other) }
    }
}

/// The records of one game's statistics, or of the pair's tally.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Totals {
    Of(GameKind),
    Pair,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Set {
    id: u64,
    /// How many results it holds, and the time of the last.
    count: u64,
    latest: u64,
    statistics: Value,
    /// The keys of the results that the last fold added. They are removed only at the next, so that
    /// if two tabs fold at one instant, whatever the losing one added is still there to be added.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    folded: Vec<String>,
}

impl Totals {
    pub fn all() -> impl Iterator<Item = Self> {
        GameKind::all().map(Self::Of).chain([Self::Pair])
    }

    fn word(self) -> &'static str {
        match self {
            Self::Of(kind) => kind.word(),
            Self::Pair => "pair",
        }
    }

    /// Of this device's set.
    pub(super) fn key(self) -> String {
        format!("{}:totals", self.word())
    }

    fn result_prefix(self) -> String {
        format!("{}:result:", self.word())
    }

    fn set_key(self, id: u64) -> String {
        format!("{}:{id:x}", self.key())
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        Self::all().find(|totals| {
            key.starts_with(&totals.key()) || key.starts_with(&totals.result_prefix())
        })
    }

    pub(super) fn is_valid(self, key: &str, value: &Value) -> bool {
        match key.starts_with(&self.key()) {
            true => self.read_set(value).is_some(),
            false => Statistics::empty(self).add(value).is_some(),
        }
    }

    fn read_set(self, value: &Value) -> Option<(Set, Statistics)> {
        let set: Set = json::read(value)?;
        Statistics::read(self, &set.statistics).map(|statistics| (set, statistics))
    }

    fn load_set(self, save: &mut Save, key: &str) -> Option<(Set, Statistics)> {
        save.load(key, |value| self.read_set(value))
    }

    /// This device's set with the results that are not folded yet, whose keys are its `folded`.
    fn own_set(self, save: &mut Save) -> Set {
        let (mut set, mut statistics) =
            self.load_set(save, &self.key()).unwrap_or((Set::default(), Statistics::empty(self)));
        let mut keys = save.keys(&self.result_prefix());
        keys.retain(|key| !set.folded.contains(key));
        keys.sort_unstable();
        for key in &keys {
            if save.get(key).and_then(|text| statistics.add(&json::parse(&text)?)).is_some() {
                let time = key.rsplit(':').nth(1).and_then(|time| time.parse().ok());
                (set.count, set.latest) = (set.count + 1, set.latest.max(time.unwrap_or(0)));
            }
        }
        Set { statistics: json::to_value(statistics), folded: keys, ..set }
    }

    /// The sum of all the sets, and the time of the last result.
    pub fn load(self, save: &mut Save) -> (Statistics, u64) {
        let keys = save.keys(&format!("{}:", self.key()));
        let mut sets: Vec<_> =
            keys.iter().filter_map(|key| Some(self.load_set(save, key)?.0)).collect();
        sets.extend(Some(self.own_set(save)).filter(|own| own.count > 0));
        sets.sort_by_cached_key(|set| (set.latest, set.id));
        let mut sum = Statistics::empty(self);
        sets.iter().for_each(|set| _ = sum.combine(&set.statistics, Combine::Sum));
        (sum, sets.last().map_or(0, |set| set.latest))
    }

    pub(super) fn record(self, save: &mut Save, outcome: &Value) {
        self.start_own_set(save);
        let key = format!("{}{:013}:{:x}", self.result_prefix(), save.now(), save.new_id());
        save.write(&key, outcome);
    }

    /// Its id is made with it, so an erased or replaced save goes on under another.
    fn start_own_set(self, save: &mut Save) {
        if save.get(&self.key()).is_none() {
            let statistics = json::to_value(self.load(save).0.continued());
            let set = Set { id: save.new_id(), statistics, ..Set::default() };
            save.write(&self.key(), set);
        }
    }

    pub(super) fn fold(self, save: &mut Save) {
        let (earlier, set) = (self.load_set(save, &self.key()), self.own_set(save));
        if let Some((earlier, _)) = earlier.filter(|_| set.folded.len() >= FOLDED_AT_ONCE) {
            earlier.folded.iter().for_each(|key| save.set(key, None));
            save.write(&self.key(), set);
        }
    }

    pub(super) fn remove(self, save: &mut Save) {
        let keys = [self.key(), self.result_prefix()].map(|prefix| save.keys(&prefix)).concat();
        keys.iter().for_each(|key| save.set(key, None));
    }

    /// The record for totals from before format 4, unless they are empty.
    pub(crate) fn shared_record(self, statistics: &Statistics) -> Option<(String, String)> {
        let set = Set { id: SHARED, statistics: json::to_value(statistics), ..Set::default() };
        (*statistics != Statistics::empty(self))
            .then(|| (self.set_key(SHARED), json::to_value(set).to_string()))
    }

    /// In a file, this device's set is one like any other, so no device can take over its identity.
    /// `copy` is the save as it is to be exported.
    pub fn prepare_export(self, save: &mut Save, copy: &mut Save) {
        let results = save.keys(&self.result_prefix());
        if !results.is_empty() {
            self.start_own_set(save);
        }
        let own = Set { folded: Vec::new(), ..self.own_set(save) };
        results.iter().chain([&self.key()]).for_each(|key| copy.set(key, None));
        if own.count > 0 {
            copy.write(&self.set_key(own.id), own);
        }
    }

    pub(super) fn import(self, save: &mut Save, value: &Value, merged: &mut Merged) {
        let Some((mut theirs, _)) = self.read_set(value) else { return };
        let (key, before) = (self.set_key(theirs.id), self.load(save).0);
        let own_id = self.load_set(save, &self.key()).map(|own| own.0.id);
        match self.load_set(save, &key) {
            _ if own_id == Some(theirs.id) => return,
            Some((ours, mut larger)) if theirs.id == SHARED => {
                merged.has_compared_totals |= ours.statistics != theirs.statistics;
                larger.combine(&ours.statistics, Combine::Larger);
                let as_it_was = larger.clone();
                larger.combine(&theirs.statistics, Combine::Larger);
                if larger == as_it_was {
                    return;
                }
                theirs.statistics = json::to_value(larger);
            }
            Some((ours, _)) if ours.count >= theirs.count => return,
            _ => {}
        }
        save.write(&key, theirs);
        merged.has_added_statistics |= self.load(save).0 != before;
    }
}
