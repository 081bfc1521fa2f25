//! The levels, and how a player moves along them.

use QuestionKind::{About, HowMany, More};

use crate::{
    i18n::msgid,
    input::Choice,
    picture::Pattern::{self, Dice, Frames, Rows},
};

pub const LEVELS: u8 = LADDER.len() as u8;

/// A level is this many points wide.
const LEVEL_POINTS: i32 = 20;
/// Points up for a right answer and down for a miss: in a player's first three games, and from then
/// on. They balance where about 7 answers in 9 are right, whoever plays.
const STEPS: [(i32, i32); 4] = [(18, 44), (16, 44), (10, 34), (5, 17)];
const SETTLING_ANSWERS: u8 = 24;
/// Up to this level a step up is short, so that a small child is not hurried on.
const GENTLE_LEVELS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    HowMany,
    /// "Which has more?"
    More,
    /// "About how many?"
    About,
}

pub(super) struct Level {
    pub(super) least: i32,
    pub(super) most: i32,
    /// Without one, the marks stay and can be counted.
    pub(super) flash_ms: Option<u32>,
    pub(super) kinds: &'static [QuestionKind],
    /// For "How many?". `None` is a scatter.
    pub(super) patterns: &'static [Option<Pattern>],
    pub(super) choices: i32,
    /// Between the choices of "How many?".
    pub(super) gap: i32,
    /// In hundredths: between the choices of "About how many?", and the fields of "Which has more?".
    pub(super) ratios: (i32, i32),
}

const FEW: &[Option<Pattern>] = &[Some(Dice), Some(Rows(5))];
const ANY: &[Option<Pattern>] = &[Some(Dice), Some(Rows(5)), Some(Frames), None];
const GROUPED: &[Option<Pattern>] = &[Some(Dice), Some(Rows(5)), Some(Frames)];
const EXACT: &[QuestionKind] = &[HowMany, HowMany, More];
const MIXED: &[QuestionKind] = &[HowMany, More, About];
const ROUGH: &[QuestionKind] = &[More, About];

const FIRST: Level = Level {
    least: 1,
    most: 3,
    flash_ms: None,
    kinds: &[HowMany],
    patterns: FEW,
    choices: 2,
    gap: 1,
    ratios: (150, 200),
};
const COUNTING: Level = Level { kinds: EXACT, patterns: GROUPED, choices: 3, ..FIRST };
const GLANCING: Level = Level { flash_ms: Some(2000), ..COUNTING };
const ESTIMATING: Level = Level { kinds: ROUGH, ..GLANCING };

#[rustfmt::skip]
const LADDER: [Level; 14] = [
    FIRST,
    Level { most: 4, ..COUNTING },
    Level { most: 5, ..COUNTING },
    Level { most: 4, flash_ms: Some(2500), ..GLANCING },
    Level { least: 3, most: 5, patterns: ANY, ratios: (150, 166), ..GLANCING },
    Level { least: 3, most: 6, patterns: ANY, ratios: (150, 150), ..GLANCING },
    Level { least: 4, most: 10, gap: 2, ratios: (150, 145), ..GLANCING },
    Level { least: 6, most: 15, gap: 3, ratios: (150, 135), ..GLANCING },
    Level { least: 10, most: 20, gap: 4, ratios: (150, 128), ..GLANCING },
    Level { least: 20, most: 45, gap: 8, kinds: MIXED, ratios: (130, 122), flash_ms: Some(1800), ..GLANCING },
    Level { least: 25, most: 60, ratios: (125, 117), flash_ms: Some(1500), ..ESTIMATING },
    Level { least: 35, most: 90, ratios: (120, 113), flash_ms: Some(1200), ..ESTIMATING },
    Level { least: 60, most: 130, ratios: (117, 110), flash_ms: Some(1000), choices: 4, ..ESTIMATING },
    Level { least: 100, most: 180, ratios: (113, 107), flash_ms: Some(700), choices: 4, ..ESTIMATING },
];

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

/// Where a player stands on the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub(super) points: i32,
    /// Counted only while the player is settling.
    pub(super) answers: u8,
}

impl Skill {
    const MOST_POINTS: i32 = LEVELS as i32 * LEVEL_POINTS - 1;

    pub fn starting(start: Start) -> Self {
        let level = [1, 4, 8, 11][start as usize];
        Self { points: (level - 1) * LEVEL_POINTS, answers: 0 }
    }

    pub(super) fn checked(points: i64, answers: i64) -> Option<Self> {
        let skill = Self { points: points.try_into().ok()?, answers: answers.try_into().ok()? };
        ((0..=Self::MOST_POINTS).contains(&skill.points) && skill.answers <= SETTLING_ANSWERS)
            .then_some(skill)
    }

    /// From 1 to [`LEVELS`].
    pub fn level(self) -> u8 {
        (self.points / LEVEL_POINTS + 1) as u8
    }

    pub(super) fn level_rules(self) -> &'static Level {
        &LADDER[usize::from(self.level() - 1)]
    }

    pub(super) fn after(self, is_right: bool) -> Self {
        let (up, down) = STEPS[usize::from(self.answers) / 8];
        let up = if self.level() <= GENTLE_LEVELS { up.min(LEVEL_POINTS / 2) } else { up };
        let step = if is_right { up } else { -down };
        Self { answers: SETTLING_ANSWERS.min(self.answers + 1), ..self.moved(step) }
    }

    /// As a parent sets it: so many levels up, or down, to the middle of that level.
    pub fn shifted(self, levels: i32) -> Self {
        let level = (i32::from(self.level()) + levels).clamp(1, LEVELS.into());
        Self { points: level * LEVEL_POINTS - LEVEL_POINTS / 2, ..self }
    }

    fn moved(self, points: i32) -> Self {
        Self { points: (self.points + points).clamp(0, Self::MOST_POINTS), ..self }
    }
}
