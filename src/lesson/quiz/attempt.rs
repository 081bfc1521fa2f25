//! One pupil's way through a quiz's cards.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{phrase, tr},
    input::{Message, Name, whole_number},
    lesson::{AttemptId, Card, QuizResult, Setup},
    picture::Look,
    random::hash,
};

pub const LARGEST_ANSWER: i64 = 999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizAction {
    Start(Pupil),
    /// Shows the card, or shows it once more if its flash was cut short.
    Ready,
    /// The flash is over.
    Cover,
    /// The flash is cut short.
    Interrupt,
    Answer(String),
    /// Moves on after the feedback on an answer.
    Next,
}

/// Whose attempt it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    pub name: Name,
    /// The number of this attempt, among those of this name on this device.
    pub attempt: u64,
    /// What an earlier release stored or copied has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<AttemptId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Welcome,
    Waiting,
    Showing,
    Covered,
    Marked,
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Attempt {
    pub(super) pupil: Pupil,
    pub(super) answers: Vec<i64>,
    pub(super) phase: Phase,
    /// At the card that is still to be answered.
    pub(super) look: Look,
    /// The indexes of the answers that came after a second look.
    pub(super) second_looks: Vec<usize>,
    /// How many answers it had when it was last set aside.
    pub(super) withheld: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    name: Name,
    attempts: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<AttemptId>,
    answers: Vec<i64>,
    since: i64,
    #[serde(default, skip_serializing_if = "Look::is_first")]
    look: Look,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    second_looks: Vec<usize>,
    #[serde(default)]
    withheld: usize,
}

pub(super) enum Refusal {
    NotAnAnswer,
    NotNow,
}

impl Pupil {
    /// The same for every copy of one attempt, however far it has got.
    pub(crate) fn attempt_id(&self, setup: &Setup) -> u64 {
        let id = self.id.as_ref().map_or("", AttemptId::as_str);
        hash(&format!("{} {id} {} {}", setup.quiz_id(), self.attempt, self.name.or("")))
    }
}

impl Attempt {
    pub(super) fn after(&self, action: &QuizAction, setup: &Setup) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (action, self.phase) {
            (QuizAction::Start(pupil), Phase::Welcome) => {
                (next.pupil, next.phase) = (pupil.clone(), self.next_card(setup));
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
                next.answers.push(answer.ok_or(Refusal::NotAnAnswer)?);
                next.second_looks.extend((self.look == Look::Second).then_some(self.answers.len()));
                next.look = Look::First;
                next.phase = if setup.feedback { Phase::Marked } else { next.next_card(setup) };
            }
            (QuizAction::Next, Phase::Marked) => next.phase = self.next_card(setup),
            _ => return Err(Refusal::NotNow),
        }
        Ok(next)
    }

    /// The same, for an action that may not apply.
    fn after_any(self, action: QuizAction, setup: &Setup) -> Self {
        self.after(&action, setup).unwrap_or(self)
    }

    /// Whoever takes it up must find neither a flash nor an answer showing.
    pub(super) fn put_away(self, setup: &Setup) -> Self {
        let left = self.after_any(QuizAction::Interrupt, setup).after_any(QuizAction::Next, setup);
        Self { withheld: left.answers.len(), ..left }
    }

    /// With the answers so far.
    pub(super) fn result(&self, setup: &Setup) -> QuizResult {
        let Self { pupil, answers, second_looks, .. } = self.clone();
        QuizResult { pupil, answers, close_enough: setup.close_enough, second_looks }
    }

    fn card(&self, setup: &Setup) -> Option<Card> {
        setup.deck.cards.get(self.answers.len()).copied()
    }

    /// Whether every card has an answer, even if the last one's feedback is still showing.
    pub(super) fn is_complete(&self, setup: &Setup) -> bool {
        self.card(setup).is_none()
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
    fn since(&self, setup: &Setup) -> i64 {
        let has_looked = self.phase == Phase::Covered || self.flash_ms(setup).is_some();
        i64::from(!matches!(self.phase, Phase::Welcome | Phase::Marked)) + i64::from(has_looked)
    }

    pub(super) fn save(&self, setup: &Setup) -> Saved {
        Saved {
            name: self.pupil.name.clone(),
            attempts: self.pupil.attempt,
            id: self.pupil.id.clone(),
            answers: self.answers.clone(),
            since: self.since(setup),
            look: self.look.left(self.flash_ms(setup).is_some()),
            second_looks: self.second_looks.clone(),
            withheld: self.withheld,
        }
    }

    /// Replays it through the reducer.
    pub(super) fn restore(saved: &Saved, setup: &Setup) -> Option<Self> {
        let pupil =
            Pupil { name: saved.name.clone(), attempt: saved.attempts, id: saved.id.clone() };
        if saved.answers.is_empty() && saved.since == 0 {
            return Some(Self { pupil, ..Self::default() });
        }
        let mut attempt = Self::default().after(&QuizAction::Start(pupil), setup).ok()?;
        for answer in &saved.answers {
            let looked =
                attempt.after_any(QuizAction::Next, setup).after_any(QuizAction::Ready, setup);
            attempt = looked.after(&QuizAction::Answer(answer.to_string()), setup).ok()?;
        }
        let moves = [(1, QuizAction::Next), (2, QuizAction::Ready), (2, QuizAction::Cover)];
        for (_, action) in moves.into_iter().filter(|each| saved.since >= each.0) {
            attempt = attempt.after_any(action, setup);
        }
        (attempt.since(setup) == saved.since).then(|| Self {
            look: saved.look,
            second_looks: saved.second_looks.clone(),
            withheld: saved.withheld,
            ..attempt
        })
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal)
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
