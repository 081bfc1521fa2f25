//! Seeds and the dealer. Everything here is frozen: a seed deals the same in every release.

mod fresh;
mod seed;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub(crate) use self::seed::hash;
pub use self::seed::{Seed, SeedError};

/// The dealing version that links name with `v`.
pub(crate) const DEALING_VERSION: i64 = 1;

/// Each kind of deal has its own stream, so that adding one never shifts another. `docs/links.md`
/// lists the numbers that are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stream(pub(crate) u64);

/// The random numbers of one deal.
pub(crate) struct Dealer(Xoshiro256PlusPlus);

impl Dealer {
    /// `key` is a [`Seed::key`]. Mixing after each input leaves neighbouring deals unrelated.
    pub(crate) fn new(key: u64, stream: Stream, index: u64) -> Self {
        let mut state = mix(mix(mix(key) ^ stream.0) ^ index);
        let mut bytes = [0; 32];
        for word in bytes.as_chunks_mut().0 {
            state = mix(state);
            *word = state.to_le_bytes();
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    #[inline(always)]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// The next outputs. Generating many at once frees the registers for the loop that uses them.
    #[inline(always)]
    pub(crate) fn fill(&mut self, batch: &mut [u64]) {
        batch.fill_with(|| self.bits());
    }

    /// A number in `0..bound`, each equally likely. rand's samplers may change in a minor
    /// release, so the sampler is ours.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            if let Some(number) = scale((self.bits() >> 32) as u32, bound) {
                return number;
            }
        }
    }

    /// A number from `min` to `max`, or `min` if there are none.
    pub(crate) fn between(&mut self, min: i32, max: i32) -> i32 {
        min + self.below((max - min).max(0) as u32 + 1) as i32
    }

    /// Fisher and Yates's shuffle, from the last place down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of the items, of which there is at least one.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }
}

/// Lemire's multiply-and-shift from 32 random bits to `0..bound`, or `None` for the few values
/// that would bias it.
#[inline(always)]
pub(crate) fn scale(bits: u32, bound: u32) -> Option<u32> {
    let product = u64::from(bits) * u64::from(bound);
    (product as u32 >= bound.wrapping_neg() % bound).then_some((product >> 32) as u32)
}

/// One step of SplitMix64.
fn mix(state: u64) -> u64 {
    let mut z = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

#[cfg(test)]
mod tests {
    use super::scale;

    #[test]
    fn scaling_gives_every_number_the_same_share_of_bits() {
        // A bound just under 2^31 leaves each number two values, and a third to reject for some.
        let bound = 2_000_000_001;
        let mut shares = [0; 1000];
        for number in (0..3000).filter_map(|bits| scale(bits, bound)) {
            if let Some(share) = shares.get_mut(number as usize) {
                *share += 1;
            }
        }
        assert_eq!(shares, [2; 1000]);
    }
}
