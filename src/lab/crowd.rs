//! A town as figures in a picture, which start mixed and sort themselves.

use super::Town;

const MOST_FIGURES: i64 = 1_000;
/// The empty columns between those who are ahead and the rest.
const GAP: i64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// The most people that one figure stands for.
    pub each: i64,
    /// This and the next field count figures.
    pub not_ahead: i64,
    pub ahead: i64,
}

/// It walks along its row, from one column to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub is_ahead: bool,
    pub row: i64,
    pub from: i64,
    pub to: i64,
}

impl Crowd {
    pub fn new(people: i64, ahead: i64) -> Self {
        let mut round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        let each = round.find(|each| each * MOST_FIGURES >= people).unwrap_or(1);
        Self { each, not_ahead: parts(people - ahead, each), ahead: parts(ahead, each) }
    }

    pub fn of(town: &Town) -> Self {
        Self::new(town.people(), town.ahead)
    }

    pub fn size(&self) -> i64 {
        self.not_ahead + self.ahead
    }

    /// A thousand figures stand in 25 rows of 40.
    pub fn rows(&self) -> i64 {
        (self.size() * 5 / 8).isqrt().max(1)
    }

    /// Enough for both sides and the gap, however the figures divide.
    pub fn columns(&self) -> i64 {
        parts(self.size(), self.rows()) + 1 + GAP
    }

    /// They start mixed. Those who are ahead end on the right, and the rest on the left.
    pub fn figures(&self) -> Vec<Figure> {
        /// A prime above any row's length, so that its multiples leave each remainder once.
        const STRIDE: i64 = 7_919;
        let (rows, mut figures) = (self.rows(), Vec::new());
        for row in 0..rows {
            // The two sides' spare figures stand at opposite ends, which keeps the rows even.
            let ahead = (self.ahead + row) / rows;
            let length = ahead + (self.not_ahead + rows - 1 - row) / rows;
            let mut next = [0, self.columns() - ahead];
            for place in 0..length {
                let is_ahead = (place + row * row) * STRIDE % length < ahead;
                let to = &mut next[usize::from(is_ahead)];
                figures.push(Figure { is_ahead, row, from: place + GAP / 2, to: *to });
                *to += 1;
            }
        }
        figures
    }
}

/// How many parts of this size it takes to hold `whole`.
fn parts(whole: i64, size: i64) -> i64 {
    (whole + size - 1) / size
}
