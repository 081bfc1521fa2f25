//! Who plays: the names, the pair's tally and the family. Each is stored under its own key.

use super::{duel::Tally, family::Roster};
use crate::{
    frame,
    input::Name,
    json,
    storage::{Damage, Save},
};

const PLAYERS: &str = "asterisks:setting:players";
const TALLY: &str = "setting:tally";
const MASKED: &str = "asterisks:setting:masked";
const GUESSER: &str = "guess:setting:name";
const ROSTER: &str = "family:setting:players";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Players([Name; 2]),
    Tally(Tally),
    Masked(bool),
    Guesser(Option<Name>),
    Roster(Roster),
}

impl Settings {
    pub fn load(save: &mut Save) -> Self {
        Self {
            players: save.read(PLAYERS).unwrap_or_default(),
            tally: save.read(TALLY).unwrap_or_default(),
            masked: save.read(MASKED).unwrap_or(true),
            guesser: save.read(GUESSER).unwrap_or_default(),
            roster: save.read(ROSTER).unwrap_or_default(),
        }
    }

    pub(super) fn set(&mut self, setting: Setting, save: &mut Save) {
        save.has_work |= matches!(setting, Setting::Roster(_));
        match setting {
            Setting::Players(players) => self.players = save.keep(PLAYERS, players),
            Setting::Tally(tally) => self.tally = save.keep(TALLY, tally),
            Setting::Masked(masked) => self.masked = save.keep(MASKED, masked),
            Setting::Guesser(guesser) => self.guesser = save.keep(GUESSER, guesser),
            Setting::Roster(roster) => self.roster = save.keep(ROSTER, roster),
        }
    }
}

impl Setting {
    /// The outer `None` is for a key that is no setting's, and the inner for a text that is not valid.
    pub(super) fn read(key: &str, text: &str) -> Option<Option<Self>> {
        Some(match key {
            PLAYERS => json::from_text(text).map(Self::Players),
            TALLY => json::from_text(text).map(Self::Tally),
            MASKED => json::from_text(text).map(Self::Masked),
            GUESSER => json::from_text(text).map(Self::Guesser),
            ROSTER => json::from_text(text).map(Self::Roster),
            _ => return None,
        })
    }

    /// Whether it is for names or wins, and holds none.
    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Players(names) => names.iter().all(Name::is_blank),
            Self::Tally(tally) => tally.is_empty(),
            Self::Guesser(name) => name.as_ref().is_none_or(Name::is_blank),
            Self::Masked(_) | Self::Roster(_) => false,
        }
    }
}

pub(super) fn inspect(key: &str, text: &str) -> Option<Damage> {
    match Setting::read(key, text)? {
        None if key == ROSTER => Some(Roster::salvage(text)),
        setting => Damage::unless(setting.is_some(), frame::settings::NAME),
    }
}
