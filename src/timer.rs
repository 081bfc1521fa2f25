//! A wait that a state asks the page for.

use crate::picture::CUE_MS;

/// The page keeps a timer running for as long as the state returns an equal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub milliseconds: u32,
    /// Tells a timer from the next one of the same length.
    pub turn: u64,
    pub is_flash: bool,
}

impl Timer {
    pub fn new(milliseconds: u32, turn: u64) -> Self {
        Self { milliseconds, turn, is_flash: false }
    }

    /// For a flash of this length, with the sign that comes before it.
    pub fn of_flash(flash_ms: u32, turn: u64) -> Self {
        Self { milliseconds: CUE_MS + flash_ms, turn, is_flash: true }
    }
}
