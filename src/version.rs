//! Tells whether one copy of a lesson or a game is newer than another, or both have changed.
//!
//! A version counts the edits by each writer, where a writer is one copy on one device. It is also
//! an identity: two records are the same thing if they have a writer in common. No clock is
//! involved, so it does not matter if a device's is wrong.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    json,
    json::Value,
    random::hash,
    storage::{Save, as_id},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    /// Each writer with its count, the first writer first.
    edits: Vec<(u64, u64)>,
    /// This copy's, once it has been edited here. It never leaves the device.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    writer: Option<u64>,
}

impl Version {
    /// For a record from before format 4. Two that hold the same get the same version.
    pub fn of_older_format(key: &str, record: &Value) -> Self {
        Self { edits: vec![(as_id(hash(key)), 0), (content_id(key, record), 0)], writer: None }
    }

    /// Whether it has had no edit since it came from an older format.
    pub fn is_from_older_format(&self) -> bool {
        self.edits.iter().all(|edit| edit.1 == 0)
    }

    /// Whether no device has changed it since it was first stored.
    pub fn is_as_made(&self) -> bool {
        self.edits.iter().all(|edit| edit.1 <= 1)
    }

    pub fn of(record: &Value) -> Option<Self> {
        json::read::<Self>(record.get("version")?).filter(|version| !version.edits.is_empty())
    }

    pub fn count_edit(&mut self, save: &mut Save) {
        let writer = *self.writer.get_or_insert_with(|| save.new_id());
        self.include(writer, self.count(writer).unwrap_or(0) + 1);
    }

    /// The ids that the thing is known by. It has the first for life.
    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.edits.iter().map(|edit| edit.0)
    }

    fn count(&self, writer: u64) -> Option<u64> {
        Some(self.edits.iter().find(|edit| edit.0 == writer)?.1)
    }

    fn include(&mut self, writer: u64, count: u64) {
        match self.edits.iter_mut().find(|edit| edit.0 == writer) {
            Some(edit) => edit.1 = edit.1.max(count),
            None => self.edits.push((writer, count)),
        }
    }

    fn has_all_of(&self, other: &Self) -> bool {
        other.edits.iter().all(|&(writer, count)| self.count(writer) >= Some(count))
    }
}

/// For an export.
pub fn without_writer(mut record: Value) -> Value {
    if let Some(Value::Object(version)) = record.get_mut("version") {
        version.remove("writer");
    }
    record
}

/// Of what a person would see of a record.
fn content_id(key: &str, record: &Value) -> u64 {
    let kind = key.split(':').next().unwrap_or_default();
    as_id(hash(
        &["seed", "link", "setup", "state"]
            .iter()
            .fold(kind.into(), |all: String, name| all + &record[name].to_string()),
    ))
}

/// What became of a record from another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// Nothing that a person would see has changed.
    Known,
    Added,
    Updated,
    KeptBoth,
}

/// The stored records that have versions, for one import.
#[derive(Default)]
pub struct Versions {
    /// Keys, by each writer and content that their records have had.
    keys: BTreeMap<u64, Vec<String>>,
}

/// A stored record with its key and version.
type Stored = (String, Value, Version);

impl Versions {
    pub fn load(save: &Save) -> Self {
        let mut versions = Self::default();
        save.record_keys()
            .into_iter()
            .filter_map(|key| read(save, key))
            .for_each(|stored| versions.index(&stored));
        versions
    }

    fn index(&mut self, (key, record, version): &Stored) {
        for id in version.ids().chain([content_id(key, record)]) {
            let keys = self.keys.entry(id).or_default();
            keys.extend((!keys.contains(key)).then(|| key.clone()));
        }
    }

    /// The records that are the same thing as this one, or that hold the same.
    fn related(&self, save: &Save, version: &Version, content: u64) -> Vec<Stored> {
        let mut keys: Vec<_> =
            version.ids().chain([content]).filter_map(|id| self.keys.get(&id)).flatten().collect();
        keys.sort_unstable();
        keys.dedup();
        let is_related = |(key, record, ours): &Stored| {
            content_id(key, record) == content || ours.ids().any(|id| version.count(id).is_some())
        };
        keys.into_iter().filter_map(|key| read(save, key.clone())).filter(is_related).collect()
    }

    /// Takes a record from a file, unless this device has it or a newer one. It replaces whatever is
    /// older than it or holds the same. If that is nothing, `place` chooses its key or leaves it out,
    /// given any version of it that this device has changed in another way.
    pub fn merge(
        &mut self,
        save: &mut Save,
        key: &str,
        theirs: &Value,
        place: &dyn Fn(&mut Save, Option<&Value>) -> Option<String>,
    ) -> Arrival {
        let (Some(mut version), content) = (Version::of(theirs), content_id(key, theirs)) else {
            return Arrival::Known;
        };
        let related = self.related(save, &version, content);
        if related.iter().any(|(.., ours)| ours.has_all_of(&version)) {
            return Arrival::Known;
        }
        let is_alike = |(key, record, _): &Stored| content_id(key, record) == content;
        let (replaced, others): (Vec<_>, Vec<_>) =
            related.into_iter().partition(|ours| version.has_all_of(&ours.2) || is_alike(ours));
        let (key, arrival) = match (replaced.first(), others.first()) {
            (Some(ours), _) if replaced.iter().all(is_alike) => {
                (Some(ours.0.clone()), Arrival::Known)
            }
            (Some(ours), _) => (Some(ours.0.clone()), Arrival::Updated),
            (None, Some(ours)) => (place(save, Some(&ours.1)), Arrival::KeptBoth),
            (None, None) => (place(save, None), Arrival::Added),
        };
        let Some(key) = key else { return Arrival::Known };
        version.writer = replaced.first().and_then(|ours| ours.2.writer);
        for (key, _, ours) in &replaced {
            ours.edits.iter().for_each(|&(writer, count)| version.include(writer, count));
            save.set(key, None);
        }
        let mut record =
            replaced.into_iter().find(is_alike).map_or_else(|| theirs.clone(), |ours| ours.1);
        record["version"] = json::to_value(&version);
        save.write(&key, &record);
        self.index(&(key, record, version));
        arrival
    }
}

fn read(save: &Save, key: String) -> Option<Stored> {
    let record = json::parse(&save.get(&key)?)?;
    Version::of(&record).map(|version| (key, record, version))
}
