use crate::{
    random::Seed,
    shell::json::{self, LARGEST_COUNT, Storable},
};

const KEPT: usize = 100;

/// How far each recent seed has been played here, so that playing it again sets no records.
/// Each entry is a short hash of the seed, and the index of the first unseen deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seen(pub(crate) Vec<(u32, i64)>);

impl Seen {
    pub(crate) fn key(activity: &str) -> String {
        format!("{activity}:seen")
    }

    pub(crate) fn hash(seed: &Seed) -> u32 {
        (seed.key() ^ seed.key() >> 32) as u32
    }

    /// Notes a deal, and says whether it had been seen before.
    pub(crate) fn note(&mut self, hash: u32, deal: u64) -> bool {
        let place = self.0.iter().position(|entry| entry.0 == hash);
        let unseen = place.map_or(0, |place| self.0.remove(place).1);
        self.0.insert(0, (hash, unseen.max(deal as i64 + 1).min(LARGEST_COUNT)));
        self.0.truncate(KEPT);
        (deal as i64) < unseen
    }
}

impl Storable for Seen {
    type Form = Vec<Vec<i64>>;

    fn stored(&self) -> Self::Form {
        self.0.iter().map(|&(hash, unseen)| vec![hash.into(), unseen]).collect()
    }

    fn restored(form: Self::Form) -> Option<Self> {
        let mut entries = Vec::new();
        for entry in form {
            let [hash, unseen] = entry[..] else { return None };
            entries.push((hash.try_into().ok()?, json::count(unseen)?));
        }
        (entries.len() <= KEPT).then_some(Self(entries))
    }
}
