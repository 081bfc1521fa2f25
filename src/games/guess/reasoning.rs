//! Which numbers the clues leave possible, and binary search.

use std::cmp::Ordering;

use crate::{
    i18n::msgid,
    input::{Choice, Span},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    TooLow,
    Right,
    TooHigh,
}

impl Choice for Verdict {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        // Translators: the guess is below the hidden number. It does not mean “very low”.
        (Self::TooLow, "low", msgid!("too low")),
        (Self::Right, "right", msgid!("right")),
        // Translators: the guess is above the hidden number. It does not mean “very high”.
        (Self::TooHigh, "high", msgid!("too high")),
    ];
}

/// A guess and what was said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: i32,
    pub verdict: Verdict,
}

impl Clue {
    pub(super) fn about(secret: i32, guess: i32) -> Self {
        let verdict = match guess.cmp(&secret) {
            Ordering::Less => Verdict::TooLow,
            Ordering::Equal => Verdict::Right,
            Ordering::Greater => Verdict::TooHigh,
        };
        Self { guess, verdict }
    }

    fn narrow(self, possible: Span) -> Option<Span> {
        match self.verdict {
            Verdict::TooLow => possible.above(self.guess),
            Verdict::Right => Some(Span::of(self.guess, self.guess)),
            Verdict::TooHigh => possible.below(self.guess),
        }
    }
}

/// A clue and its effect on the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub clue: Clue,
    /// The numbers still possible after it. Only conflicting answers leave none.
    pub left: Option<Span>,
    /// The guess was already ruled out, so it could teach nothing.
    pub wasted: bool,
}

pub(super) fn steps(range: Span, clues: &[Clue]) -> Vec<Step> {
    let mut possible = Some(range);
    let step = |&clue: &Clue| {
        let wasted = !possible.is_some_and(|span| span.contains(clue.guess));
        possible = possible.and_then(|span| clue.narrow(span));
        Step { clue, left: possible, wasted }
    };
    clues.iter().map(step).collect()
}

pub(super) fn remaining(range: Span, clues: &[Clue]) -> Option<Span> {
    clues.iter().try_fold(range, |possible, clue| clue.narrow(possible))
}

/// How always guessing the middle finds `secret`, however many tries that takes.
pub fn halving(range: Span, secret: i32) -> Vec<Step> {
    let mut clues = Vec::new();
    while let Some(possible) = remaining(range, &clues).filter(|_| !is_found(&clues)) {
        clues.push(Clue::about(secret, possible.middle()));
    }
    steps(range, &clues)
}

/// The part of the range for a number line to show. It zooms in whenever what remains has become
/// too thin to see, and otherwise holds still so that the line can close in.
pub fn window(range: Span, steps: &[Step]) -> Span {
    const THINNEST_SHARE: u32 = 16;
    let misses = steps.iter().filter(|step| step.clue.verdict != Verdict::Right);
    misses.filter_map(|step| step.left).fold(range, |window, left| {
        let is_thin = left.size() < window.size() / THINNEST_SHARE;
        if is_thin { left.widened(left.size() / 2 + 2, range) } else { window }
    })
}

/// Whether the latest guess had been made before.
pub(super) fn is_repeat(steps: &[Step]) -> bool {
    let Some((last, earlier)) = steps.split_last() else { return false };
    earlier.iter().any(|step| step.clue == last.clue)
}

pub(super) fn is_found(clues: &[Clue]) -> bool {
    clues.last().is_some_and(|clue| clue.verdict == Verdict::Right)
}

/// The earlier answer that the last one contradicts. With none, it contradicts the range itself.
pub(super) fn contradicted(clues: &[Clue]) -> Option<usize> {
    let last = clues.last()?;
    clues.iter().rposition(|clue| clue.verdict != last.verdict)
}
