//! A seed's stream of draws for any lottery, in blocks.

use super::{Lottery, Numbers, drum::Drum, hands::Hands};
use crate::random::Seed;

/// Each block of this many draws is seeded alone, so that any worker can start anywhere.
pub const BLOCK: usize = 4096;

pub struct Machine(pub(super) Method);

pub(super) enum Method {
    SuperLotto(Drum),
    Other(Hands),
}

impl Machine {
    pub fn new(lottery: &Lottery) -> Self {
        Self(match lottery.is_super_lotto() {
            true => Method::SuperLotto(Drum::default()),
            false => Method::Other(Hands::new(lottery.shape())),
        })
    }

    /// Fills `block` with what `keep` makes of each draw in a seed's block.
    #[inline]
    pub fn draw<T>(
        &self,
        key: u64,
        index: u64,
        block: &mut [T; BLOCK],
        keep: impl Fn(Numbers) -> T,
    ) {
        match &self.0 {
            Method::SuperLotto(drum) => drum.draw(key, index, block, |draw| keep(draw.into())),
            Method::Other(hands) => hands.draw(key, index, block, keep),
        }
    }

    /// The draw at a place in a seed's stream.
    pub fn draw_at(&self, seed: &Seed, place: u64) -> Numbers {
        let mut block = Box::new([Numbers::default(); BLOCK]);
        self.draw(seed.key(), place / BLOCK as u64, &mut block, |draw| draw);
        block[(place % BLOCK as u64) as usize]
    }
}
