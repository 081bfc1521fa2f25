//! What finished climbs add up to.

use serde::{Deserialize, Serialize};

use crate::games::{Combine, Total};

const CLIMBS_KEPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub best: u32,
    /// The latest heights, oldest first.
    pub recent: Vec<u32>,
    /// How many climbs came before those.
    pub earlier: u32,
}

impl Total for Statistics {
    type Outcome = u32;

    fn add(&mut self, &height: &u32) {
        self.best = self.best.max(height);
        self.recent.push(height);
        if self.recent.len() > CLIMBS_KEPT {
            self.recent.remove(0);
            self.earlier = self.earlier.saturating_add(1);
        }
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        let rank = |all: &Self| (all.earlier, all.recent.len(), all.recent.clone());
        self.best = self.best.max(other.best);
        match how {
            Combine::Sum => {
                other.recent.iter().for_each(|height| self.add(height));
                self.earlier = self.earlier.saturating_add(other.earlier);
            }
            Combine::Larger if rank(other) > rank(self) => {
                *self = Self { best: self.best, ..other.clone() }
            }
            Combine::Larger => {}
        }
    }

    fn best(&self) -> u32 {
        self.best
    }
}
