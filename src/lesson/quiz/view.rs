//! A quiz on a device that pupils hand on.

use std::ops::Range;

use super::{
    Marked, Pupil, QuizCode, QuizResult, ResultCard, Setup, Task,
    attempt::{Attempt, Phase, Refusal, Saved},
    present::position,
};
use crate::{
    i18n::{phrase, plural, sentences, tr},
    input::Name,
    picture::{
        Look, Picture,
        words::{answer, spoken_flash},
    },
    random::Seed,
    timer::Timer,
};

/// How long a result stays up, in case its pupil walks away from it.
const RESULT_MS: u32 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizAction {
    Start(Pupil),
    /// Shows the card, or shows it once more if its flash was cut short.
    Ready,
    /// A flash is over, or a result has been up for long enough.
    Cover,
    /// The flash is cut short.
    Interrupt,
    Answer(String),
    /// Moves on after the feedback on an answer.
    Next,
    /// Adds the pupil's answers to their result.
    ShowAnswers,
    /// Brings a covered result back.
    ShowResult,
    TryAgain,
    NextPupil,
    /// Keeps an unfinished attempt for later, and welcomes the next pupil.
    SetAside,
    /// Carries on with the attempt at this index among those set aside.
    Resume(usize),
}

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Quiz {
    pub(super) attempt: Attempt,
    disclosure: Disclosure,
    set_aside: Vec<Attempt>,
}

/// All that the page may know. An answer has no field here until it has been given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizView {
    Welcome {
        name: Name,
        cards: usize,
        set_aside: Vec<Name>,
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

impl Quiz {
    pub(super) fn after(&self, action: &QuizAction, setup: &Setup) -> Result<Self, Refusal> {
        use Disclosure::*;
        use QuizAction::*;
        let mut next = self.clone();
        match (action, self.attempt.phase) {
            (ShowAnswers, Phase::Done) if self.disclosure == Ticks => next.disclosure = Answers,
            (ShowResult, Phase::Done) if self.disclosure == Covered => next.disclosure = TicksOnly,
            (Cover, Phase::Done) => next.disclosure = Covered,
            (TryAgain, Phase::Done) => {
                let pupil = Pupil { id: None, ..self.attempt.pupil.clone() };
                (next.attempt, next.disclosure) = (Attempt { pupil, ..Attempt::default() }, Ticks);
            }
            (NextPupil, Phase::Done) => (next.attempt, next.disclosure) = Default::default(),
            (SetAside, Phase::Waiting | Phase::Showing | Phase::Covered | Phase::Marked) => {
                // Whoever takes it up must find neither a flash nor an answer showing.
                let left = std::mem::take(&mut next.attempt)
                    .after_any(Interrupt, setup)
                    .after_any(Next, setup);
                next.set_aside.extend(Some(left).filter(|left| left.phase != Phase::Done));
            }
            (&Resume(index), Phase::Welcome) if index < self.set_aside.len() => {
                next.attempt = next.set_aside.remove(index);
            }
            _ => next.attempt = self.attempt.after(action, setup)?,
        }
        Ok(next)
    }

    pub(super) fn timer(&self, setup: &Setup) -> Option<Timer> {
        match (self.attempt.phase, self.disclosure) {
            (Phase::Done, Disclosure::Covered) => None,
            (Phase::Done, disclosure) => Some(Timer::new(RESULT_MS, disclosure as u64)),
            _ => Some(Timer::of_flash(
                self.attempt.flash_ms(setup)?.into(),
                self.attempt.answers.len() as u64,
            )),
        }
    }

    pub(super) fn holds_work(&self) -> bool {
        self.attempt.phase != Phase::Welcome || !self.set_aside.is_empty()
    }

    pub(super) fn result(&self, setup: &Setup) -> QuizResult {
        let Attempt { pupil, answers, .. } = self.attempt.clone();
        QuizResult { pupil, answers, close_enough: setup.close_enough }
    }

    pub(super) fn save(&self, setup: &Setup) -> Saved {
        let mut saved = self.attempt.save(setup);
        saved.set_aside = self.set_aside.iter().map(|attempt| attempt.save(setup)).collect();
        saved
    }

    /// A result comes back covered, since anyone may have opened it.
    pub(super) fn restore(saved: &Saved, setup: &Setup) -> Option<Self> {
        let attempt = Attempt::restore(saved, setup)?;
        let is_unfinished = |it: &Attempt| !matches!(it.phase, Phase::Welcome | Phase::Done);
        let set_aside =
            saved.set_aside.iter().map(|it| Attempt::restore(it, setup).filter(is_unfinished));
        Some(Self {
            disclosure: if attempt.phase == Phase::Done {
                Disclosure::Covered
            } else {
                Disclosure::Ticks
            },
            set_aside: set_aside.collect::<Option<_>>()?,
            attempt,
        })
    }

    pub(super) fn view(&self, setup: &Setup, seed: &Seed) -> QuizView {
        let (attempt, cards) = (&self.attempt, &setup.deck.cards);
        let (name, look) = (attempt.pupil.name.clone(), attempt.look);
        let place = attempt.answers.len() - usize::from(attempt.phase == Phase::Marked);
        let turn = |name| Turn {
            name,
            position: position(place, cards.len()),
            question: cards[place].task.question(),
        };
        match attempt.phase {
            Phase::Welcome => {
                let set_aside = self.set_aside.iter().map(|it| it.pupil.name.clone()).collect();
                QuizView::Welcome { name, cards: cards.len(), set_aside }
            }
            Phase::Waiting => QuizView::Waiting(turn(name)),
            Phase::Showing | Phase::Covered => QuizView::Asking {
                turn: turn(name),
                picture: (attempt.phase == Phase::Showing)
                    .then(|| cards[place].picture(seed, place)),
                is_flashing: attempt.flash_ms(setup).is_some(),
                look,
            },
            Phase::Marked => {
                let task = cards[place].task;
                let is_right =
                    Marked::of(attempt.answers[place], task, setup.close_enough).is_right;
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
                    pupil: attempt.pupil.clone(),
                    answers: self.result(setup).marked(&setup.deck),
                    second_looks: attempt.second_looks.clone(),
                    code: QuizCode::of(setup, seed),
                };
                QuizView::Done(card, self.disclosure)
            }
        }
    }
}

/// The indexes of the marks that the question is about.
fn answering_marks(task: Task) -> Range<usize> {
    usize::from(task.whole() - task.answer())..task.whole().into()
}

impl QuizView {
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
