//! The stream of draws for any design. It is frozen: a seed draws the same in every release.
//!
//! A draw is a few hands of up to two balls, each looked up by a random number. If any share a
//! ball, all are drawn again. Every set splits into those hands in equally many ways, so every set
//! is equally likely.

use std::array::from_fn;

use super::{BLOCK, Extra, Numbers, Shape, numbers::sets};
use crate::random::{Dealer, Stream};

const BALLS_STREAM: Stream = Stream(14);

pub(super) struct Hands {
    shape: Shape,
    /// Four or six, each a list of the hands that it can get. Any extra balls have the last.
    pub(super) places: Vec<Vec<Numbers>>,
    /// The main balls in the hands. Where most of the drum is drawn, they are those that stay
    /// behind, which clash far less often.
    pub(super) dealt: u8,
    /// For each pair of places, which share 32 bits: how many values would bias them. It is kept
    /// here because V8 may move a division into the hot loop.
    biased: Vec<u32>,
}

impl Hands {
    pub(super) fn new(shape: Shape) -> Self {
        let dealt = shape.pick.min(shape.from - shape.pick);
        let (extra, highest) = shape.extra_balls();
        let count = if dealt.div_ceil(2) + extra.min(1) <= 4 { 4 } else { 6 };
        let place = |place: u8| match dealt.saturating_sub(2 * place).min(2) {
            0 if place == count - 1 => {
                sets(extra, highest).into_iter().map(|extra| Numbers { main: 0, extra }).collect()
            }
            take => {
                sets(take, shape.from).into_iter().map(|main| Numbers { main, extra: 0 }).collect()
            }
        };
        let places: Vec<Vec<_>> = (0..count).map(place).collect();
        let biased =
            |pair: &[Vec<_>]| ((1 << 32) % (pair[0].len() as u64 * pair[1].len() as u64)) as u32;
        Self { shape, biased: places.chunks(2).map(biased).collect(), places, dealt }
    }

    /// Fills `block` with what `keep` makes of each draw.
    pub(super) fn draw<T>(
        &self,
        key: u64,
        index: u64,
        block: &mut [T; BLOCK],
        keep: impl Fn(Numbers) -> T,
    ) {
        let Shape { pick, from, extra } = self.shape;
        let inverse = if self.dealt < pick { (2 << from) - 2 } else { 0 };
        let join = |hands: &[usize]| {
            let hands = self.places.iter().zip(hands).map(|(place, &hand)| place[hand]);
            let (dealt, extras) =
                hands.fold((0, 0), |(main, extra), hand| (main | hand.main, extra | hand.extra));
            let draw = Numbers { main: dealt ^ inverse, extra: extras };
            let clashes = dealt.count_ones() != u32::from(self.dealt)
                || extra == Extra::Bonus && draw.main & draw.extra != 0;
            (keep(draw), !clashes)
        };
        match self.places.len() {
            4 => self.deal::<T, 4>(key, index, block, |hands| join(&hands)),
            _ => self.deal::<T, 6>(key, index, block, |hands| join(&hands)),
        }
    }

    /// `join` gets the hands' indices in their places. It returns what to keep of them, and whether
    /// they make a draw.
    // Browsers swap in optimised wasm only between calls, so the hot loop is a call of its own.
    #[inline(never)]
    pub(super) fn deal<T, const N: usize>(
        &self,
        key: u64,
        index: u64,
        block: &mut [T; BLOCK],
        join: impl Fn([usize; N]) -> (T, bool),
    ) {
        let sizes: [u64; N] = from_fn(|place| self.places[place].len() as u64);
        let biased: [u32; N] = from_fn(|place| self.biased[place / 2]);
        let (mut dealer, mut filled) = (Dealer::new(key, BALLS_STREAM, index), 0);
        let mut batch = [0; 256];
        loop {
            dealer.fill(&mut batch);
            'draws: for words in batch.chunks_exact(N.div_ceil(4)) {
                let mut hands = [0; N];
                for pair in 0..N / 2 {
                    let mut bits = (words[pair / 2] >> (pair % 2 * 32)) as u32;
                    for place in [2 * pair, 2 * pair + 1] {
                        let product = u64::from(bits) * sizes[place];
                        hands[place] = (product >> 32) as usize;
                        bits = product as u32;
                    }
                    if bits < biased[2 * pair] {
                        continue 'draws;
                    }
                }
                // Writing over a bad draw costs less than a branch that the processor cannot predict.
                let Some(slot) = block.get_mut(filled) else { return };
                let (kept, is_draw) = join(hands);
                *slot = kept;
                filled += usize::from(is_draw);
            }
        }
    }
}
