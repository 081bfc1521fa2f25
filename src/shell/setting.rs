//! Choices that belong to the visitor, whichever game is open. Each has a key of its own.

use super::{json::Storable, shelf::Shelf};
use crate::{
    i18n::{Tag, msgid},
    input::Choice,
};

pub struct Setting<T> {
    /// `setting:<name>`, after an activity's name and a colon if it is that activity's.
    pub key: &'static str,
    pub default: fn() -> T,
}

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    key: &'static str,
    text: String,
}

/// A screen's way to the settings, and to nothing else that is stored.
#[derive(Clone, Copy)]
pub struct Settings<'a>(pub(super) &'a Shelf);

pub trait AnySetting {
    fn key(&self) -> &'static str;

    fn is_sound(&self, text: &str) -> bool;
}

impl<T: Storable> Setting<T> {
    pub fn to(&self, value: &T) -> Change {
        Change { key: self.key, text: value.to_json() }
    }
}

impl<T: Storable> AnySetting for Setting<T> {
    fn key(&self) -> &'static str {
        self.key
    }

    fn is_sound(&self, text: &str) -> bool {
        T::from_json(text).is_some()
    }
}

impl Change {
    pub(crate) fn apply(&self, shelf: &mut Shelf) {
        shelf.put(self.key, &self.text);
    }
}

impl Settings<'_> {
    pub fn get<T: Storable>(self, setting: &Setting<T>) -> T {
        self.0.get(setting.key).and_then(T::from_json).unwrap_or_else(setting.default)
    }
}

/// `web/boot.js` reads this one too, so that the first paint is in the right theme.
pub const THEME: Setting<Theme> = Setting { key: "setting:theme", default: Theme::default };

/// With none, the browser's list decides. `web/language.js` reads this one too.
pub const LANGUAGE: Setting<Option<Tag>> = Setting { key: "setting:language", default: || None };

pub const SOUND: Setting<bool> = Setting { key: "setting:sound", default: || false };
/// A flash is heard as one tick for each mark, instead of being told in numbers.
pub const TICKS: Setting<bool> = Setting { key: "setting:ticks", default: || false };

/// The settings that are no one activity's.
pub(super) const SHARED: &[&dyn AnySetting] = &[&THEME, &LANGUAGE, &SOUND, &TICKS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Choice for Theme {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::System, "system", msgid!("Match this device")),
        (Self::Light, "light", msgid!("Light")),
        (Self::Dark, "dark", msgid!("Dark")),
    ];
}

impl Storable for Theme {
    type Form = String;

    fn stored(&self) -> String {
        self.word().into()
    }

    fn restored(word: String) -> Option<Self> {
        Self::from_word(&word)
    }
}

impl Storable for Tag {
    type Form = String;

    fn stored(&self) -> String {
        self.as_str().into()
    }

    fn restored(tag: String) -> Option<Self> {
        Self::new(&tag)
    }
}
