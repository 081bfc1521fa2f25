use crate::{
    chance::Seed,
    games::{Kind, is_count},
};

const KEPT: usize = 100;

/// How far each recent seed has been played here, so that playing it again sets no records.
/// Each entry is a short hash of the game and seed, and the index of the first unseen deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seen(Vec<(u32, i64)>);

impl Seen {
    /// Notes a deal, and says whether it had been seen before.
    pub(super) fn note(&mut self, kind: Kind, seed: &Seed, deal: u64) -> bool {
        let hash = (seed.key() ^ seed.key() >> 32) as u32 ^ kind as u32;
        let place = self.0.iter().position(|entry| entry.0 == hash);
        let unseen = place.map_or(0, |place| self.0.remove(place).1);
        self.0.insert(0, (hash, unseen.max(deal as i64 + 1)));
        self.0.truncate(KEPT);
        (deal as i64) < unseen
    }

    pub(super) fn saved(&self) -> Vec<Vec<i64>> {
        self.0.iter().map(|&(hash, unseen)| vec![hash.into(), unseen]).collect()
    }

    pub(super) fn restore(saved: &[Vec<i64>]) -> Option<Self> {
        let mut entries = Vec::new();
        for entry in saved {
            let &[hash, unseen] = &entry[..] else { return None };
            entries.push((hash.try_into().ok()?, is_count(unseen).then_some(unseen)?));
        }
        (entries.len() <= KEPT).then_some(Self(entries))
    }
}
