//! The save's keys, and how to tell a text's format and whether a record is valid.

use super::{
    SavedLesson,
    game::StoredGame,
    results::{Attempts, read_results},
    seen::SeenDeals,
    split::split,
    statistics::StoredStatistics,
};
use crate::{activities::ActivityKind, input::Choice, json, settings::Setting};

pub(super) const APP: &str = "hunch";
pub(super) const FORMAT: i64 = 3;
/// Format 1 kept everything under this key. A release writes nothing once it finds a later format here.
pub(super) const HEADER_KEY: &str = "save";
pub(super) const HEADER: &str = r#"{"app":"hunch","format":3}"#;
/// The prefix of the keys under which damaged records are set aside.
pub(super) const DAMAGED_KEY: &str = "damaged";
/// The prefix of each lesson's key.
pub(super) const LESSON_KEY: &str = "lesson:saved:";
/// The prefixes of the keys of a quiz's class results, and of its count of attempts.
pub(super) const RESULTS_KEY: &str = "lesson:results:";
pub(super) const ATTEMPTS_KEY: &str = "lesson:attempts:";
/// Format 2's list of lessons, and the lesson that was in its editor.
pub(super) const FORMAT_2_LESSON_KEYS: [&str; 2] = ["lesson:setting:recent", "lesson:game"];

/// The names of an activity's records, each of which follows the activity's name and a colon.
pub(super) const OWN_GAME: &str = "game";
pub(super) const LINKED_GAME: &str = "link:";
pub(super) const STATISTICS: &str = "records";
pub(super) const SEEN: &str = "seen";
pub(super) const CUSTOM_RULES: &str = "custom";

pub(super) fn key(kind: ActivityKind, name: &str) -> String {
    format!("{}:{name}", kind.word())
}

/// What a key holds.
pub(super) enum RecordKind {
    /// With its default value.
    Setting(Setting),
    Lesson,
    ClassResults,
    Attempts,
    OwnGame(ActivityKind),
    LinkedGame(ActivityKind),
    Statistics(ActivityKind),
    Seen,
    /// Custom rules, or a later release's record.
    Other,
}

impl RecordKind {
    pub(super) fn of(key: &str) -> Self {
        if let Some(setting) = Setting::defaults().into_iter().find(|each| each.key() == key) {
            return Self::Setting(setting);
        }
        let (word, name) = key.split_once(':').unwrap_or_default();
        match (ActivityKind::all().find(|kind| kind.word() == word), name) {
            _ if key.starts_with(LESSON_KEY) => Self::Lesson,
            _ if key.starts_with(RESULTS_KEY) => Self::ClassResults,
            _ if key.starts_with(ATTEMPTS_KEY) => Self::Attempts,
            (Some(kind), OWN_GAME) => Self::OwnGame(kind),
            (Some(kind), _) if name.starts_with(LINKED_GAME) => Self::LinkedGame(kind),
            (Some(kind), STATISTICS) => Self::Statistics(kind),
            (Some(_), SEEN) => Self::Seen,
            _ => Self::Other,
        }
    }
}

/// Whether the key belongs in an export.
pub(super) fn is_record(key: &str) -> bool {
    key != HEADER_KEY && key.split(':').next() != Some(DAMAGED_KEY)
}

/// A key that this release does not know may be a later one's, so any text is valid there.
pub(super) fn is_valid(key: &str, text: &str) -> bool {
    let Some(value) = &json::parse(text) else {
        return matches!(RecordKind::of(key), RecordKind::Other);
    };
    match RecordKind::of(key) {
        RecordKind::Setting(setting) => setting.with_value(value).is_some(),
        RecordKind::Lesson => SavedLesson::read(key, value).is_some(),
        RecordKind::ClassResults => read_results(value).is_some(),
        RecordKind::Attempts => json::read::<Attempts>(value).is_some(),
        RecordKind::OwnGame(kind) | RecordKind::LinkedGame(kind) => {
            StoredGame::read(kind, key, value).is_some()
        }
        RecordKind::Statistics(kind) => StoredStatistics::read(kind, value).is_some(),
        RecordKind::Seen => json::read::<SeenDeals>(value).is_some(),
        RecordKind::Other => true,
    }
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
            format: object.value("format").as_ref().and_then(json::read),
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
