//! Marks in equal blocks: frames, rows, groups and dice.

use super::{CELL, Edge, Mark, Outline, Pattern, Picture};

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
    fn of(pattern: Pattern, count: i32) -> Self {
        let grid = |size: i32, columns: i32, edge| Self {
            size,
            columns,
            rows: (size + columns - 1) / columns,
            edge,
        };
        match pattern {
            Pattern::Frames => grid(10, 5, Some(Edge::TenFrame)),
            Pattern::Rows(width) => {
                let width = i32::from(width).clamp(1, count.max(1));
                grid(width, width, None)
            }
            Pattern::Groups(size) => {
                let size = i32::from(size).max(1);
                let columns = if size == 10 { 5 } else { (size - 1).isqrt() + 1 };
                grid(size, columns, Some(Edge::Ring))
            }
            Pattern::Dice => Self {
                size: if count == 6 { 6 } else { 5 },
                columns: 3,
                rows: 3,
                edge: Some(Edge::Die),
            },
        }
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
        let centre = |cell| cell * CELL + CELL / 2;
        let mark = |place| Mark {
            x: centre(place % columns),
            y: centre(place / columns),
            size: 70,
            turn: 0,
        };
        let marks: Vec<_> = (0..count).map(mark).collect();
        let parts = marks.chunks(width.into()).map(<[Mark]>::len).collect();
        let height = (room + columns - 1) / columns * CELL;
        Self { width: columns * CELL, height, marks, outlines: Vec::new(), parts }
    }

    /// As large as they can be on a board of about four by three.
    pub fn arranged(pattern: Pattern, count: i32) -> Self {
        let block = Block::of(pattern, count);
        let blocks = ((count + block.size - 1) / block.size).max(1);
        let padding = if matches!(block.edge, Some(Edge::Die | Edge::Ring)) { PADDING } else { 0 };
        let (wide, high) = (block.columns * CELL + 2 * padding, block.rows * CELL + 2 * padding);
        // Bare rows touch, so that they read as one array.
        let (step_x, step_y) = match block.edge {
            Some(_) => (wide + GAP, high + GAP),
            None => (wide + 2 * GAP, high),
        };
        let size_for = |across: i32| {
            let down = (blocks + across - 1) / across;
            ((across - 1) * step_x + wide + GAP, (down - 1) * step_y + high + GAP)
        };
        let is_one_array = block.edge.is_none() && blocks <= 12;
        let choices = 1..=if is_one_array { 1 } else { blocks };
        let across = choices
            .min_by_key(|&across| (size_for(across).0 * 3).max(size_for(across).1 * 4))
            .unwrap_or(1);

        let (width, height) = size_for(across);
        let mut picture =
            Self { width, height, marks: Vec::new(), outlines: Vec::new(), parts: Vec::new() };
        for index in 0..blocks {
            let down = (blocks + across - 1) / across;
            let (column, row) = match block.edge {
                Some(_) => (index % across, index / across),
                None => (index / down, index % down),
            };
            let (x, y) = (GAP / 2 + column * step_x, GAP / 2 + row * step_y);
            let held = block.size.min(count - index * block.size).max(0);
            picture.parts.push(held as usize);
            picture.outlines.extend(block.edge.map(|edge| Outline {
                x,
                y,
                width: wide,
                height: high,
                edge,
            }));
            picture.marks.extend((0..held).map(|place| {
                let (column, row) = block.cell(place, held);
                let centre = |cell| padding + cell * CELL + CELL / 2;
                Mark { x: x + centre(column), y: y + centre(row), size: 70, turn: 0 }
            }));
        }
        picture
    }
}
