//! What a quiz shows, says and sounds like.

use std::ops::Range;

use super::attempt::{Attempt, Phase};
use crate::{
    i18n::{phrase, plural, sentences, tr},
    input::Name,
    lesson::{Marked, QuizCode, ResultCard, Setup, Task, present::position, results},
    picture::{
        Look, Picture,
        words::{answer, spoken_flash},
    },
    random::Seed,
    sound::{Sound, Tone},
    timer::Timer,
};

/// How much of a finished attempt shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Disclosure {
    /// The name, the score and the ticks, as they first appear.
    #[default]
    Ticks,
    Answers,
    Covered,
    /// It may be the next pupil who has uncovered it, so the answers are no longer offered.
    TicksOnly,
}

/// All that the page may know. An answer has no field here until it has been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizView {
    Welcome {
        name: Name,
        cards: usize,
    },
    Waiting(Turn),
    /// The picture is gone once its flash is over.
    Asking {
        turn: Turn,
        picture: Option<Picture>,
        is_flashing: bool,
        look: Look,
    },
    /// After a miss, the `counted` marks show their numbers.
    Marked {
        turn: Turn,
        picture: Picture,
        counted: Range<usize>,
        is_right: bool,
        feedback: String,
        sentence: Option<String>,
    },
    Done(ResultCard, Disclosure),
}

/// Who is answering which card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub name: Name,
    pub position: String,
    pub question: String,
}

impl Attempt {
    pub(super) fn view(&self, setup: &Setup, seed: &Seed, disclosure: Disclosure) -> QuizView {
        let cards = &setup.deck.cards;
        let (name, look) = (self.pupil.name.clone(), self.look);
        let place = self.answers.len() - usize::from(self.phase == Phase::Marked);
        let turn = |name| Turn {
            name,
            position: position(place, cards.len()),
            question: cards[place].task.question(),
        };
        match self.phase {
            Phase::Welcome => QuizView::Welcome { name, cards: cards.len() },
            Phase::Waiting => QuizView::Waiting(turn(name)),
            Phase::Showing | Phase::Covered => QuizView::Asking {
                turn: turn(name),
                picture: (self.phase == Phase::Showing).then(|| cards[place].picture(seed, place)),
                is_flashing: self.flash_ms(setup).is_some(),
                look,
            },
            Phase::Marked => {
                let task = cards[place].task;
                let is_right = Marked::of(self.answers[place], task, setup.close_enough).is_right;
                let verdict = if is_right { tr("Yes!") } else { tr("Let’s look.") };
                QuizView::Marked {
                    turn: turn(name),
                    picture: cards[place].revealed_picture(seed, place),
                    counted: if is_right { 0..0 } else { answering_marks(task) },
                    is_right,
                    feedback: sentences([verdict.into(), answer(task.answer().into())]),
                    sentence: task.sentence(),
                }
            }
            Phase::Done => {
                let card = ResultCard {
                    pupil: self.pupil.clone(),
                    answers: self.result(setup).marked(&setup.deck),
                    second_looks: self.second_looks.clone(),
                    withheld: self.withheld,
                    code: QuizCode::of(setup, seed),
                    link: results::address(setup, &self.result(setup)),
                };
                QuizView::Done(card, disclosure)
            }
        }
    }
}

/// The indexes of the marks that the question is about.
fn answering_marks(task: Task) -> Range<usize> {
    usize::from(task.whole() - task.answer())..task.whole().into()
}

impl QuizView {
    pub(super) fn sound(self, flash: Option<Timer>) -> Sound {
        match self {
            // The question is spoken as its card appears, and not again when that is covered.
            Self::Asking { turn, picture: Some(picture), .. } => {
                let ticks = flash.map(|flash| Sound::of_flash(&[&picture], flash));
                Sound { speech: turn.question, ..ticks.unwrap_or_default() }
            }
            Self::Marked { is_right, feedback, .. } => {
                Sound::new(if is_right { Tone::Right } else { Tone::Gentle }, feedback)
            }
            _ => Sound::default(),
        }
    }

    /// With `ticks`, a flash's groups are not spoken.
    pub(super) fn announcement(&self, ticks: bool) -> String {
        let at = |turn: &Turn| phrase!("{position}.", position = &turn.position);
        match self {
            &Self::Welcome { cards, .. } => {
                plural!("This quiz has {count} card.", "This quiz has {count} cards.", cards)
            }
            Self::Waiting(turn) => sentences([at(turn), tr("Press Ready to see it.").into()]),
            Self::Asking { turn, picture, is_flashing, look } => {
                let told = picture.as_ref().filter(|_| *is_flashing && !ticks).map(spoken_flash);
                let told = told.or(look.offer().map(String::from));
                sentences([at(turn)].into_iter().chain(told).chain([turn.question.clone()]))
            }
            Self::Marked { feedback, sentence, .. } => {
                sentences([feedback].into_iter().chain(sentence).cloned())
            }
            Self::Done(_, Disclosure::Covered) => tr("This quiz is finished.").into(),
            Self::Done(card, _) => sentences(
                [phrase!("{score}.", score = card.score())].into_iter().chain(card.looks_remark()),
            ),
        }
    }
}
