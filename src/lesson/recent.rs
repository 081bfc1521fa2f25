//! The list of the teacher's latest lessons.

use serde::{Deserialize, Serialize};

use super::{Deck, Setup};
use crate::{
    activity::{Params, Query, Setup as _},
    json::{Invalid, Object},
};

const LESSONS_KEPT: usize = 20;

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecentLessons(Vec<Entry>);

/// It is stored as a pair: the lesson's link parameters, and `is_used`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Object, bool)", try_from = "(Object, bool)")]
struct Entry {
    deck: Deck,
    /// Until then it is a draft, which its next edit replaces.
    is_used: bool,
}

impl RecentLessons {
    pub fn decks(&self) -> impl Iterator<Item = &Deck> {
        self.0.iter().map(|entry| &entry.deck)
    }

    /// With `deck` first, in place of the draft that it was edited from. With no draft, `deck` is
    /// being used.
    pub(super) fn with(&self, deck: &Deck, draft: Option<&Deck>) -> Self {
        let is_used =
            draft.is_none() || self.0.iter().any(|entry| entry.is_used && entry.deck == *deck);
        let first = (!deck.cards.is_empty()).then(|| Entry { deck: deck.clone(), is_used });
        let stays =
            |entry: &&Entry| entry.deck != *deck && (entry.is_used || Some(&entry.deck) != draft);
        Self(
            first
                .into_iter()
                .chain(self.0.iter().filter(stays).cloned())
                .take(LESSONS_KEPT)
                .collect(),
        )
    }
}

impl From<Entry> for (Object, bool) {
    fn from(Entry { deck, is_used }: Entry) -> Self {
        let mut params = Params::default();
        Setup { deck, ..Setup::default() }.write(&mut params);
        (params.into_json(), is_used)
    }
}

impl TryFrom<(Object, bool)> for Entry {
    type Error = Invalid;

    fn try_from((params, is_used): (Object, bool)) -> Result<Self, Invalid> {
        let setup = Query::from_json(&params).and_then(|query| Setup::read(&query).ok());
        Ok(Self { deck: setup.ok_or(Invalid)?.deck, is_used })
    }
}
