//! How far each recent seed has been played, so that playing it again sets no records.

use serde::{Deserialize, Serialize};

use crate::random::Seed;

const SEEDS_KEPT: usize = 100;

/// For each seed, latest first: a short hash of it, and the index of its first unseen deal.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct SeenDeals(pub(super) Vec<(u32, u64)>);

impl SeenDeals {
    /// Returns whether the deal had been seen before.
    pub(super) fn mark(&mut self, seed: &Seed, deal: u64) -> bool {
        let hash = (seed.key() ^ seed.key() >> 32) as u32;
        let index = self.0.iter().position(|entry| entry.0 == hash);
        let unseen = index.map_or(0, |index| self.0.remove(index).1);
        self.0.insert(0, (hash, unseen.max(deal + 1)));
        self.0.truncate(SEEDS_KEPT);
        deal < unseen
    }

    /// Adds what another device has seen.
    pub(super) fn merge(&mut self, other: Self) {
        for (hash, unseen) in other.0 {
            match self.0.iter_mut().find(|entry| entry.0 == hash) {
                Some(entry) => entry.1 = entry.1.max(unseen),
                None => self.0.push((hash, unseen)),
            }
            self.0.truncate(SEEDS_KEPT);
        }
    }
}
