//! What the visitor has chosen for every page. Each setting is stored under its own key.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Frame;
use crate::{
    i18n::{Tag, msgid},
    input::Choice,
    json,
    storage::{Damage, Save},
};

// `web/boot.js` and `web/language.js` read the first two as well, before the first paint.
const THEME: &str = "setting:theme";
pub const LANGUAGE: &str = "setting:language";
const SOUND: &str = "setting:sound";
const TICKS: &str = "setting:ticks";
pub const KEYS: [&str; 4] = [THEME, LANGUAGE, SOUND, TICKS];
/// What a notice of damage calls any setting.
pub const NAME: &str = msgid!("names and settings");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// With none, the browser's list decides.
    pub language: Option<Tag>,
    pub sound: bool,
    /// A flash is heard as one tick for each mark, instead of being told in numbers.
    pub ticks: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme(Theme),
    Language(Option<Tag>),
    Sound(bool),
    Ticks(bool),
}

impl Settings {
    pub fn load(save: &mut Save) -> Self {
        Self {
            theme: save.read(THEME).unwrap_or_default(),
            language: save.read(LANGUAGE).unwrap_or_default(),
            sound: save.read(SOUND).unwrap_or_default(),
            ticks: save.read(TICKS).unwrap_or_default(),
        }
    }

    /// With the sound off there are no ticks, so a flash is told in numbers after all.
    pub fn hears_ticks(&self) -> bool {
        self.sound && self.ticks
    }
}

impl Frame {
    pub fn reload_settings(&mut self) {
        self.settings = Settings::load(&mut self.save).into();
    }

    pub(super) fn configure(&mut self, setting: Setting) {
        let (settings, save) = (Rc::make_mut(&mut self.settings), &mut self.save);
        match setting {
            Setting::Theme(theme) => settings.theme = save.keep(THEME, theme),
            Setting::Language(language) => settings.language = save.keep(LANGUAGE, language),
            Setting::Sound(sound) => settings.sound = save.keep(SOUND, sound),
            Setting::Ticks(ticks) => settings.ticks = save.keep(TICKS, ticks),
        }
        self.note = None;
    }
}

pub fn inspect(key: &str, text: &str) -> Option<Damage> {
    let is_valid = match key {
        THEME => json::from_text::<Theme>(text).is_some(),
        LANGUAGE => json::from_text::<Option<Tag>>(text).is_some(),
        SOUND | TICKS => json::from_text::<bool>(text).is_some(),
        _ => true,
    };
    Damage::unless(is_valid, NAME)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Choice for Theme {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::System, "system", msgid!("Match this device")),
        // Translators: a theme: dark text on a light page.
        (Self::Light, "light", msgid!("Light")),
        (Self::Dark, "dark", msgid!("Dark")),
    ];
}
