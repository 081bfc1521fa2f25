//! The changes that can be made to a lesson.

use super::{Card, Layout, MOST_CARDS, Setup, Task};
use crate::{
    i18n::msgid,
    input::{Limit, Message, Span},
    picture::{MAX_COUNT, MIN_COUNT},
    random::{Dealer, Seed, Stream},
};

const RANDOM_CARDS_STREAM: Stream = Stream(13);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Title(String),
    Numbers(String),
    /// Gives every card, and new ones, this layout's arrangement, unless its size was refused.
    Arrangement(Result<Layout, Message>),
    /// The same, and its size too.
    Size(Result<Layout, Message>),
    /// In milliseconds, for every card and new ones.
    Flash(Option<i64>),
    Change(usize, Card),
    Swap(usize, usize),
    Remove(usize),
    /// Replaces the cards with random counts from `least` to `most`.
    Fill {
        cards: i64,
        least: i64,
        most: i64,
        seed: Seed,
    },
    CloseEnough(bool),
    Feedback(bool),
    ExtraVersions(u8),
    Slips(bool),
    /// The focus has left a box, so the next key starts a new step of undo.
    EndTyping,
    Undo,
}

/// The editor's boxes, each of which can hold a text that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorBox {
    Numbers,
    Title,
    Size,
}

impl Edit {
    pub const CARDS: Limit = Limit::new(msgid!("The number of cards"), 1, MOST_CARDS as i64);

    /// Whether it is typing, or the end of it.
    pub(crate) fn is_from_a_box(&self) -> bool {
        self.typed().is_some() || *self == Self::EndTyping
    }

    /// The box that this edit comes from, with its text.
    pub(super) fn typed(&self) -> Option<(EditorBox, &str)> {
        match self {
            Self::Numbers(text) => Some((EditorBox::Numbers, text)),
            Self::Title(text) => Some((EditorBox::Title, text)),
            Self::Arrangement(_) | Self::Size(_) => Some((EditorBox::Size, "")),
            _ => None,
        }
    }

    /// A layout after this edit, which changes only what it names.
    pub(super) fn restyled(&self, layout: Layout) -> Result<Layout, Message> {
        match self {
            Self::Arrangement(other) => Ok(layout.rearranged_as(other.clone()?)),
            Self::Size(other) => Ok(layout.arranged_as(other.clone()?)),
            &Self::Flash(flash_ms) => layout.with_flash(flash_ms),
            _ => Ok(layout),
        }
    }

    /// `layout` is for new cards.
    pub(super) fn applied(&self, setup: &Setup, layout: Layout) -> Result<Setup, Message> {
        let mut next = setup.clone();
        let cards = &mut next.deck.cards;
        match *self {
            Self::Title(ref title) => next.deck = setup.deck.titled(title)?,
            Self::Numbers(ref numbers) => next.deck = setup.deck.typed(numbers, layout)?,
            Self::Arrangement(Err(ref refusal)) | Self::Size(Err(ref refusal)) => {
                return Err(refusal.clone());
            }
            Self::Arrangement(_) | Self::Size(_) | Self::Flash(_) => {
                for card in cards {
                    card.layout = self.restyled(card.layout)?;
                }
            }
            Self::Change(place, card) if place < cards.len() => cards[place] = card,
            Self::Swap(one, other) if one.max(other) < cards.len() => cards.swap(one, other),
            Self::Remove(place) if place < cards.len() => _ = cards.remove(place),
            Self::Fill { cards, least, most, ref seed } => {
                let tasks = dealt(Self::CARDS.check(cards)?, least, most, seed)?;
                next.deck = setup.deck.with_tasks(&tasks, layout);
            }
            Self::CloseEnough(close_enough) => next.close_enough = close_enough,
            Self::Feedback(feedback) => next.feedback = feedback,
            Self::ExtraVersions(extra) => next.extra_versions = extra.min(3),
            Self::Slips(slips) => next.slips = slips,
            _ => {}
        }
        // With other cards a ready-made lesson is the teacher's own, under the title that they saw.
        if next.deck.title == setup.deck.title && next.deck.title() != setup.deck.title() {
            next.deck.title = setup.deck.title().into();
        }
        Ok(Setup { deck: next.deck.descended_from(&setup.deck), ..next })
    }
}

/// No count comes twice until each has come once.
fn dealt(cards: i64, least: i64, most: i64, seed: &Seed) -> Result<Vec<Task>, Message> {
    let span = Span::ordered(MIN_COUNT.check(least)?, MAX_COUNT.check(most)?)?;
    let (mut dealer, mut left) = (Dealer::new(seed.key(), RANDOM_CARDS_STREAM, 0), Vec::new());
    let next = |_| {
        if left.is_empty() {
            left.extend(span.min()..=span.max());
        }
        Task::Count(left.swap_remove(dealer.below(left.len() as u32) as usize) as u8)
    };
    Ok((0..cards).map(next).collect())
}
