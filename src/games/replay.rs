//! A replay does not count: a game sets no record if this browser has seen any of its deals before.

use serde::{Deserialize, Serialize};

use super::{
    GameKind, Progress, StoredGame,
    records::{SEEN, key},
};
use crate::{random::Seed, storage::Save};

const SEEDS_KEPT: usize = 100;

/// For each seed, latest first: a short hash of it, and the index of its first unseen deal.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SeenDeals(pub(crate) Vec<(u32, u64)>);

impl SeenDeals {
    /// Returns whether the deal had been seen before.
    fn mark(&mut self, seed: &Seed, deal: u64) -> bool {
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

pub(super) fn has_seen(save: &mut Save, kind: GameKind, seed: &Seed) -> bool {
    // The mark is made on a copy, which is not stored.
    save.read::<SeenDeals>(&key(kind, SEEN)).unwrap_or_default().mark(seed, 0)
}

impl StoredGame {
    /// After a move from `before`, notes any deal that it has exposed. Returns whether it has ended a
    /// game that counts.
    pub(super) fn ends_unseen(&mut self, before: Progress, save: &mut Save) -> bool {
        let (kind, now) = (self.kind(), self.state.progress());
        if let Some(deal) = now.exposed_deal.filter(|_| now.exposed_deal != before.exposed_deal) {
            let mut seen: SeenDeals = save.read(&key(kind, SEEN)).unwrap_or_default();
            self.is_replay =
                seen.mark(self.seed(), deal) || self.is_replay && kind.about().spans_deals;
            save.write(&key(kind, SEEN), seen);
        }
        let has_ended = now.final_deal.is_some() && now.final_deal != before.final_deal;
        self.finished += u64::from(has_ended);
        has_ended && !std::mem::take(&mut self.is_replay)
    }
}
