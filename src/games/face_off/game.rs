//! The state and the reducer.

use derive_more::Display;

use crate::{
    games::duel::{Score, Seat},
    i18n::tr,
    picture::CUE_MS,
    question::{
        Level, Question, QuestionKind,
        QuestionKind::{About, HowMany},
        Streams,
    },
    random::{Seed, Stream},
    timer::Timer,
};

const STREAMS: Streams = Streams { questions: Stream(22), scatters: Stream(23) };
pub const TARGET: u8 = 7;
pub(super) const LONGEST_HEAD_START: u8 = 5;
/// With three choices, pressing at random gives away two points for each that it wins.
const CHOICES: i32 = 3;
/// Climb's levels. A right answer is one up and a miss two down, so about two in three are right.
pub(super) const LEVELS: std::ops::RangeInclusive<u32> = 5..=13;
const FIRST_LEVEL: u32 = 6;
/// How long the truth shows. The slower player's press comes and goes within it.
const TRUTH_MS: u32 = 1_600;
/// How long a question waits for an answer, after its flash.
const PATIENCE_MS: u32 = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Begins the game, or goes on after a pause.
    Start,
    /// The timer has run out.
    Advance,
    Pause,
    Answer(Answer),
    Rematch,
    /// A rematch in which the loser starts a point ahead.
    EvenItOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub seat: Seat,
    /// An index into the choices.
    pub pick: usize,
    /// When it was pressed, from the moment that the marks showed.
    pub microseconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", tr("That cannot be done at this point in the game."))]
pub struct NotNow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Unstarted,
    Paused,
    /// The sign of where to look.
    Cue,
    Showing,
    Covered,
    /// Its point is not in the score until the truth has been shown.
    Answered(Answer),
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Of the question in play, or else of the last one.
    pub(super) deal: u64,
    pub(super) level: u32,
    pub(super) score: Score,
    pub(super) head_start: Score,
    pub(super) phase: Phase,
}

impl Game {
    pub fn new(deal: u64) -> Self {
        let level = FIRST_LEVEL;
        Self {
            deal,
            level,
            score: Score::default(),
            head_start: Score::default(),
            phase: Phase::Unstarted,
        }
    }

    /// An answer at any other time is ignored and not refused, since both players press every round.
    pub fn reduce(&self, action: Action, seed: &Seed) -> Result<Self, NotNow> {
        use Phase::*;
        let in_phase = |phase| Self { phase, ..self.clone() };
        Ok(match (action, self.phase) {
            (Action::Start, Unstarted | Paused) => self.next_question(),
            (Action::Advance, Cue) => in_phase(Showing),
            (Action::Advance, Showing) => in_phase(Covered),
            (Action::Advance, Covered) | (Action::Pause, Cue | Showing | Covered) => {
                in_phase(Paused)
            }
            (Action::Advance | Action::Pause, Answered(answer)) => {
                match self.scored(answer, seed) {
                    won if won.winner().is_some() => Self { phase: Won, ..won },
                    next if action == Action::Pause => Self { phase: Paused, ..next },
                    next => next.next_question(),
                }
            }
            (Action::Answer(answer), _) if self.takes(answer) => in_phase(Answered(answer)),
            (Action::Answer(_), _) => self.clone(),
            (Action::Rematch, Won) => self.rematch(self.next_head_start(false)),
            (Action::EvenItOut, Won) => self.rematch(self.next_head_start(true)),
            _ => return Err(NotNow),
        })
    }

    /// A browser can deliver two presses out of order, so an earlier one replaces a later. If they
    /// came at one instant, the seats take turns to be first.
    fn takes(&self, answer: Answer) -> bool {
        let order = |it: Answer| (it.microseconds, it.seat != Seat::starting(self.deal));
        answer.pick < CHOICES as usize
            && match self.phase {
                Phase::Showing | Phase::Covered => true,
                Phase::Answered(given) => order(answer) < order(given),
                _ => false,
            }
    }

    /// A question that was left by a pause has been seen, so it is never asked again.
    fn next_question(&self) -> Self {
        Self { deal: self.deal + 1, phase: Phase::Cue, ..self.clone() }
    }

    /// Climb's at this level, without "Which has more?", whose two choices would reward a guess.
    pub(super) fn question(&self, seed: &Seed) -> Question {
        let level = Level::numbered(self.level);
        let kinds: &[QuestionKind] = match [HowMany, About].map(|kind| level.kinds.contains(&kind))
        {
            [true, true] => &[HowMany, About],
            [true, false] => &[HowMany],
            [false, _] => &[About],
        };
        Question::dealt(&Level { kinds, choices: CHOICES, ..level }, seed, STREAMS, self.deal)
    }

    pub(super) fn scorer(&self, answer: Answer, seed: &Seed) -> Seat {
        if answer.pick == self.question(seed).answer { answer.seat } else { answer.seat.other() }
    }

    pub(super) fn scored(&self, answer: Answer, seed: &Seed) -> Self {
        let scorer = self.scorer(answer, seed);
        let level = if scorer == answer.seat { self.level + 1 } else { self.level - 2 };
        Self {
            score: self.score.after(Some(scorer)),
            level: level.clamp(*LEVELS.start(), *LEVELS.end()),
            ..self.clone()
        }
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        self.score.winner(TARGET)
    }

    /// Once a player has asked for it, theirs grows with each loss, until they win.
    pub(super) fn next_head_start(&self, is_asked_for: bool) -> Score {
        let (mut next, loser) =
            (Score::default(), self.winner().map_or(0, |winner| winner.other() as usize));
        let had = self.head_start.0[loser];
        if is_asked_for || had > 0 {
            next.0[loser] = (had + 1).min(LONGEST_HEAD_START);
        }
        next
    }

    fn rematch(&self, head_start: Score) -> Self {
        Self { score: head_start, head_start, ..Self::new(self.deal) }.next_question()
    }

    pub(super) fn wait(&self) -> Option<Timer> {
        let (milliseconds, step) = match self.phase {
            Phase::Unstarted | Phase::Paused | Phase::Won => return None,
            Phase::Cue => (CUE_MS, 0),
            Phase::Showing => (Level::numbered(self.level).flash_ms?, 1),
            Phase::Covered => (PATIENCE_MS, 2),
            Phase::Answered(_) => (TRUTH_MS, 3),
        };
        Some(Timer::new(milliseconds, 4 * self.deal + step))
    }
}
