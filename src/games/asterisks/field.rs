//! Where the asterisks go. Whole numbers only, so that every device draws the same field.

use super::{Layout, Rules};
use crate::{
    picture::Mark,
    random::{Dealer, Seed, Stream},
};

/// The room for one asterisk. No two centres are closer than this.
const CELL: i32 = 100;
const ROW: i32 = 8;
/// In rows.
const TALLEST_STACK: i32 = 16;
const FRAME: i32 = 10;
/// The margin around a ten-frame, whose running total stands below it.
const FRAME_GAP: i32 = 30;
const FRAME_LABEL: i32 = 70;
/// A scatter is spoken in strips from top to bottom.
const STRIPS: i32 = 6;
/// No rules allow more.
const MOST: i32 = Rules::MAX.max as i32;

/// A row or a ten-frame, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub x: i32,
    pub y: i32,
    /// The asterisks in this group and all before it.
    pub total: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// How it is drawn. A scatter is gathered into ten-frames at the reveal.
    pub layout: Layout,
    pub width: i32,
    pub height: i32,
    pub marks: Vec<Mark>,
    pub groups: Vec<Group>,
}

impl Field {
    /// The field as the players first see it. A count outside 0 to 200 is taken as the nearer of
    /// those, and a scatter grows to hold a count above the rules' maximum.
    pub fn dealt(rules: &Rules, count: i32, seed: &Seed, deal: u64) -> Self {
        let count = count.clamp(0, MOST);
        match rules.layout {
            Layout::Scatter => Self::scatter(
                count,
                rules.counts().max().max(count),
                Dealer::new(seed.key(), Stream::Scatter, deal),
            ),
            _ => Self::grouped(rules, count),
        }
    }

    /// The field in groups that can be counted up. The count is limited as in [`Field::dealt`].
    pub fn grouped(rules: &Rules, count: i32) -> Self {
        let count = count.clamp(0, MOST);
        match rules.layout {
            Layout::Rows => Self::rows(count),
            _ => Self::frames(count),
        }
    }

    /// How many asterisks each row, frame or strip of a scatter holds, to be spoken in turn.
    pub fn parts(&self) -> Vec<usize> {
        let Some(size) = group_size(self.layout) else {
            let strip_of = |mark: &Mark| mark.y.saturating_mul(STRIPS) / self.height.max(1);
            let in_strip = |strip| self.marks.iter().filter(|mark| strip_of(mark) == strip).count();
            return (0..STRIPS).map(in_strip).filter(|&marks| marks > 0).collect();
        };
        self.marks.chunks(size as usize).map(<[Mark]>::len).collect()
    }

    /// A tall stack of rows as two stacks side by side, in which each asterisk can be larger.
    pub(super) fn folded(self) -> Self {
        let rows = self.groups.len() as i32;
        if self.layout != Layout::Rows || rows <= TALLEST_STACK {
            return self;
        }
        let (tall, wide) = ((rows + 1) / 2, self.width);
        let corner = |row| (CELL / 2 + row / tall * wide, row % tall * CELL);
        let (marks, groups) = arrange(self.marks.len() as i32, ROW, ROW, &corner);
        Self { width: 2 * wide, height: tall * CELL, marks, groups, ..self }
    }

    fn rows(count: i32) -> Self {
        // A cell's margin on each side keeps the rows centred and leaves room for their totals.
        let corner = |row| (CELL, row * CELL);
        let (marks, groups) = arrange(count, ROW, ROW, &corner);
        let height = groups.len() as i32 * CELL;
        Self { layout: Layout::Rows, width: (ROW + 2) * CELL, height, marks, groups }
    }

    fn frames(count: i32) -> Self {
        let frames = (count + FRAME - 1) / FRAME;
        let across = match frames {
            ..=2 => 1,
            3..=8 => 2,
            9..=15 => 3,
            _ => 4,
        };
        let (wide, high) = (5 * CELL + 2 * FRAME_GAP, 2 * CELL + FRAME_GAP + FRAME_LABEL);
        let corner = |frame| (frame % across * wide + FRAME_GAP, frame / across * high + FRAME_GAP);
        let (marks, groups) = arrange(count, FRAME, 5, &corner);
        let height = (frames + across - 1) / across * high;
        Self { layout: Layout::Frames, width: across * wide, height, marks, groups }
    }

    /// Throws darts at a board whose size depends on the rules alone. The first four land near
    /// the corners and sizes vary, so neither the spread nor the ink gives the count away.
    fn scatter(count: i32, most: i32, mut dealer: Dealer) -> Self {
        // Even packed as hexagons, darts block only 2.6 cells each, so there is room for all.
        let down = (most * CELL * CELL * 21 / 10).isqrt().max(3 * CELL);
        let across = down * 5 / 4;
        let mut below = |bound: i32| dealer.below(bound as u32) as i32;
        let (smallest, first_corner) = (70 + below(15), below(4));

        let mut marks: Vec<Mark> = Vec::new();
        while marks.len() < count as usize {
            let (x, y) = if marks.len() < 4 {
                let corner = [0, 3, 1, 2][marks.len()] ^ first_corner;
                let (x, y) = (below(CELL), below(CELL));
                (
                    if corner & 1 == 0 { x } else { across - x },
                    if corner & 2 == 0 { y } else { down - y },
                )
            } else {
                (below(across), below(down))
            };
            let (x, y) = (x + CELL / 2, y + CELL / 2);
            let is_clear = |mark: &Mark| (mark.x - x).pow(2) + (mark.y - y).pow(2) >= CELL * CELL;
            if marks.iter().all(is_clear) {
                marks.push(Mark { x, y, size: smallest + below(15), turn: below(60) });
            }
        }
        Self {
            layout: Layout::Scatter,
            width: across + CELL,
            height: down + CELL,
            marks,
            groups: Vec::new(),
        }
    }
}

pub(super) fn group_size(layout: Layout) -> Option<i32> {
    match layout {
        Layout::Rows => Some(ROW),
        Layout::Frames => Some(FRAME),
        Layout::Scatter => None,
    }
}

/// Fills groups of `size`, each `across` cells wide, whose corners `corner` gives by number.
fn arrange(
    count: i32,
    size: i32,
    across: i32,
    corner: &dyn Fn(i32) -> (i32, i32),
) -> (Vec<Mark>, Vec<Group>) {
    let mark = |index: i32| {
        let ((x, y), place) = (corner(index / size), index % size);
        let centre = |cell| cell * CELL + CELL / 2;
        Mark { x: x + centre(place % across), y: y + centre(place / across), size: 70, turn: 0 }
    };
    let group = |index| {
        let (x, y) = corner(index);
        Group { x, y, total: count.min((index + 1) * size) }
    };
    ((0..count).map(mark).collect(), (0..(count + size - 1) / size).map(group).collect())
}
