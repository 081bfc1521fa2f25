//! Pictures of two parts, of which the second can lie under a cover.

use super::{Edge, Outline, Picture};

/// Between a cover and the edge of its room.
const COVER_MARGIN: i32 = 10;

impl Picture {
    /// Side by side, or one above the other if that fits a board of four by three better. One above
    /// the other they start at the same edge, so that rows can be compared.
    pub fn of_parts(first: Self, second: Self) -> Self {
        const GAP: i32 = 40;
        let beside = (first.width + GAP + second.width, first.height.max(second.height));
        let above = (first.width.max(second.width), first.height + second.height);
        let extent = |(width, height): (i32, i32)| (width * 3).max(height * 4);
        let ((width, height), mut both, second) = if extent(beside) < extent(above) {
            let (right, centred) = (first.width + GAP, |part: Self| part.on_board(0, beside.1));
            (beside, centred(first), centred(second).moved(right, 0))
        } else {
            let down = first.height;
            (above, first, second.moved(0, down))
        };
        both.second_part = Some(both.marks.len());
        both.marks.extend(second.marks);
        both.outlines.extend(second.outlines);
        both.parts.extend(second.parts);
        Self { width, height, ..both }
    }

    /// With a cover as large as `room`, which has been lifted.
    pub fn under_cover(self, room: &Self) -> Self {
        let mut picture = self.on_board(room.width, room.height);
        let cover = Outline {
            x: COVER_MARGIN,
            y: COVER_MARGIN,
            width: picture.width - 2 * COVER_MARGIN,
            height: picture.height - 2 * COVER_MARGIN,
            edge: Edge::Cover,
        };
        picture.outlines.insert(0, cover);
        picture
    }

    /// With the cover down. Nothing of what lies under it is left in the picture.
    pub fn covered(mut self) -> Self {
        let cover = self.outlines.iter().position(|outline| outline.edge == Edge::Cover);
        if let (Some(cover), Some(shown)) = (cover, self.second_part) {
            self.parts.truncate(self.split_parts().0.len());
            self.marks.truncate(shown);
            self.outlines.truncate(cover + 1);
        }
        self
    }

    pub fn cover(&self) -> Option<&Outline> {
        self.outlines.iter().find(|outline| outline.edge == Edge::Cover)
    }

    pub fn is_covered(&self) -> bool {
        self.second_part == Some(self.marks.len())
    }

    pub fn is_in_second_part(&self, mark: usize) -> bool {
        self.second_part.is_some_and(|first| mark >= first)
    }

    /// The groups that begin in the first part, and the others.
    pub(super) fn split_parts(&self) -> (&[usize], &[usize]) {
        let mut before = 0;
        let is_second = |marks: &usize| {
            before += marks;
            self.is_in_second_part(before - marks)
        };
        self.parts.split_at(self.parts.iter().position(is_second).unwrap_or(self.parts.len()))
    }
}
