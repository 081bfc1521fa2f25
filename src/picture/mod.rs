//! Pictures of an amount. Whole numbers only, so that every device draws the same.

mod blocks;
mod cloud;
mod talk;

pub use talk::{MOST_WAYS, Talk, TalkAction, Way};

use crate::i18n::{list, phrase, tr};

/// The room for one asterisk of the usual size.
const CELL: i32 = 100;

/// One asterisk: its centre, its width and how many degrees it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub x: i32,
    pub y: i32,
    pub size: i32,
    pub turn: i32,
}

/// A group's edge, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub edge: Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    TenFrame,
    Die,
    Ring,
}

/// How marks are put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Frames,
    /// Of this width.
    Rows(u8),
    /// Of this size.
    Groups(u8),
    /// One face up to six, and past that, fives.
    Dice,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    /// Group by group.
    pub marks: Vec<Mark>,
    pub outlines: Vec<Outline>,
    /// How many marks each group, or each strip of a scatter, holds.
    pub parts: Vec<usize>,
}

impl Picture {
    /// In the middle of a board at least this large, so that few marks are not drawn huge.
    pub fn on_board(mut self, width: i32, height: i32) -> Self {
        let (width, height) = (width.max(self.width), height.max(self.height));
        let (right, down) = ((width - self.width) / 2, (height - self.height) / 2);
        for mark in &mut self.marks {
            (mark.x, mark.y) = (mark.x + right, mark.y + down);
        }
        for outline in &mut self.outlines {
            (outline.x, outline.y) = (outline.x + right, outline.y + down);
        }
        Self { width, height, ..self }
    }

    /// Scaled to fill a board of just this size, with no mark more than twice its usual size.
    /// Pictures on one board can slide into each other.
    pub fn fitted(mut self, width: i32, height: i32) -> Self {
        let scale =
            (width * 1000 / self.width.max(1)).min(height * 1000 / self.height.max(1)).min(2000);
        let scaled = |length: &mut i32| *length = *length * scale / 1000;
        for Mark { x, y, size, .. } in &mut self.marks {
            [x, y, size].into_iter().for_each(scaled);
        }
        for Outline { x, y, width, height, .. } in &mut self.outlines {
            [x, y, width, height].into_iter().for_each(scaled);
        }
        [&mut self.width, &mut self.height].into_iter().for_each(scaled);
        self.on_board(width, height)
    }

    pub fn spoken_groups(&self) -> Vec<String> {
        let spoken = |(number, &marks): (usize, _)| {
            phrase!("Group {number}: {stars}", number, stars = spoken_stars(marks))
        };
        (1..).zip(&self.parts).map(spoken).collect()
    }

    pub fn spoken_flash(&self) -> String {
        spoken_flash(&self.parts)
    }
}

/// Marks in words, because screen readers skip or merge `*`.
pub(crate) fn spoken_stars(marks: usize) -> String {
    list(std::iter::repeat_n(tr("star"), marks))
}

/// A flash is too short to step through, so its groups are spoken once. A lone group is split in
/// two, since its size is the answer.
pub(crate) fn spoken_flash(parts: &[usize]) -> String {
    let sizes = match *parts {
        [all] if all > 1 => list([all - all / 2, all / 2]),
        _ => list(parts.iter().copied()),
    };
    phrase!("Stars in groups of {sizes}.", sizes)
}
