//! Pictures of an amount, made of asterisks. Layouts use whole numbers only, so that every device
//! draws the same.

mod grid;
mod look;
mod parts;
mod scatter;
mod talk;
pub mod words;

pub use look::{CUE_MS, Look};
pub use talk::{Colouring, MOST_WAYS, NumberTalk, TalkAction};

use crate::{i18n::msgid, input::Limit};

/// The room for one asterisk of the usual size.
const CELL: i32 = 100;
/// No picture has more.
pub const MOST_MARKS: i64 = 200;

/// The limits on the least and the greatest count that an activity may deal.
pub const MIN_COUNT: Limit = Limit::new(msgid!("The minimum"), 1, MOST_MARKS);
pub const MAX_COUNT: Limit = Limit::new(msgid!("The maximum"), 1, MOST_MARKS);
pub const FLASH_MS: Limit = Limit::new(msgid!("The flash, in milliseconds,"), 500, 10_000);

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
    /// Behind a row. It shows only when the rows are counted up.
    Band,
    /// Over the part that is asked for.
    Cover,
}

/// What a screen reader calls each part of a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PartName {
    #[default]
    Group,
    Row,
    TenFrame,
    Strip,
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub marks: Vec<Mark>,
    pub outlines: Vec<Outline>,
    /// How many marks each group, or each strip of a scatter, holds.
    pub parts: Vec<usize>,
    pub part_name: PartName,
    /// In a picture of two parts, the index of the second one's first mark. Its marks are discs.
    pub second_part: Option<usize>,
}

impl Picture {
    /// In the middle of a board at least this large, so that few marks are not drawn huge.
    pub fn on_board(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.max(self.width), height.max(self.height));
        let (right, down) = ((width - self.width) / 2, (height - self.height) / 2);
        Self { width, height, ..self.moved(right, down) }
    }

    fn moved(mut self, right: i32, down: i32) -> Self {
        for mark in &mut self.marks {
            (mark.x, mark.y) = (mark.x + right, mark.y + down);
        }
        for outline in &mut self.outlines {
            (outline.x, outline.y) = (outline.x + right, outline.y + down);
        }
        self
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

    /// Each outline, with the number of marks in it and in all before it.
    pub fn running_totals(&self) -> impl Iterator<Item = (&Outline, usize)> {
        let totals = self.parts.iter().scan(0, |total, marks| {
            *total += marks;
            Some(*total)
        });
        self.outlines.iter().zip(totals)
    }
}
