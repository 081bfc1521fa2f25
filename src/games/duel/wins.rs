//! Games won under each name, for the statistics.

use serde::{Deserialize, Serialize};

use super::{Seat, words};
use crate::{
    games::{Combine, Total},
    i18n::{in_english, tr},
    input::Name,
};

/// Games won under each name, the most first.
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

    fn count(&mut self, name: &Name, wins: u64, how: Combine) {
        match self.0.iter_mut().find(|entry| entry.0.is_like(name)) {
            Some(entry) => *entry = (name.max(&entry.0).clone(), how.counts(entry.1, wins)),
            None => self.0.push((name.clone(), wins)),
        }
        self.0.sort_by(|one, other| (other.1, &one.0).cmp(&(one.1, &other.0)));
    }
}

impl Total for Wins {
    type Outcome = Name;

    fn add(&mut self, winner: &Name) {
        self.count(winner, 1, Combine::Sum);
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        other.0.iter().for_each(|(name, wins)| self.count(name, *wins, how));
    }
}
