//! Format 2's keys, and how to tell a text's format and whether a record is valid.

use super::{game::StoredGame, seen::SeenDeals, split::split, statistics::StoredStatistics};
use crate::{
    activities::ActivityKind, input::Choice, json, lesson::RecentLessons, settings::Setting,
};

pub(super) const APP: &str = "hunch";
pub(super) const FORMAT: i64 = 2;
/// Format 1 kept everything under this key. Release 1.0 writes nothing once it finds a later format here.
pub(super) const HEADER_KEY: &str = "save";
pub(super) const HEADER: &str = r#"{"app":"hunch","format":2}"#;
/// The prefix of the keys under which damaged records are set aside.
pub(super) const DAMAGED_KEY: &str = "damaged";
pub(super) const LESSONS_KEY: &str = "lesson:setting:recent";

/// The names of an activity's records, each of which follows the activity's name and a colon.
pub(super) const OWN_GAME: &str = "game";
pub(super) const LINKED_GAME: &str = "link:";
pub(super) const STATISTICS: &str = "records";
pub(super) const SEEN: &str = "seen";
pub(super) const CUSTOM_RULES: &str = "custom";

pub(super) fn key(kind: ActivityKind, name: &str) -> String {
    format!("{}:{name}", kind.word())
}

/// The inverse of [`key`].
pub(super) fn split_key(key: &str) -> Option<(ActivityKind, &str)> {
    let (word, name) = key.split_once(':')?;
    Some((ActivityKind::all().find(|kind| kind.word() == word)?, name))
}

/// Whether the key belongs in an export.
pub(super) fn is_record(key: &str) -> bool {
    key != HEADER_KEY && key.split(':').next() != Some(DAMAGED_KEY)
}

/// A key that this release does not know may be a later one's, so any text is valid there.
pub(super) fn is_valid(key: &str, text: &str) -> bool {
    let value = || json::parse(text);
    if let Some(setting) = Setting::defaults().iter().find(|setting| setting.key() == key) {
        return value().and_then(|value| setting.with_value(&value)).is_some();
    }
    let is_read: &dyn Fn(&json::Value) -> bool = match split_key(key) {
        _ if key == LESSONS_KEY => &|value| json::read::<RecentLessons>(value).is_some(),
        Some((_, SEEN)) => &|value| json::read::<SeenDeals>(value).is_some(),
        Some((kind, STATISTICS)) => &move |value| StoredStatistics::read(kind, value).is_some(),
        Some((kind, name)) if name == OWN_GAME || name.starts_with(LINKED_GAME) => {
            &move |value| StoredGame::read(kind, key, value).is_some()
        }
        _ => return true,
    };
    value().is_some_and(|value| is_read(&value))
}

/// A text's `app` and `format`, which can be read even if the text is cut short.
pub(super) struct Header {
    app: Option<String>,
    format: Option<i64>,
}

impl Header {
    pub(super) fn of(text: &str) -> Self {
        let object = split(text, '{', '}');
        Self {
            app: object.value("app").as_ref().and_then(json::read),
            format: object.value("format").and_then(|format| format.as_i64()),
        }
    }

    /// The format, if the text says that it is Hunch's.
    pub(super) fn of_hunch(&self) -> Option<i64> {
        self.format.filter(|_| self.app.as_deref() == Some(APP))
    }

    /// The format, unless the text says that it is another app's.
    pub(super) fn unless_foreign(&self) -> Option<i64> {
        self.format.filter(|_| self.app.as_deref().is_none_or(|app| app == APP))
    }
}
