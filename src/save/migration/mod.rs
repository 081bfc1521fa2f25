//! Older formats into today's records.

pub(super) mod format_1;
mod format_2;
mod format_3;

use std::collections::BTreeMap;

use crate::{
    contents::Records,
    i18n::msgid,
    input::Message,
    storage::{Damage, HEADER_KEY, Header, Save},
};

// Translators: these stand in brackets after "Your save was damaged".
pub(super) const EVERYTHING: &str = msgid!("none of it could be read");
pub(super) const ENDING: &str = msgid!("its ending");

/// Records on their way to today's format. Each step leaves alone whatever is past it already, so a
/// migration that was cut off can be run again.
struct Upgrade {
    records: BTreeMap<String, String>,
    /// By the old key.
    damaged: Vec<(String, Damage)>,
}

/// Takes the records of any format from 2 on. Returns today's, and whatever could not be converted.
pub(super) fn upgrade(records: Records) -> (Records, Vec<(String, Damage)>) {
    let mut upgrade = Upgrade { records: records.into_iter().collect(), damaged: Vec::new() };
    format_2::migrate(&mut upgrade);
    format_3::migrate(&mut upgrade);
    (upgrade.records.into_iter().collect(), upgrade.damaged)
}

impl Upgrade {
    fn add(&mut self, key: String, text: String) {
        self.records.entry(key).or_insert(text);
    }

    /// Notes parts of a record without which the rest can still be used.
    fn leave_out(&mut self, key: &str, parts: Vec<Message>) {
        if !parts.is_empty() {
            self.damaged.push((key.into(), Damage { sound: None, parts, can_be_left_out: true }));
        }
    }
}

/// `header` is all of a save in format 1, and only the heading of a later one.
pub(super) fn migrate(save: &mut Save, header: &str) {
    let keys = save.record_keys();
    let mut records: Records =
        keys.iter().filter_map(|key| Some((key.clone(), save.get(key)?))).collect();
    if !matches!(Header::of(header).unless_foreign(), Some(2..)) {
        let (converted, mut damaged) = format_1::migrate(header);
        if Header::of(header).of_hunch() != Some(1) && !keys.is_empty() {
            damaged = vec![Message::fixed(msgid!("its heading"))];
        }
        if !damaged.is_empty() {
            save.set_aside(HEADER_KEY, header.into(), damaged);
        }
        records.extend(converted);
    }
    let (records, damaged) = upgrade(records);
    for (key, damage) in damaged {
        save.set_aside(&key, save.get(&key).unwrap_or_default(), damage.parts);
    }
    keys.iter().for_each(|key| save.set(key, None));
    records.into_iter().for_each(|(key, text)| save.set(&key, Some(text)));
}
