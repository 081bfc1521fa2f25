//! The lab's stream of draws for Super Lotto. It is frozen: a seed draws the same in every release.
//!
//! A draw is two hands of three balls, each looked up by one random number. If they share a ball,
//! both are drawn again. Every set of six splits into two hands in the same 20 ways, so every set
//! is equally likely.

use super::{BLOCK, Ticket, super_lotto::HIGHEST};
use crate::random::{Dealer, Stream, scale};

const BALLS_STREAM: Stream = Stream(7);
const HANDS: usize = {
    let balls = HIGHEST as usize;
    balls * (balls - 1) * (balls - 2) / 6
};

pub(super) struct Drum {
    /// Every set of three balls, in dictionary order.
    hands: Box<[u64; HANDS]>,
}

impl Default for Drum {
    fn default() -> Self {
        let mut hands = Box::new([0; HANDS]);
        let mut slots = hands.iter_mut();
        for low in 1..=HIGHEST {
            for middle in low + 1..=HIGHEST {
                for (high, slot) in (middle + 1..=HIGHEST).zip(&mut slots) {
                    *slot = 1 << low | 1 << middle | 1 << high;
                }
            }
        }
        Self { hands }
    }
}

impl Drum {
    /// Fills `block` with what `keep` makes of each draw.
    pub(super) fn draw<T>(
        &self,
        key: u64,
        index: u64,
        block: &mut [T; BLOCK],
        keep: impl Fn(Ticket) -> T,
    ) {
        draw(&self.hands, key, index, block, keep);
    }
}

// Browsers swap in optimised wasm only between calls, so the hot loops are calls of their own.
#[inline(never)]
fn draw<T>(
    hands: &[u64; HANDS],
    key: u64,
    index: u64,
    block: &mut [T; BLOCK],
    keep: impl Fn(Ticket) -> T,
) {
    let mut dealer = Dealer::new(key, BALLS_STREAM, index);
    let mut filled = 0;
    while filled < BLOCK {
        let bits = dealer.bits();
        let hand = |bits: u64| scale(bits as u32, HANDS as u32).map(|hand| hands[hand as usize]);
        if let (Some(one), Some(other)) = (hand(bits), hand(bits >> 32)) {
            // One pair in six overlaps. Writing over it costs less than a branch that the
            // processor cannot predict.
            block[filled] = keep(Ticket::from_halves(one, other));
            filled += usize::from(one & other == 0);
        }
    }
}
