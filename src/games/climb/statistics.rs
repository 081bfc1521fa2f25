//! What finished climbs add up to.

use serde::{Deserialize, Serialize};

const CLIMBS_KEPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub best: u32,
    /// The latest heights, oldest first.
    pub recent: Vec<u32>,
    /// How many climbs came before those.
    pub earlier: u32,
}

impl Statistics {
    pub(crate) fn add(&mut self, height: u32) {
        self.best = self.best.max(height);
        self.recent.push(height);
        if self.recent.len() > CLIMBS_KEPT {
            self.recent.remove(0);
            self.earlier = self.earlier.saturating_add(1);
        }
    }
}
