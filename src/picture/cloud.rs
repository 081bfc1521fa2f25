//! Marks in no order.

use super::{Mark, Picture};
use crate::random::Dealer;

/// The share of a cloud, in hundredths, that the marks' cells take. Darts jam at about 70.
const COVER: i32 = 36;
/// A cloud is spoken in strips from top to bottom.
const STRIPS: i32 = 6;

impl Picture {
    /// Throws darts at a board of this size. The first four land in its corners, and the marks
    /// shrink as they get more, so that the spread and the ink depend on the board alone.
    pub(crate) fn cloud(count: i32, (width, height): (i32, i32), dealer: &mut Dealer) -> Self {
        let cell = (width * height / 100 * COVER / count.max(2)).isqrt().min(width.min(height) / 2);
        let (across, down, first_corner) = (width - cell, height - cell, dealer.between(0, 3));
        let (mut marks, mut apart) = (Vec::<Mark>::new(), cell * 64);
        while marks.len() < count as usize {
            let (x, y) = match [0, 3, 1, 2].get(marks.len()).map(|corner| corner ^ first_corner) {
                Some(corner) => {
                    let (x, y) = (dealer.between(0, across / 16), dealer.between(0, down / 16));
                    (
                        if corner & 1 == 0 { x } else { across - x },
                        if corner & 2 == 0 { y } else { down - y },
                    )
                }
                None => (dealer.between(0, across), dealer.between(0, down)),
            };
            let (x, y) = (x + cell / 2, y + cell / 2);
            if marks
                .iter()
                .all(|mark| (mark.x - x).pow(2) + (mark.y - y).pow(2) >= (apart / 64).pow(2))
            {
                marks.push(Mark {
                    x,
                    y,
                    size: cell * dealer.between(76, 88) / 100,
                    turn: dealer.between(0, 59),
                });
                apart = cell * 64;
            } else {
                // Each miss asks for a little less room, so that the throwing always ends.
                apart -= 1;
            }
        }
        let strip = |mark: &Mark| mark.y * STRIPS / height;
        let mut picture =
            Self { width, height, marks: Vec::new(), outlines: Vec::new(), parts: Vec::new() };
        for place in 0..STRIPS {
            let before = picture.marks.len();
            picture.marks.extend(marks.iter().filter(|mark| strip(mark) == place));
            picture.parts.extend(Some(picture.marks.len() - before).filter(|&held| held > 0));
        }
        picture
    }
}
