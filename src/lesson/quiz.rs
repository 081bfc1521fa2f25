//! A pupil answers each card.

use std::fmt;

use super::{
    deck::Card,
    present::position,
    result::{Marked, ResultCard},
    setup::Setup,
};
use crate::{
    i18n::{phrase, plural, sentences, tr},
    input::{InputError, Name, whole_number},
    json::one_more,
    picture::{Look, Picture, words::spoken_flash},
    random::Seed,
};

const LARGEST_ANSWER: i64 = 999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizAction {
    /// With the pupil's name, which may be blank.
    Start(String),
    /// Shows the card, or shows it once more if its flash was cut short.
    Ready,
    /// The flash is over.
    Cover,
    /// The flash is cut short.
    Interrupt,
    Answer(String),
    /// Moves on after the feedback on an answer.
    Next,
    TryAgain,
    NextPupil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Welcome,
    Waiting,
    Showing,
    Covered,
    Marked,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quiz {
    pub(super) name: Name,
    /// How many attempts have been started on this device.
    pub(super) attempts: i64,
    pub(super) answers: Vec<i64>,
    pub(super) phase: Phase,
    /// At the card that is still to be answered.
    pub(super) look: Look,
    /// The indexes of the answers that came after a second look.
    pub(super) second_looks: Vec<usize>,
}

/// All that the page may know. A count has no field here until it has been answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizView {
    Welcome {
        name: Name,
        cards: usize,
    },
    Waiting {
        position: String,
    },
    /// The picture is gone once its flash is over.
    Asking {
        position: String,
        picture: Option<Picture>,
        is_flashing: bool,
        look: Look,
    },
    Marked {
        position: String,
        picture: Picture,
        marked: Marked,
        count: u8,
    },
    Done(ResultCard),
}

enum Refusal {
    NotAnAnswer,
    NotNow,
}

impl Quiz {
    pub(super) fn new() -> Self {
        Self {
            name: Name::default(),
            attempts: 0,
            answers: Vec::new(),
            phase: Phase::Welcome,
            look: Look::First,
            second_looks: Vec::new(),
        }
    }

    pub(super) fn after(&self, action: &QuizAction, setup: &Setup) -> Result<Self, InputError> {
        let mut next = self.clone();
        match (action, self.phase) {
            (QuizAction::Start(name), Phase::Welcome) => {
                (next.name, next.attempts) = (Name::new(name)?, one_more(self.attempts));
                next.phase = next.next_card(setup);
            }
            (QuizAction::Ready, Phase::Waiting) => next.phase = Phase::Showing,
            (QuizAction::Ready, Phase::Covered) if self.look == Look::Interrupted => {
                (next.phase, next.look) = (Phase::Showing, Look::Second);
            }
            (QuizAction::Interrupt, _) if self.flash_ms(setup).is_some() => {
                (next.phase, next.look) = (Phase::Covered, self.look.left(true));
            }
            (QuizAction::Cover, _) if self.flash_ms(setup).is_some() => next.phase = Phase::Covered,
            (QuizAction::Answer(text), Phase::Showing | Phase::Covered) => {
                let answer =
                    whole_number(text).ok().filter(|answer| (0..=LARGEST_ANSWER).contains(answer));
                next.answers.push(answer.ok_or_else(|| InputError::new(Refusal::NotAnAnswer))?);
                next.second_looks.extend((self.look == Look::Second).then_some(self.answers.len()));
                next.look = Look::First;
                next.phase = if setup.feedback { Phase::Marked } else { next.next_card(setup) };
            }
            (QuizAction::Next, Phase::Marked) => next.phase = self.next_card(setup),
            (QuizAction::TryAgain, Phase::Done) => {
                next = Self { name: next.name, attempts: self.attempts, ..Self::new() }
            }
            (QuizAction::NextPupil, Phase::Done) => {
                next = Self { attempts: self.attempts, ..Self::new() }
            }
            _ => return Err(InputError::new(Refusal::NotNow)),
        }
        Ok(next)
    }

    fn card(&self, setup: &Setup) -> Option<Card> {
        setup.deck.cards.get(self.answers.len()).copied()
    }

    fn next_card(&self, setup: &Setup) -> Phase {
        match self.card(setup) {
            Some(card) if card.layout.flash_ms().is_some() => Phase::Waiting,
            Some(_) => Phase::Showing,
            None => Phase::Done,
        }
    }

    pub(super) fn flash_ms(&self, setup: &Setup) -> Option<u16> {
        self.card(setup).filter(|_| self.phase == Phase::Showing)?.layout.flash_ms()
    }

    /// The number of moves since the last answer. A flash in progress counts as over.
    pub(super) fn since(&self, setup: &Setup) -> i64 {
        let has_looked = self.phase == Phase::Covered || self.flash_ms(setup).is_some();
        i64::from(!matches!(self.phase, Phase::Welcome | Phase::Marked)) + i64::from(has_looked)
    }

    /// Replays an attempt through the reducer.
    pub(super) fn restore(
        name: Name,
        attempts: i64,
        answers: &[i64],
        since: i64,
        setup: &Setup,
    ) -> Option<Self> {
        if answers.is_empty() && since == 0 {
            return Some(Self { name, attempts, ..Self::new() });
        }
        let optional = |quiz: Self, action| quiz.after(&action, setup).unwrap_or(quiz);
        let mut quiz = Self {
            attempts,
            name,
            ..Self::new().after(&QuizAction::Start(String::new()), setup).ok()?
        };
        for answer in answers {
            let looked = optional(optional(quiz, QuizAction::Next), QuizAction::Ready);
            quiz = looked.after(&QuizAction::Answer(answer.to_string()), setup).ok()?;
        }
        let moves = [(1, QuizAction::Next), (2, QuizAction::Ready), (2, QuizAction::Cover)];
        let quiz = moves
            .into_iter()
            .filter(|each| since >= each.0)
            .map(|each| each.1)
            .fold(quiz, optional);
        (quiz.since(setup) == since).then_some(quiz)
    }

    pub(super) fn view(&self, setup: &Setup, seed: &Seed) -> QuizView {
        let cards = &setup.deck.cards;
        let place = self.answers.len() - usize::from(self.phase == Phase::Marked);
        let (position, picture) =
            (position(place, cards.len()), || cards[place].picture(seed, place));
        let marked = |(index, (card, &answer))| Marked {
            had_second_look: self.second_looks.contains(&index),
            ..Marked::of(answer, card, setup.close_enough)
        };
        let answers: Vec<_> = cards.iter().zip(&self.answers).enumerate().map(marked).collect();
        match self.phase {
            Phase::Welcome => QuizView::Welcome { name: self.name.clone(), cards: cards.len() },
            Phase::Waiting => QuizView::Waiting { position },
            Phase::Showing => QuizView::Asking {
                position,
                picture: Some(picture()),
                is_flashing: self.flash_ms(setup).is_some(),
                look: self.look,
            },
            Phase::Covered => {
                QuizView::Asking { position, picture: None, is_flashing: false, look: self.look }
            }
            Phase::Marked => QuizView::Marked {
                position,
                picture: picture(),
                marked: answers[place],
                count: cards[place].count(),
            },
            Phase::Done => QuizView::Done(ResultCard::new(
                self.name.clone(),
                answers,
                self.attempts,
                setup,
                seed,
            )),
        }
    }
}

impl QuizView {
    /// With `ticks`, a flash's groups are not spoken.
    pub(super) fn announcement(&self, ticks: bool) -> String {
        let at = |position: &String| phrase!("{position}.", position);
        match self {
            &Self::Welcome { cards, .. } => {
                plural!("This quiz has {count} card.", "This quiz has {count} cards.", cards)
            }
            Self::Waiting { position } => {
                sentences([at(position), tr("Press Ready to see it.").into()])
            }
            Self::Asking { position, picture, is_flashing, look } => {
                let told = picture.as_ref().filter(|_| *is_flashing && !ticks).map(spoken_flash);
                let told = told.or(look.offer().map(String::from));
                sentences([at(position)].into_iter().chain(told).chain([tr("How many?").into()]))
            }
            Self::Marked { marked, count, .. } => marked.feedback(*count),
            Self::Done(card) => sentences(
                [phrase!("{score}.", score = card.score())].into_iter().chain(card.looks_remark()),
            ),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAnAnswer => f.write_str(&phrase!(
                "Type a whole number from 0 to {most}.",
                most = LARGEST_ANSWER
            )),
            Self::NotNow => f.write_str(tr("That cannot be done at this point in the game.")),
        }
    }
}
