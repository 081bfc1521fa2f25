//! Changing a lesson, and the list of the teacher's latest.

use miniserde::json::Object;

use super::{
    deck::{Card, Deck, Layout, MOST_CARDS},
    setup::Setup,
};
use crate::{
    i18n::{joined, msgid},
    input::{InputError, Limit, Span},
    picture::{MAX_COUNT, MIN_COUNT},
    random::{Dealer, Seed, Stream},
    shell::{activity::Setup as _, json::Storable, params::Params, query::Query, setting::Setting},
};

pub const RECENT: Setting<Recent> =
    Setting { key: "lesson:setting:recent", default: Recent::default };
const RECENT_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Title(String),
    Numbers(String),
    /// For every card, and for those to come.
    Layout(Layout),
    Change(usize, Card),
    Swap(usize, usize),
    Remove(usize),
    /// So many cards, dealt by this seed from the least count to the most.
    Fill {
        cards: i64,
        least: i64,
        most: i64,
        seed: Seed,
    },
    CloseEnough(bool),
    Feedback(bool),
    ExtraVersions(u8),
    /// The lesson is about to be used, so that later edits make another.
    Keep,
    Clear,
}

impl Edit {
    pub const CARDS: Limit = Limit::new(msgid!("The number of cards"), 1, MOST_CARDS as i64);

    /// `layout` is for new cards.
    pub(super) fn applied(&self, setup: &Setup, layout: Layout) -> Result<Setup, InputError> {
        let mut next = setup.clone();
        let cards = &mut next.deck.cards;
        match *self {
            Self::Title(ref title) => next.deck = setup.deck.titled(title)?,
            Self::Numbers(ref numbers) => next.deck = setup.deck.counted(numbers, layout)?,
            Self::Layout(layout) => cards.iter_mut().for_each(|card| card.layout = layout),
            Self::Change(place, card) if place < cards.len() => cards[place] = card,
            Self::Swap(one, other) if one.max(other) < cards.len() => cards.swap(one, other),
            Self::Remove(place) if place < cards.len() => _ = cards.remove(place),
            Self::Fill { cards, least, most, ref seed } => {
                let counts = dealt(Self::CARDS.check(cards)?, least, most, seed)?;
                next.deck = setup.deck.counted(&joined(counts, " "), layout)?;
            }
            Self::CloseEnough(close_enough) => next.close_enough = close_enough,
            Self::Feedback(feedback) => next.feedback = feedback,
            Self::ExtraVersions(extra) => next.extra_versions = extra.min(3),
            Self::Clear => next = Setup::default(),
            _ => {}
        }
        Ok(next)
    }
}

/// No count comes twice until each has come once.
fn dealt(cards: i64, least: i64, most: i64, seed: &Seed) -> Result<Vec<i32>, InputError> {
    let span = Span::ordered(MIN_COUNT.check(least)?, MAX_COUNT.check(most)?)?;
    let (mut dealer, mut left) = (Dealer::new(seed.key(), Stream::RandomCards, 0), Vec::new());
    let next = |_| {
        if left.is_empty() {
            left.extend(span.min()..=span.max());
        }
        left.swap_remove(dealer.below(left.len() as u32) as usize)
    };
    Ok((0..cards).map(next).collect())
}

/// The latest first, each with whether it has been used. A draft gives way to its next edit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(Vec<(Deck, bool)>);

impl Recent {
    pub fn decks(&self) -> impl Iterator<Item = &Deck> {
        self.0.iter().map(|entry| &entry.0)
    }

    /// With `deck` first, in place of the draft that it was edited from.
    pub(super) fn noting(mut self, deck: &Deck, is_used: bool, draft: Option<&Deck>) -> Self {
        let was_used = self.0.contains(&(deck.clone(), true));
        self.0.retain(|(other, is_used)| other != deck && (*is_used || Some(other) != draft));
        if !deck.cards.is_empty() {
            self.0.insert(0, (deck.clone(), is_used || was_used));
        }
        self.0.truncate(RECENT_KEPT);
        self
    }
}

impl Storable for Recent {
    type Form = Vec<(Object, bool)>;

    fn stored(&self) -> Self::Form {
        let stored = |(deck, is_used): &(Deck, bool)| {
            let mut params = Params::default();
            Setup { deck: deck.clone(), ..Setup::default() }.write(&mut params);
            (params.stored(), *is_used)
        };
        self.0.iter().map(stored).collect()
    }

    fn restored(form: Self::Form) -> Option<Self> {
        let entry = |(values, is_used): &(Object, bool)| {
            Some((Setup::read(&Query::stored(values)?).ok()?.deck, *is_used))
        };
        form.iter().take(RECENT_KEPT).map(entry).collect::<Option<_>>().map(Self)
    }
}
