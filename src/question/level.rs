//! What is asked at each level.

use QuestionKind::{About, HowMany, More};

use crate::picture::{
    Pattern,
    Pattern::{Dice, Frames, Rows},
};

/// The levels that a family player can have. Climb goes on past them.
pub const LEVELS: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    HowMany,
    /// "Which has more?"
    More,
    /// "About how many?"
    About,
}

#[derive(Clone, Copy)]
pub(crate) struct Level {
    pub(crate) least: i32,
    pub(crate) most: i32,
    /// With `None`, the marks stay and can be counted.
    pub(crate) flash_ms: Option<u32>,
    pub(crate) kinds: &'static [QuestionKind],
    /// For "How many?". `None` is a scatter.
    pub(crate) patterns: &'static [Option<Pattern>],
    pub(crate) choices: i32,
    /// The difference between the choices of "How many?".
    pub(crate) gap: i32,
    /// In hundredths: the ratio between the choices of "About how many?", and the fields of "Which has more?".
    pub(crate) ratios: (i32, i32),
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
const LADDER: [Level; LEVELS as usize] = [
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

impl Level {
    /// The first whose marks are flashed.
    pub(crate) const FIRST_FLASHED: u32 = 4;

    /// From 1. Past [`LEVELS`], each is a little narrower and quicker than the last, until two
    /// fields are one mark apart.
    pub(crate) fn numbered(number: u32) -> Self {
        let level = LADDER[number.min(LEVELS.into()) as usize - 1];
        let past = number.saturating_sub(LEVELS.into()).min(8);
        if past == 0 {
            return level;
        }
        Self {
            ratios: (level.ratios.0 - past as i32, level.ratios.1 - past as i32),
            flash_ms: level.flash_ms.map(|ms| ms - 25 * past),
            ..level
        }
    }
}
