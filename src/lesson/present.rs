//! Showing the cards to a room.

use super::deck::Deck;
use crate::{
    i18n::{phrase, sentences, tr},
    picture::{
        NumberTalk, Picture, TalkAction,
        words::{answer, spoken_flash},
    },
    random::Seed,
};

/// For a card that has no flash time of its own.
const USUAL_FLASH_MS: u16 = 3_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Flash,
    /// The flash is over.
    Cover,
    Reveal,
    Next,
    Back,
    Talk(TalkAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Presentation {
    pub(super) place: usize,
    /// How often this card has been flashed.
    pub(super) flashes: u32,
    is_flashing: bool,
    pub(super) is_revealed: bool,
    talk: NumberTalk,
}

/// All that the page may know. The count has no field here until the reveal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub place: usize,
    pub cards: usize,
    /// `None` while it is covered.
    pub picture: Option<Picture>,
    pub is_flashing: bool,
    pub total: Option<usize>,
    pub talk: NumberTalk,
    /// What a clicker's forward button does.
    pub usual_step: Step,
}

impl Presentation {
    /// A card with no flash time shows from the start.
    pub(super) fn at(place: usize, deck: &Deck) -> Option<Self> {
        let talk = NumberTalk {
            is_held: deck.cards.get(place)?.layout.flash_ms().is_none(),
            ..NumberTalk::default()
        };
        Some(Self { place, flashes: 0, is_flashing: false, is_revealed: false, talk })
    }

    /// A step past either end stays where it is.
    pub(super) fn after(&self, step: Step, deck: &Deck) -> Self {
        let mut next = self.clone();
        match step {
            Step::Flash => {
                (next.flashes, next.is_flashing) = (self.flashes.saturating_add(1), true);
                (next.is_revealed, next.talk.is_held) = (false, false);
            }
            Step::Cover => next.is_flashing = false,
            Step::Reveal => (next.is_flashing, next.is_revealed) = (false, true),
            Step::Next => return Self::at(self.place + 1, deck).unwrap_or(next),
            Step::Back => {
                return self
                    .place
                    .checked_sub(1)
                    .and_then(|place| Self::at(place, deck))
                    .unwrap_or(next);
            }
            Step::Talk(action) => {
                // Regrouping or colouring a picture keeps it showing.
                next.talk.is_held = true;
                next.talk = next.talk.after(action, deck.cards[self.place].count().into());
                next.is_flashing = false;
            }
        }
        next
    }

    pub(super) fn flash_ms(&self, deck: &Deck) -> Option<u16> {
        self.is_flashing.then(|| deck.cards[self.place].layout.flash_ms().unwrap_or(USUAL_FLASH_MS))
    }

    pub(super) fn slide(&self, deck: &Deck, seed: &Seed) -> Slide {
        let card = deck.cards[self.place];
        let picture = || self.talk.regrouped(card.picture(seed, self.place));
        Slide {
            place: self.place,
            cards: deck.cards.len(),
            picture: (self.is_flashing || self.is_revealed || self.talk.is_held).then(picture),
            is_flashing: self.is_flashing,
            total: self.is_revealed.then_some(card.count().into()),
            talk: self.talk.clone(),
            usual_step: match self {
                Self { is_revealed: true, .. } => Step::Next,
                Self { flashes: 0, talk: NumberTalk { is_held: false, .. }, .. } => Step::Flash,
                _ => Step::Reveal,
            },
        }
    }
}

impl Slide {
    pub fn position(&self) -> String {
        position(self.place, self.cards)
    }

    /// With `ticks`, a flash's groups are not spoken.
    pub(super) fn announcement(&self, ticks: bool) -> String {
        let state = match (&self.picture, self.total) {
            (_, Some(total)) => answer(total as i32),
            (Some(picture), _) if self.is_flashing && !ticks => spoken_flash(picture),
            (Some(_), _) => tr("How many?").into(),
            (None, _) => tr("The asterisks are covered.").into(),
        };
        sentences(
            [phrase!("{position}.", position = self.position()), state]
                .into_iter()
                .chain(self.talk.announcement()),
        )
    }
}

pub(super) fn position(place: usize, cards: usize) -> String {
    phrase!("Card {number} of {cards}", number = place + 1, cards)
}
