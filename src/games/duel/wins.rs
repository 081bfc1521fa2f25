//! Games won: by seat for the pair at the screen, and by name for the statistics.

use serde::{Deserialize, Serialize};

use super::{Seat, words};
use crate::{
    frame::Confirmation,
    games::{Request, Setting},
    i18n::{in_english, msgid, tr},
    input::Name,
};

/// Games won from each seat in any of the games for two, until someone clears them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub [u64; 2]);

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Adds a win, if a move has taken a game from having no winner to having one. It counts even
    /// if Statistics leaves the game out.
    pub(crate) fn after_move(
        mut self,
        before: Option<Seat>,
        after: Option<Seat>,
    ) -> Option<Request> {
        self.0[after.filter(|_| before.is_none())? as usize] += 1;
        Some(Request::Change(Setting::Tally(self)))
    }

    pub(crate) fn clearing() -> Confirmation {
        Confirmation::new(
            msgid!("Clear the games won?"),
            msgid!("Both players start again from nothing. Statistics keeps the wins."),
            msgid!("Clear"),
        )
    }

    pub(crate) fn without_win(mut self, seat: Seat) -> Self {
        self.0[seat as usize] = self.0[seat as usize].saturating_sub(1);
        self
    }
}

/// Games won under each name, the latest winner first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins(Vec<(Name, u64)>);

impl Wins {
    /// The name that a win is stored under. "Player 1" is in English, so that its wins outlast a
    /// change of language.
    pub(crate) fn name(names: &[Name; 2], seat: Seat) -> Name {
        Name::new(in_english(|| words::name(names, seat))).unwrap_or_default()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u64)> {
        self.0.iter().map(|(name, wins)| match name.or("") {
            "Player 1" => (tr("Player 1"), *wins),
            "Player 2" => (tr("Player 2"), *wins),
            name => (name, *wins),
        })
    }

    pub(crate) fn add(&mut self, name: &Name) {
        let index = self.0.iter().position(|entry| entry.0.is_like(name));
        let earlier = index.map_or(0, |index| self.0.remove(index).1);
        self.0.insert(0, (name.clone(), earlier + 1));
    }
}
