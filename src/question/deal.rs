//! Dealing a question. Saved games are replayed through this, so it is frozen.
//!
//! The choices are dealt first and the answer is picked among them, so its position gives no clue.

use std::{iter::successors, ops::Range};

use super::{Level, QuestionKind};
use crate::{
    picture::{Pattern, Picture},
    random::{Dealer, Seed, Stream},
};

const BOARD: (i32, i32) = (1000, 850);
/// The size of each of two pictures that stand side by side.
const HALF_BOARD: (i32, i32) = (700, 1100);

/// Each activity deals from its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Streams {
    pub(crate) questions: Stream,
    pub(crate) scatters: Stream,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    pub(crate) kind: QuestionKind,
    /// Lowest first. For "Which has more?", the two fields' counts, left first.
    pub(crate) choices: Vec<i32>,
    /// An index into the choices.
    pub(crate) answer: usize,
    /// The number of marks, for the kinds with one picture.
    pub(crate) count: i32,
    pub(crate) pattern: Option<Pattern>,
    pub(crate) flash_ms: Option<u32>,
    scatters: Stream,
    index: u64,
}

impl Question {
    pub(crate) fn dealt(level: &Level, seed: &Seed, streams: Streams, index: u64) -> Self {
        let dealer = &mut Dealer::new(seed.key(), streams.questions, index);
        let kind = dealer.pick(level.kinds);
        let (least, end) = (level.least, level.most + 1);
        let mut choices = match kind {
            QuestionKind::HowMany => {
                spaced(least..end, level.choices, dealer, &|number| number + level.gap)
            }
            QuestionKind::About => {
                let next = |fives| (fives * level.ratios.0 + 50) / 100;
                let fives = spaced(least / 5..level.most / 5 + 1, level.choices, dealer, &next);
                fives.into_iter().map(|fives| 5 * fives).collect()
            }
            // A lone mark has no spread to even out.
            QuestionKind::More => {
                let next = |number: i32| ((number * level.ratios.1 + 99) / 100).max(number + 1);
                spaced(least.max(2)..end, 2, dealer, &next)
            }
        };
        let answer = dealer.below(choices.len() as u32) as usize;
        if kind == QuestionKind::More && answer == 0 {
            choices.reverse();
        }
        let leeway = if kind == QuestionKind::About { (choices[1] - choices[0]) / 6 } else { 0 };
        let count = choices[answer] + dealer.between(-leeway, leeway);
        let pattern =
            if kind == QuestionKind::HowMany { dealer.pick(level.patterns) } else { None };
        Self {
            kind,
            choices,
            answer,
            count,
            pattern,
            flash_ms: level.flash_ms,
            scatters: streams.scatters,
            index,
        }
    }

    pub(crate) fn counts(&self) -> Vec<i32> {
        if self.kind == QuestionKind::More { self.choices.clone() } else { vec![self.count] }
    }

    /// The fields as they are first seen.
    pub(crate) fn pictures(&self, seed: &Seed) -> Vec<Picture> {
        let dealer = &mut Dealer::new(seed.key(), self.scatters, self.index);
        match (self.kind, self.pattern) {
            (QuestionKind::More, _) => self.two_clouds(dealer),
            (_, Some(pattern)) => vec![Picture::arranged(pattern, self.count).on_board(450, 300)],
            _ => vec![self.one_cloud(dealer)],
        }
    }

    /// A larger count must show in the area or in the density. Each carries half of the difference,
    /// and a random zoom masks both, so that neither is a usable shortcut.
    fn one_cloud(&self, dealer: &mut Dealer) -> Picture {
        let most = self.choices.last().copied().unwrap_or(self.count).max(self.count);
        let share =
            (i64::from(self.count) * 1_000_000_000_000 / i64::from(most)).isqrt().isqrt() as i32;
        let zoom = (0..dealer.between(0, 32)).fold(share, |zoom, _| zoom * 975 / 1000);
        cloud(self.count, BOARD, zoom, dealer)
    }

    /// Half of the time the fuller field is wider, inkier and sparser, and half of the time it is
    /// none of those.
    fn two_clouds(&self, dealer: &mut Dealer) -> Vec<Picture> {
        const MARGIN: i32 = 860;
        let (more, fewer) = (self.choices[self.answer], self.choices[1 - self.answer]);
        let (zoom_more, zoom_fewer) = match dealer.below(2) {
            0 => (1000, (fewer * 1_000_000 / more).isqrt() * MARGIN / 1000),
            _ => (MARGIN, 1000),
        };
        let zoom = |count| if count == more { zoom_more } else { zoom_fewer };
        self.choices.iter().map(|&count| cloud(count, HALF_BOARD, zoom(count), dealer)).collect()
    }
}

/// `zoom` is in thousandths of the board's sides.
fn cloud(count: i32, (width, height): (i32, i32), zoom: i32, dealer: &mut Dealer) -> Picture {
    Picture::cloud(count, (width * zoom / 1000, height * zoom / 1000), dealer)
        .on_board(width, height)
}

/// Rising numbers within the range, each made from the last by `next`.
fn spaced(
    range: Range<i32>,
    many: i32,
    dealer: &mut Dealer,
    next: &dyn Fn(i32) -> i32,
) -> Vec<i32> {
    let from = |first| successors(Some(first), |&number| Some(next(number))).take(many as usize);
    let highest_first = range.clone().rfind(|&first| from(first).all(|number| number < range.end));
    from(dealer.between(range.start, highest_first.unwrap_or(range.start))).collect()
}
