use std::fmt;

use crate::{i18n::phrase, input::Message};

/// The whole numbers from `min` to `max`, both included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    min: i32,
    max: i32,
}

struct OutOfOrder {
    min: i64,
    max: i64,
}

impl Span {
    /// For bounds already known to be in order and within ±1,000,000,000.
    pub(crate) const fn of(min: i32, max: i32) -> Self {
        Self { min, max }
    }

    /// For bounds already within a game's limits.
    pub(crate) fn ordered(min: i64, max: i64) -> Result<Self, Message> {
        if min > max {
            return Err(Message::new(OutOfOrder { min, max }));
        }
        Ok(Self::of(min as i32, max as i32))
    }

    pub fn min(self) -> i32 {
        self.min
    }

    pub fn max(self) -> i32 {
        self.max
    }

    pub(crate) fn bounds(self) -> (i32, i32) {
        (self.min, self.max)
    }

    pub fn size(self) -> u32 {
        self.max.abs_diff(self.min) + 1
    }

    pub(crate) fn middle(self) -> i32 {
        self.nth((self.size() - 1) / 2)
    }

    pub(crate) fn nth(self, offset: u32) -> i32 {
        self.min.saturating_add_unsigned(offset)
    }

    pub fn contains(self, number: i32) -> bool {
        (self.min..=self.max).contains(&number)
    }

    /// The number, if it is in the span.
    pub(crate) fn admit(self, number: i64) -> Option<i32> {
        i32::try_from(number).ok().filter(|&number| self.contains(number))
    }

    /// With `margin` more on each side, as far as `bounds` allows.
    pub(crate) fn widened(self, margin: u32, bounds: Self) -> Self {
        Self::of(
            self.min.saturating_sub_unsigned(margin).max(bounds.min),
            self.max.saturating_add_unsigned(margin).min(bounds.max),
        )
    }

    pub(crate) fn above(self, number: i32) -> Option<Self> {
        (number < self.max).then(|| Self::of(self.min.max(number + 1), self.max))
    }

    pub(crate) fn below(self, number: i32) -> Option<Self> {
        (number > self.min).then(|| Self::of(self.min, self.max.min(number - 1)))
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&phrase!("{min} to {max}", min = self.min, max = self.max))
    }
}

impl fmt::Display for OutOfOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { min, max } = *self;
        f.write_str(&phrase!("The minimum, {min}, is above the maximum, {max}.", min, max))
    }
}
