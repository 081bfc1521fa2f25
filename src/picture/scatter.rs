//! Marks at random places. Both layouts are frozen, down to the order in which they use the dealer.
//!
//! The first four marks land in the corners, so the area that the marks span does not give their
//! number away.

use super::{CELL, Mark, PartName, Picture};
use crate::random::Dealer;

/// The percentage of a cloud that its marks' cells cover. Random placing gets stuck at about 70.
const COVER: i32 = 36;
/// A screen reader hears the marks in this many strips, from top to bottom.
const STRIPS: i32 = 6;

impl Picture {
    /// Marks of about the usual size, on a board with room for `most` of them.
    pub(crate) fn scatter(count: i32, most: i32, dealer: &mut Dealer) -> Self {
        // Each mark blocks at most 2.6 cells, so a board of this size always has room.
        let down = (most.max(count) * CELL * CELL * 21 / 10).isqrt().max(3 * CELL);
        let across = down * 5 / 4;
        let mut below = |bound: i32| dealer.below(bound as u32) as i32;
        let (smallest, first_corner) = (70 + below(15), below(4));
        let mut marks = Vec::new();
        while marks.len() < count as usize {
            let (x, y) = match next_corner(&marks, first_corner) {
                Some(corner) => from_corner(corner, (below(CELL), below(CELL)), (across, down)),
                None => (below(across), below(down)),
            };
            let (x, y) = (x + CELL / 2, y + CELL / 2);
            if is_clear(&marks, (x, y), CELL) {
                marks.push(Mark { x, y, size: smallest + below(15), turn: below(60) });
            }
        }
        Self { part_name: PartName::Strip, ..Self::in_strips(marks, across + CELL, down + CELL) }
    }

    /// Marks that shrink as they get more, so that the ink depends on the board alone.
    pub(crate) fn cloud(count: i32, (width, height): (i32, i32), dealer: &mut Dealer) -> Self {
        let cell = (width * height / 100 * COVER / count.max(2)).isqrt().min(width.min(height) / 2);
        let (across, down, first_corner) = (width - cell, height - cell, dealer.between(0, 3));
        let (mut marks, mut misses) = (Vec::new(), 0);
        while marks.len() < count as usize {
            let mut within = |width, height| (dealer.between(0, width), dealer.between(0, height));
            let (x, y) = match next_corner(&marks, first_corner) {
                Some(corner) => from_corner(corner, within(across / 16, down / 16), (across, down)),
                None => within(across, down),
            };
            let (x, y) = (x + cell / 2, y + cell / 2);
            // Each failed try reduces the spacing a little, so that the loop always ends.
            if is_clear(&marks, (x, y), (cell * 64 - misses) / 64) {
                let size = cell * dealer.between(76, 88) / 100;
                marks.push(Mark { x, y, size, turn: dealer.between(0, 59) });
                misses = 0;
            } else {
                misses += 1;
            }
        }
        // Keys step through the marks in this order.
        let strip = |strip| marks.iter().filter(move |mark| strip_of(mark, height) == strip);
        Self::in_strips((0..STRIPS).flat_map(strip).copied().collect(), width, height)
    }

    fn in_strips(marks: Vec<Mark>, width: i32, height: i32) -> Self {
        let in_strip = |strip| marks.iter().filter(|mark| strip_of(mark, height) == strip).count();
        let parts = (0..STRIPS).map(in_strip).filter(|&marks| marks > 0).collect();
        Self { width, height, marks, parts, ..Self::default() }
    }
}

fn strip_of(mark: &Mark, height: i32) -> i32 {
    mark.y * STRIPS / height
}

/// The next mark's corner, if it is one of the first four. Bit 0 means right, and bit 1 bottom.
fn next_corner(marks: &[Mark], first_corner: i32) -> Option<i32> {
    [0, 3, 1, 2].get(marks.len()).map(|corner| corner ^ first_corner)
}

fn from_corner(corner: i32, (x, y): (i32, i32), (across, down): (i32, i32)) -> (i32, i32) {
    (if corner & 1 == 0 { x } else { across - x }, if corner & 2 == 0 { y } else { down - y })
}

fn is_clear(marks: &[Mark], (x, y): (i32, i32), distance: i32) -> bool {
    marks.iter().all(|mark| (mark.x - x).pow(2) + (mark.y - y).pow(2) >= distance.pow(2))
}
