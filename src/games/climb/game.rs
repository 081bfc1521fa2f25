//! The state and the reducer. A seed is one climb.

use std::fmt;

use crate::{
    games::{Next, Record, Request},
    i18n::tr,
    question::{Level, Question, QuestionKind, Streams, Turn},
    random::{Seed, Stream},
};

const STREAMS: Streams = Streams { questions: Stream(19), scatters: Stream(20) };
/// This many end a climb.
pub const MISSES: usize = 3;
/// It takes a grown-up a minute or two to reach the levels where they miss.
const STEPS_PER_LEVEL: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Begins this climb, or after one that is over, a new one.
    Start,
    /// The flash is over.
    Cover,
    /// The page can no longer be seen, which cuts a flash short or pauses the climb.
    Interrupt,
    LookAgain,
    /// An index into the choices.
    Answer(usize),
    /// Whether to wait after the next right answer, or after the one that shows.
    Pause(bool),
    /// The next question, or the result after the last miss.
    Next,
    /// Stops between two questions, with the height so far.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotNow;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    /// `None` before "Start".
    pub(super) climb: Option<Climb>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Climb {
    /// Whether it was a replay at the start, and the best from before its end.
    pub record: Record,
    pub picks: Vec<usize>,
    /// Whether each pick was right.
    pub marks: Vec<bool>,
    /// The right answers.
    pub height: u32,
    /// Of the fields that were compared rightly, the two that were nearest in proportion. Until
    /// there are any, it is the last right answer and the choice next to it. The smaller is first.
    pub closest: Option<(QuestionKind, [i32; 2])>,
    pub turn: Turn,
    pub is_paused: bool,
    /// The result shows.
    pub is_over: bool,
}

impl Game {
    pub fn reduce(
        &self,
        action: Action,
        record: Record,
        seed: &Seed,
    ) -> Result<Next<Self>, NotNow> {
        let mut next = self.clone();
        match (action, &mut next.climb) {
            (Action::Start, None) => next.climb = Some(Climb::new(record, seed)),
            (Action::Start, _) if self.result().is_some() => {
                return Ok(Next { state: next, request: Some(Request::NewSeed) });
            }
            (_, Some(climb)) => {
                // Another climb may have set a new best since this one began.
                if self.result().is_none() {
                    climb.record.best = record.best;
                }
                climb.act(action, seed).ok_or(NotNow)?
            }
            (_, None) => return Err(NotNow),
        }
        Ok(next.into())
    }

    /// The height, from the moment that it is final.
    pub(crate) fn result(&self) -> Option<u32> {
        let climb = self.climb.as_ref()?;
        (climb.is_over || climb.misses_left() == 0).then_some(climb.height)
    }
}

/// The question at this place in the climb, for someone at this height. It is showing already.
fn turn_at(place: usize, height: u32, seed: &Seed) -> Turn {
    let level = Level::numbered(Level::FIRST_FLASHED + height / STEPS_PER_LEVEL);
    let mut turn = Turn::new(Question::dealt(&level, seed, STREAMS, place as u64));
    turn.show();
    turn
}

impl Climb {
    pub fn new(record: Record, seed: &Seed) -> Self {
        Self {
            record,
            picks: Vec::new(),
            marks: Vec::new(),
            height: 0,
            closest: None,
            turn: turn_at(0, 0, seed),
            is_paused: false,
            is_over: false,
        }
    }

    /// `None` if the action does not belong to this moment.
    pub fn act(&mut self, action: Action, seed: &Seed) -> Option<()> {
        let is_answered = self.turn.is_answered();
        match action {
            _ if self.is_over => return None,
            Action::Cover => self.turn.cover()?,
            Action::Interrupt if self.goes_on_by_itself() => self.is_paused = true,
            Action::Interrupt => self.turn.interrupt()?,
            Action::LookAgain => self.turn.show()?,
            Action::Answer(pick) => {
                if self.turn.answer(pick)? {
                    self.step_up();
                }
                self.picks.push(pick);
                self.marks.push(self.turn.is_answered_rightly());
            }
            Action::Pause(is_paused) => self.is_paused = is_paused,
            Action::Next if is_answered && self.misses_left() > 0 => {
                (self.turn, self.is_paused) = (turn_at(self.picks.len(), self.height, seed), false);
            }
            Action::Next | Action::End if is_answered => {
                (self.is_over, self.is_paused) = (true, false)
            }
            _ => return None,
        }
        Some(())
    }

    fn step_up(&mut self) {
        self.height += 1;
        let Question { kind, choices, answer, .. } = &self.turn.question;
        let lower = answer.saturating_sub(1);
        let (one, other) = (choices[lower], choices[lower + 1]);
        let [fewer, more] = [one.min(other), one.max(other)];
        let is_closer = match self.closest {
            Some((QuestionKind::More, [least, most])) => {
                *kind == QuestionKind::More && more * least <= most * fewer
            }
            _ => true,
        };
        if is_closer {
            self.closest = Some((*kind, [fewer, more]));
        }
    }

    pub fn misses_left(&self) -> usize {
        MISSES - (self.picks.len() - self.height as usize)
    }

    /// A right answer shows, and nothing holds the next question back.
    pub fn goes_on_by_itself(&self) -> bool {
        self.turn.is_answered_rightly() && !self.is_paused && !self.is_over
    }
}

impl fmt::Display for NotNow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(tr("That cannot be done at this point in the game."))
    }
}
