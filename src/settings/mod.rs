//! What the visitor has chosen, whichever game is open. Each setting is stored under its own key.

use serde::{Deserialize, Serialize};

use crate::{
    games::{duel::Tally, family::Roster},
    i18n::{Tag, msgid},
    input::{Choice, Name},
    json::{
        Value, {self},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// With none, the browser's list decides.
    pub language: Option<Tag>,
    pub sound: bool,
    /// A flash is heard as one tick for each mark, instead of being told in numbers.
    pub ticks: bool,
    /// The two players of every game for two.
    pub players: [Name; 2],
    pub tally: Tally,
    /// Whether their guesses in Asterisks are masked as they type.
    pub masked: bool,
    /// Who plays Guess the number alone. `None` until the game has asked.
    pub guesser: Option<Name>,
    /// The family game's players.
    pub roster: Roster,
}

/// A new value for one field of [`Settings`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Setting {
    Theme(Theme),
    Language(Option<Tag>),
    Sound(bool),
    Ticks(bool),
    Players([Name; 2]),
    Tally(Tally),
    Masked(bool),
    Guesser(Option<Name>),
    Roster(Roster),
}

impl Setting {
    /// Every setting, with its default value.
    pub fn defaults() -> [Self; 9] {
        let Settings { theme, language, sound, ticks, players, tally, masked, guesser, roster } =
            Settings::default();
        [
            Self::Theme(theme),
            Self::Language(language),
            Self::Sound(sound),
            Self::Ticks(ticks),
            Self::Players(players),
            Self::Tally(tally),
            Self::Masked(masked),
            Self::Guesser(guesser),
            Self::Roster(roster),
        ]
    }

    /// `web/boot.js` and `web/language.js` read the first two as well, before the first paint.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Theme(_) => "setting:theme",
            Self::Language(_) => "setting:language",
            Self::Sound(_) => "setting:sound",
            Self::Ticks(_) => "setting:ticks",
            Self::Players(_) => "asterisks:setting:players",
            Self::Tally(_) => "setting:tally",
            Self::Masked(_) => "asterisks:setting:masked",
            Self::Guesser(_) => "guess:setting:name",
            Self::Roster(_) => "family:setting:players",
        }
    }

    /// Whether it is for names or wins, and holds none.
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Self::Players(names) => names.iter().all(Name::is_blank),
            Self::Tally(tally) => tally.is_empty(),
            Self::Guesser(name) => name.as_ref().is_none_or(Name::is_blank),
            _ => false,
        }
    }

    /// The same setting with a stored value, if that is valid.
    pub fn with_value(&self, value: &Value) -> Option<Self> {
        match self {
            Self::Theme(_) => json::read(value).map(Self::Theme),
            Self::Language(_) => json::read(value).map(Self::Language),
            Self::Sound(_) => json::read(value).map(Self::Sound),
            Self::Ticks(_) => json::read(value).map(Self::Ticks),
            Self::Players(_) => json::read(value).map(Self::Players),
            Self::Tally(_) => json::read(value).map(Self::Tally),
            Self::Masked(_) => json::read(value).map(Self::Masked),
            Self::Guesser(_) => json::read(value).map(Self::Guesser),
            Self::Roster(_) => json::read(value).map(Self::Roster),
        }
    }
}

impl Settings {
    /// With the sound off there are no ticks, so a flash is told in numbers after all.
    pub fn hears_ticks(&self) -> bool {
        self.sound && self.ticks
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
            Setting::Sound(sound) => self.sound = sound,
            Setting::Ticks(ticks) => self.ticks = ticks,
            Setting::Players(players) => self.players = players,
            Setting::Tally(tally) => self.tally = tally,
            Setting::Masked(masked) => self.masked = masked,
            Setting::Guesser(guesser) => self.guesser = guesser,
            Setting::Roster(roster) => self.roster = roster,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            sound: false,
            ticks: false,
            players: Default::default(),
            tally: Tally::default(),
            masked: true,
            guesser: None,
            roster: Roster::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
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
