use miniserde::{Deserialize, Serialize};

use crate::shell::json;

/// A stored game: how far its seed has been dealt, and the play since.
#[derive(Serialize, Deserialize)]
pub struct Dealt<Play> {
    deal: i64,
    pub(super) play: Play,
}

impl<Play> Dealt<Play> {
    pub(super) fn new(deal: u64, play: Play) -> Self {
        Self { deal: deal as i64, play }
    }

    pub(super) fn deal(&self) -> Option<u64> {
        json::count(self.deal)
    }
}
