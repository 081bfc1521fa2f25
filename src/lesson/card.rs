//! One card: its task, how it looks, and its picture.

use super::Task;
use crate::{
    i18n::msgid,
    input::{Choice, Limit, Message},
    picture::{FLASH_MS, MOST_MARKS, Pattern, Picture},
    random::{Dealer, Seed, Stream},
};

const SCATTER_STREAM: Stream = Stream(11);
const BOARD: (i32, i32) = (1200, 900);
/// The room for each part of a scatter that has two.
const HALF_BOARD: (i32, i32) = (550, 700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Frames,
    Rows,
    Groups,
    Dice,
    Scatter,
}

impl Arrangement {
    /// Whether it needs to know how many are in each row or group.
    pub fn has_size(self) -> bool {
        matches!(self, Self::Rows | Self::Groups)
    }
}

impl Choice for Arrangement {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Frames, "frames", msgid!("Ten-frames")),
        (Self::Rows, "rows", msgid!("Rows")),
        (Self::Groups, "groups", msgid!("Equal groups")),
        (Self::Dice, "dice", msgid!("Dice patterns")),
        (Self::Scatter, "scatter", msgid!("Scatter")),
    ];
}

/// How a card looks, whatever its task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub arrangement: Arrangement,
    /// The size of a row or a group.
    size: u8,
    flash_ms: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub task: Task,
    pub layout: Layout,
}

impl Layout {
    pub const SIZE: Limit = Limit::new(msgid!("The size of a row or group"), 1, MOST_MARKS);
    /// The same as a row in Asterisks.
    pub(super) const USUAL_SIZE: u8 = 8;

    /// Ignores `size` for an arrangement that has none.
    pub fn new(
        arrangement: Arrangement,
        size: i64,
        flash_ms: Option<i64>,
    ) -> Result<Self, Message> {
        let size =
            if arrangement.has_size() { Self::SIZE.check(size)? as u8 } else { Self::USUAL_SIZE };
        Ok(Self {
            arrangement,
            size,
            flash_ms: flash_ms.map(|ms| FLASH_MS.check(ms)).transpose()?.map(|ms| ms as u16),
        })
    }

    pub fn size(self) -> Option<u8> {
        self.arrangement.has_size().then_some(self.size)
    }

    pub fn flash_ms(self) -> Option<u16> {
        self.flash_ms
    }

    /// With the arrangement and size of `other`.
    pub(super) fn arranged_as(self, other: Self) -> Self {
        Self { flash_ms: self.flash_ms, ..other }
    }

    /// The same, but rows or groups that it has already keep their size.
    pub(super) fn rearranged_as(self, other: Self) -> Self {
        let size = self.size().filter(|_| other.arrangement.has_size()).unwrap_or(other.size);
        Self { size, ..self.arranged_as(other) }
    }

    pub(super) fn with_flash(self, flash_ms: Option<i64>) -> Result<Self, Message> {
        Self::new(self.arrangement, self.size.into(), flash_ms)
    }

    /// `None` for a scatter.
    fn pattern(self) -> Option<Pattern> {
        match self.arrangement {
            Arrangement::Frames => Some(Pattern::Frames),
            Arrangement::Rows => Some(Pattern::Rows(self.size)),
            Arrangement::Groups => Some(Pattern::Groups(self.size)),
            Arrangement::Dice => Some(Pattern::Dice),
            Arrangement::Scatter => None,
        }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self { arrangement: Arrangement::Frames, size: Self::USUAL_SIZE, flash_ms: None }
    }
}

impl Card {
    /// Parses a typed task. `place` is the card's index, for the error message.
    pub fn typed(place: usize, text: &str, layout: Layout) -> Result<Self, Message> {
        Ok(Self { task: Task::typed(place, text).map_err(Message::new)?, layout })
    }

    /// As it is asked: a missing part has no marks, only its cover.
    pub fn picture(self, seed: &Seed, place: usize) -> Picture {
        let picture = self.whole_picture(seed, place);
        if matches!(self.task, Task::Missing { .. }) { picture.covered() } else { picture }
    }

    /// In ten-frames a missing part fills the places that the class saw empty.
    pub fn revealed_picture(self, seed: &Seed, place: usize) -> Picture {
        match (self.task, self.layout.arrangement) {
            (Task::Missing { part, whole }, Arrangement::Frames) => {
                let frames = Picture::arranged(Pattern::Frames, whole.into());
                Picture { second_part: Some(part.into()), ..frames }.fitted(BOARD.0, BOARD.1)
            }
            _ => self.whole_picture(seed, place),
        }
    }

    /// Frozen: the same card, seed and place draw the same picture in every release.
    fn whole_picture(self, seed: &Seed, place: usize) -> Picture {
        let dealer = &mut Dealer::new(seed.key(), SCATTER_STREAM, place as u64);
        let mut part = |count: u8| match self.layout.pattern() {
            Some(pattern) => Picture::arranged(pattern, count.into()),
            None => Picture::cloud(count.into(), HALF_BOARD, dealer),
        };
        let picture = match self.task {
            Task::Count(count) if self.layout.pattern().is_none() => {
                // A few marks keep closer together, so that each is not huge.
                let tenths = (4 + i32::from(count)).min(10);
                let room = (BOARD.0 * tenths / 10, BOARD.1 * tenths / 10);
                return Picture::cloud(count.into(), room, dealer).on_board(BOARD.0, BOARD.1);
            }
            Task::Count(count) => part(count),
            Task::Sum(first, second) => Picture::of_parts(part(first), part(second)),
            // The cover has room for the whole, so that its size says nothing of the answer.
            Task::Missing { part: shown, whole } => {
                Picture::of_parts(part(shown), part(whole - shown).under_cover(&part(whole)))
            }
        };
        picture.fitted(BOARD.0, BOARD.1)
    }
}
