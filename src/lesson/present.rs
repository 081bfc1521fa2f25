//! Showing the cards to a room.

use super::{Deck, Task, ready_made};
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
    /// Undoes a reveal, or else goes to the card before.
    Back,
    /// Shows the next question for the class, or none after the last.
    Ask,
    Talk(TalkAction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Presentation {
    /// One past the last card at the ending.
    place: usize,
    /// How often this card has been flashed.
    pub(super) flashes: u32,
    is_flashing: bool,
    is_revealed: bool,
    /// The index of the question for the class that is showing.
    asked: Option<usize>,
    /// One for each card, so that it keeps its colours.
    talks: Vec<NumberTalk>,
}

/// All that the page may know. The answer has no field here until the reveal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    pub place: usize,
    pub cards: usize,
    pub question: String,
    /// The card's task is not the plain count.
    pub has_parts: bool,
    /// `None` while it is covered.
    pub picture: Option<Picture>,
    pub has_flash: bool,
    pub is_flashing: bool,
    pub revealed: Option<Task>,
    /// A question for the class to talk about.
    pub asked: Option<&'static str>,
    pub talk: NumberTalk,
    /// What a clicker's forward button does.
    pub usual_step: Step,
}

impl Presentation {
    pub(super) fn at(place: usize, deck: &Deck) -> Option<Self> {
        let talks = vec![NumberTalk::default(); deck.cards.len()];
        (place < talks.len()).then(|| Self::arriving(place, talks, deck))
    }

    /// A card shows from the start if it has no flash time, or has been coloured.
    fn arriving(place: usize, mut talks: Vec<NumberTalk>, deck: &Deck) -> Self {
        if let Some((talk, card)) = talks.get_mut(place).zip(deck.cards.get(place)) {
            talk.is_held = card.layout.flash_ms().is_none() || talk.is_colouring();
            talk.regrouping = None;
        }
        Self { place, flashes: 0, is_flashing: false, is_revealed: false, asked: None, talks }
    }

    /// A step past either end stays where it is.
    pub(super) fn after(&self, step: Step, deck: &Deck) -> Self {
        let mut next = self.clone();
        match (step, deck.cards.get(self.place)) {
            (Step::Back, _) if self.is_revealed => next.is_revealed = false,
            (Step::Back, _) if self.place > 0 => {
                next = Self::arriving(self.place - 1, next.talks, deck)
            }
            (Step::Back, _) | (_, None) => {}
            (Step::Next, _) => next = Self::arriving(self.place + 1, next.talks, deck),
            (Step::Flash, _) => {
                (next.flashes, next.is_flashing) = (self.flashes.saturating_add(1), true);
                (next.is_revealed, next.talks[self.place].is_held) = (false, false);
            }
            (Step::Cover, _) => next.is_flashing = false,
            (Step::Reveal, _) => (next.is_flashing, next.is_revealed) = (false, true),
            (Step::Ask, _) => {
                let following = self.asked.map_or(0, |asked| asked + 1);
                next.asked = Some(following).filter(|&it| it < ready_made::questions(deck).len());
            }
            (Step::Talk(action), Some(card)) => {
                let marks = match card.task {
                    Task::Missing { part, .. } if !self.is_revealed => part,
                    task => task.whole(),
                };
                // Regrouping or colouring a picture keeps it showing.
                let talk = &mut next.talks[self.place];
                talk.is_held = true;
                *talk = talk.after(action, marks.into());
                next.is_flashing = false;
            }
        }
        next
    }

    /// Where the lesson's link opens next time: at the first card, once the last has been revealed.
    pub(super) fn place_to_resume(&self) -> usize {
        let is_finished = self.place + usize::from(self.is_revealed) >= self.talks.len();
        if is_finished { 0 } else { self.place }
    }

    pub(super) fn flash_ms(&self, deck: &Deck) -> Option<u16> {
        self.is_flashing.then(|| deck.cards[self.place].layout.flash_ms().unwrap_or(USUAL_FLASH_MS))
    }

    /// `None` at the ending.
    pub(super) fn slide(&self, deck: &Deck, seed: &Seed) -> Option<Slide> {
        let (card, talk) = (deck.cards.get(self.place)?, &self.talks[self.place]);
        let picture = || match self.is_revealed {
            true => talk.regrouped(card.revealed_picture(seed, self.place)),
            false => talk.regrouped(card.picture(seed, self.place)),
        };
        Some(Slide {
            place: self.place,
            cards: deck.cards.len(),
            question: card.task.question(),
            has_parts: card.task.parts().is_some(),
            picture: (self.is_flashing || self.is_revealed || talk.is_held).then(picture),
            has_flash: card.layout.flash_ms().is_some(),
            is_flashing: self.is_flashing,
            revealed: self.is_revealed.then_some(card.task),
            asked: self.asked.map(|asked| tr(ready_made::questions(deck)[asked])),
            talk: talk.clone(),
            usual_step: match self {
                Self { is_revealed: true, .. } => Step::Next,
                Self { flashes: 0, .. } if !talk.is_held => Step::Flash,
                _ => Step::Reveal,
            },
        })
    }
}

impl Slide {
    pub fn position(&self) -> String {
        position(self.place, self.cards)
    }

    /// How many marks there are, once that has been revealed.
    pub fn total(&self) -> Option<usize> {
        self.revealed.map(|task| task.whole().into())
    }

    /// With `ticks`, a flash's groups are not spoken.
    pub(super) fn announcement(&self, ticks: bool) -> String {
        let state = match (&self.picture, self.revealed) {
            (_, Some(task)) => solution(task),
            (Some(picture), _) if self.is_flashing && !ticks => {
                let question = self.has_parts.then(|| self.question.clone());
                sentences([spoken_flash(picture)].into_iter().chain(question))
            }
            (Some(_), _) => self.question.clone(),
            (None, _) => tr("The asterisks are covered.").into(),
        };
        sentences(
            [phrase!("{position}.", position = self.position()), state]
                .into_iter()
                .chain(self.talk.announcement())
                .chain(self.asked.map(String::from)),
        )
    }
}

pub(super) fn position(place: usize, cards: usize) -> String {
    phrase!("Card {number} of {cards}", number = place + 1, cards)
}

/// The answer, and the number sentence if there is one.
fn solution(task: Task) -> String {
    sentences([answer(task.answer().into())].into_iter().chain(task.sentence()))
}
