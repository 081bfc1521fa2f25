//! Format 2, as `docs/saves.md` describes it: which format a text is in, and whether a record is
//! sound.

use std::fmt;

use super::{Ledger, Seen, pieces};
use crate::{
    i18n::tr,
    shell::{
        erased::Listing,
        game::{Game, is_game_key},
        json::{self, Storable},
        setting,
        shelf::Shelf,
    },
};

pub(crate) const APP: &str = "hunch";
pub(super) const FORMAT: i64 = 2;
/// Format 1 kept everything under this key. Finding a later format there, it writes nothing.
pub(super) const HEADING_KEY: &str = "save";
pub(super) const HEADING: &str = r#"{"app":"hunch","format":2}"#;
/// The start of the keys under which unreadable originals are set aside.
pub(super) const DAMAGED_KEY: &str = "damaged";

/// What this release can read.
#[derive(Clone, Copy)]
pub struct Release {
    pub activities: &'static [Listing],
    /// Whatever is sound in a text of an earlier format, as records of this one.
    pub migrate: fn(&str) -> (Shelf, Vec<Damage>),
}

/// A part of a save that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// The text is not a save at all.
    Everything,
    /// The text that names the format.
    Heading,
    Settings,
    Statistics,
    /// The own game of the activity with this title.
    Game(&'static str),
    LinkedGames,
    /// The text is cut short, or runs on past its end.
    Ending,
}

/// How a text names itself, even if it is cut short.
pub(crate) struct Heading {
    pub(crate) app: Option<String>,
    pub(crate) format: Option<i64>,
}

impl Heading {
    pub(crate) fn of(text: &str) -> Self {
        let object = pieces::cut(text, '{', '}');
        Self {
            app: json::parse(object.member("app")),
            format: json::parse(object.member("format")),
        }
    }

    /// The format, if the text says that it is Hunch's.
    pub(crate) fn of_hunch(&self) -> Option<i64> {
        self.format.filter(|_| self.app.as_deref() == Some(APP))
    }

    /// The format, unless the text says that it is another app's.
    pub(crate) fn unless_foreign(&self) -> Option<i64> {
        self.format.filter(|_| self.app.as_deref().is_none_or(|app| app == APP))
    }
}

impl Release {
    /// What is wrong with a record. One that this release does not know is taken on trust.
    pub(super) fn damage(&self, key: &str, text: &str) -> Option<Damage> {
        let unless = |is_sound: bool, damage| (!is_sound).then_some(damage);
        let owner = key.split(':').next();
        let activity = self.activities.iter().find(|activity| owner == Some(activity.name));
        let settings = activity.map_or(setting::SHARED, |activity| activity.settings);
        if let Some(setting) = settings.iter().find(|setting| setting.key() == key) {
            return unless(setting.is_sound(text), Damage::Settings);
        }
        let activity = *activity?;
        if is_game_key(activity, key) {
            let is_own = key.ends_with(":game");
            let part = if is_own { Damage::Game(activity.title) } else { Damage::LinkedGames };
            unless(Game::read(activity, key, text).is_some(), part)
        } else if key == Ledger::key(activity) {
            unless(Ledger::read(activity, text).is_some(), Damage::Statistics)
        } else if key == Seen::key(activity.name) {
            unless(Seen::from_json(text).is_some(), Damage::LinkedGames)
        } else {
            None
        }
    }
}

/// Whether the key holds part of the save, as an export does.
pub(super) fn is_record(key: &str) -> bool {
    key != HEADING_KEY && key.split(':').next() != Some(DAMAGED_KEY)
}

/// Adds `damage`, unless it is there.
pub(crate) fn note_damage<T: PartialEq>(damaged: &mut Vec<T>, damage: T) {
    if !damaged.contains(&damage) {
        damaged.push(damage);
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            // Translators: these stand in brackets after "Your save was damaged".
            Self::Everything => tr("none of it could be read"),
            Self::Heading => tr("its heading"),
            Self::Settings => tr("names and settings"),
            Self::Statistics => tr("statistics"),
            Self::Game(title) => tr(title),
            Self::LinkedGames => tr("linked games"),
            Self::Ending => tr("its ending"),
        })
    }
}
