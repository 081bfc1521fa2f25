//! Older formats into today's records.

pub(super) mod format_1;
pub(super) mod format_2;

use super::Records;
use crate::{
    i18n::msgid,
    input::Message,
    storage::{HEADER_KEY, Header, Save},
};

// Translators: these stand in brackets after "Your save was damaged".
pub(super) const EVERYTHING: &str = msgid!("none of it could be read");
pub(super) const ENDING: &str = msgid!("its ending");

/// `header` is all of a save in format 1, and only the heading of a later one.
pub(super) fn migrate(save: &mut Save, header: &str) {
    if Header::of(header).unless_foreign() != Some(2) {
        let (records, mut damaged) = format_1::migrate(header);
        if Header::of(header).of_hunch() != Some(1) && !save.record_keys().is_empty() {
            damaged = vec![Message::fixed(msgid!("its heading"))];
        }
        if !damaged.is_empty() {
            save.set_aside(HEADER_KEY, header.into(), damaged);
        }
        put(save, records);
    }
    let texts = format_2::LESSON_KEYS.map(|key| save.get(key));
    let (records, damaged) = format_2::migrate(&texts);
    for (key, text) in format_2::LESSON_KEYS.into_iter().zip(texts) {
        if let Some(text) = text.filter(|_| !damaged.is_empty()) {
            save.set_aside(key, text, damaged.clone());
        }
        save.set(key, None);
    }
    put(save, records);
}

fn put(save: &mut Save, records: Records) {
    records.into_iter().for_each(|(key, text)| save.set(&key, Some(text)));
}
