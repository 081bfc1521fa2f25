//! A player's level in the family game, and how answers move it.

use crate::{i18n::msgid, input::Choice, question::LEVELS};

/// A level is this many points wide.
const LEVEL_POINTS: i32 = 20;
/// Points up for a right answer and down for a miss: in a player's first three games, and from then
/// on. They balance where about 7 answers in 9 are right, whoever plays.
const STEPS: [(i32, i32); 4] = [(18, 44), (16, 44), (10, 34), (5, 17)];
const SETTLING_ANSWERS: u8 = 24;
/// Up to this level a step up is short, so that a small child is not hurried on.
const GENTLE_LEVELS: u8 = 3;
/// No one falls further in one game.
const MOST_LEVELS_DROPPED: i32 = 3;

/// Where a new player begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Beginner,
    ToTen,
    ToHundred,
    GrownUp,
}

impl Choice for Start {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Beginner, "beginner", msgid!("Just starting")),
        (Self::ToTen, "ten", msgid!("Counts to 10")),
        (Self::ToHundred, "hundred", msgid!("Counts to 100")),
        (Self::GrownUp, "grown-up", msgid!("Grown-up")),
    ];
}

/// Points, of which each level spans twenty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub(super) points: i32,
    /// Counted up to `SETTLING_ANSWERS`, after which the steps stay small.
    pub(super) answers: u8,
}

impl Skill {
    const MOST_POINTS: i32 = LEVELS as i32 * LEVEL_POINTS - 1;

    pub fn starting(start: Start) -> Self {
        let level = [1, 4, 8, 11][start as usize];
        Self { points: (level - 1) * LEVEL_POINTS, answers: 0 }
    }

    /// The starting point that this is, until an answer or a parent moves it.
    pub fn start(self) -> Option<Start> {
        Start::all().find(|&start| Self::starting(start) == self)
    }

    pub(super) fn is_valid(self) -> bool {
        (0..=Self::MOST_POINTS).contains(&self.points) && self.answers <= SETTLING_ANSWERS
    }

    /// From 1 to [`LEVELS`].
    pub fn level(self) -> u8 {
        (self.points / LEVEL_POINTS + 1) as u8
    }

    pub(crate) fn after(self, is_right: bool) -> Self {
        let (up, down) = STEPS[usize::from(self.answers) / 8];
        let up = if self.level() <= GENTLE_LEVELS { up.min(LEVEL_POINTS / 2) } else { up };
        let step = if is_right { up } else { -down };
        Self { answers: SETTLING_ANSWERS.min(self.answers + 1), ..self.moved(step) }
    }

    /// For a skill that has just moved from `before`, in a game that began at `at_start`. A
    /// miss that is held back does not count towards settling, so a wrong start is still put right.
    pub(crate) fn with_limited_drop(self, before: Self, at_start: Self) -> Self {
        let level = i32::from(at_start.level()) - MOST_LEVELS_DROPPED;
        let lowest = ((level - 1) * LEVEL_POINTS).min(before.points);
        if self.points < lowest { Self { points: lowest, ..before } } else { self }
    }

    /// Moves up or down by `levels`, to the middle of the new level. For a parent's adjustment.
    pub fn shifted(self, levels: i32) -> Self {
        let level = (i32::from(self.level()) + levels).clamp(1, LEVELS.into());
        Self { points: level * LEVEL_POINTS - LEVEL_POINTS / 2, ..self }
    }

    fn moved(self, points: i32) -> Self {
        Self { points: (self.points + points).clamp(0, Self::MOST_POINTS), ..self }
    }
}
