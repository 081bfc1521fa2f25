//! Marks in equal blocks: frames, rows, groups and dice.

use super::{CELL, Edge, Mark, Outline, PartName, Pattern, Picture};

/// The spots of each face, as places in a grid of three by three.
const FACES: [&[i32]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 3, 6, 2, 5, 8]];
/// The margin inside a ring or a die, and between blocks.
const PADDING: i32 = 20;
const GAP: i32 = 50;

/// One block's shape, in cells.
struct Block {
    size: i32,
    columns: i32,
    rows: i32,
    edge: Option<Edge>,
}

impl Block {
    fn new(size: i32, columns: i32, edge: Option<Edge>) -> Self {
        Self { size, columns, rows: div_ceil(size, columns), edge }
    }

    fn of(pattern: Pattern, count: i32) -> Self {
        match pattern {
            Pattern::Frames => Self::new(10, 5, Some(Edge::TenFrame)),
            Pattern::Rows(width) => {
                let width = i32::from(width).clamp(1, count.max(1));
                Self::new(width, width, None)
            }
            Pattern::Groups(size) => {
                let size = i32::from(size).max(1);
                let columns = if size == 10 { 5 } else { (size - 1).isqrt() + 1 };
                Self::new(size, columns, Some(Edge::Ring))
            }
            Pattern::Dice => {
                Self { size: if count == 6 { 6 } else { 5 }, ..Self::new(9, 3, Some(Edge::Die)) }
            }
        }
    }

    /// Lays `count` marks out in such blocks. `corner` gives each block's top left corner by its index.
    fn fill(&self, count: i32, corner: &dyn Fn(i32) -> (i32, i32)) -> Picture {
        let (padding, (width, height)) = (self.padding(), self.extent());
        let mut picture = Picture::default();
        for index in 0..self.needed_for(count) {
            let ((x, y), held) = (corner(index), self.size.min(count - index * self.size).max(0));
            picture.parts.push(held as usize);
            picture.outlines.extend(self.edge.map(|edge| Outline { x, y, width, height, edge }));
            picture.marks.extend((0..held).map(|place| {
                let (column, row) = self.cell(place, held);
                let centre = |cell| padding + cell * CELL + CELL / 2;
                Mark { x: x + centre(column), y: y + centre(row), size: 70, turn: 0 }
            }));
        }
        picture
    }

    fn needed_for(&self, count: i32) -> i32 {
        div_ceil(count, self.size).max(1)
    }

    fn padding(&self) -> i32 {
        if matches!(self.edge, Some(Edge::Die | Edge::Ring)) { PADDING } else { 0 }
    }

    /// Its width and height.
    fn extent(&self) -> (i32, i32) {
        (self.columns * CELL + 2 * self.padding(), self.rows * CELL + 2 * self.padding())
    }

    /// The cell of the mark at `place`, in a block that holds `held`.
    fn cell(&self, place: i32, held: i32) -> (i32, i32) {
        let is_die = self.edge == Some(Edge::Die);
        let cell = if is_die { FACES[held as usize - 1][place as usize] } else { place };
        (cell % self.columns, cell / self.columns)
    }
}

impl Picture {
    /// Rows of this width from the top, on a board with room for `room` marks.
    pub(crate) fn lined_up(width: u8, count: i32, room: i32) -> Self {
        let columns = i32::from(width);
        let rows = Block::new(columns, columns, None).fill(count, &|row| (0, row * CELL));
        Self { width: columns * CELL, height: div_ceil(room, columns) * CELL, ..rows }
    }

    /// Rows of eight, with room for a running total beside each. More than 16 rows stand in two
    /// stacks, in which each mark can be drawn larger.
    pub fn rows_of_eight(count: i32) -> Self {
        let (block, stack_width) = (Block::new(8, 8, Some(Edge::Band)), 10 * CELL);
        let rows = block.needed_for(count);
        let (stacks, margin) = if rows > 16 { (2, CELL / 2) } else { (1, CELL) };
        let tall = div_ceil(rows, stacks);
        Self {
            width: stacks * stack_width,
            height: tall * CELL,
            part_name: PartName::Row,
            ..block.fill(count, &|row| (margin + row / tall * stack_width, row % tall * CELL))
        }
    }

    /// Ten-frames, with room for a running total under each.
    pub fn ten_frames(count: i32) -> Self {
        const MARGIN: i32 = 30;
        const LABEL: i32 = 70;
        let block = Block::of(Pattern::Frames, count);
        let (frames, (width, height)) = (block.needed_for(count), block.extent());
        let across = match frames {
            ..=2 => 1,
            3..=8 => 2,
            9..=15 => 3,
            _ => 4,
        };
        let (step_x, step_y) = (width + 2 * MARGIN, height + MARGIN + LABEL);
        let corner = |frame| (frame % across * step_x + MARGIN, frame / across * step_y + MARGIN);
        Self {
            width: across * step_x,
            height: div_ceil(frames, across) * step_y,
            part_name: PartName::TenFrame,
            ..block.fill(count, &corner)
        }
    }

    /// The pattern's blocks, as large as they can be on a board of about four by three.
    pub fn arranged(pattern: Pattern, count: i32) -> Self {
        let block = Block::of(pattern, count);
        let (blocks, (wide, high)) = (block.needed_for(count), block.extent());
        // Bare rows touch, so that they read as one array.
        let (step_x, step_y) = match block.edge {
            Some(_) => (wide + GAP, high + GAP),
            None => (wide + 2 * GAP, high),
        };
        let size_for = |across: i32| {
            let down = div_ceil(blocks, across);
            ((across - 1) * step_x + wide + GAP, (down - 1) * step_y + high + GAP)
        };
        let is_one_array = block.edge.is_none() && blocks <= 12;
        let across = (1..=if is_one_array { 1 } else { blocks })
            .min_by_key(|&across| (size_for(across).0 * 3).max(size_for(across).1 * 4))
            .unwrap_or(1);
        let ((width, height), down) = (size_for(across), div_ceil(blocks, across));
        let corner = |index| {
            let (column, row) = match block.edge {
                Some(_) => (index % across, index / across),
                None => (index / down, index % down),
            };
            (GAP / 2 + column * step_x, GAP / 2 + row * step_y)
        };
        Self { width, height, ..block.fill(count, &corner) }
    }
}

/// `i32::div_ceil` is not stable.
fn div_ceil(number: i32, divisor: i32) -> i32 {
    (number + divisor - 1) / divisor
}
