//! The stream of draws for any design. It is frozen: a seed draws the same in every release.
//!
//! A draw is a few hands of up to two balls, each looked up by a random number. If any share a
//! ball, all are drawn again. Every set splits into those hands in equally many ways, so every set
//! is equally likely.

use std::{array::from_fn, ops::Range};

use super::{Extra, Lottery, Numbers, Shape, drum::Drum, numbers::sets};
use crate::random::{Dealer, Seed, Stream};

const BALLS_STREAM: Stream = Stream(14);
/// Each block of this many draws is seeded alone, so that any worker can start anywhere.
pub const BLOCK: usize = 4096;

/// Room for every hand of none, one or two balls, and for the extra balls. A remainder by a power
/// of two is cheaper than a check of the bounds.
const TABLE: usize = 8192;
/// The mask of the bits that a loop uses. A small drum needs only 64, which is half the work.
const WIDE: u128 = u128::MAX;
const NARROW: u128 = u64::MAX as u128;

pub struct Machine(Method);

enum Method {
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
        let hands = match &self.0 {
            Method::SuperLotto(drum) => {
                return drum.draw(key, index, block, |draw| keep(draw.into()));
            }
            Method::Other(hands) => hands,
        };
        // Each common shape gets a specialised loop.
        let dealer = Dealer::new(key, BALLS_STREAM, index);
        let with_bonus = |[a, b, c, bonus]: [u128; 4]| (a | b | c, bonus, bonus);
        match (hands.places.len(), hands.shape.extra) {
            (4, Extra::None) => {
                hands.draw::<T, 4, WIDE>(dealer, block, keep, |[a, b, c, d]| (a | b | c | d, 0, 0))
            }
            (4, Extra::Bonus) if hands.shape.from < 64 => {
                hands.draw::<T, 4, NARROW>(dealer, block, keep, with_bonus)
            }
            (4, Extra::Bonus) => hands.draw::<T, 4, WIDE>(dealer, block, keep, with_bonus),
            (4, _) => hands.draw::<T, 4, WIDE>(dealer, block, keep, |[a, b, c, second]| {
                (a | b | c, second & NARROW, 0)
            }),
            (_, extra) => hands.draw::<T, 6, WIDE>(dealer, block, keep, |[a, b, c, d, e, last]| {
                (a | b | c | d | e, last, if extra == Extra::Bonus { last } else { 0 })
            }),
        }
    }

    /// The draw at a place in a seed's stream.
    pub fn draw_at(&self, seed: &Seed, place: u64) -> Numbers {
        let mut block = Box::new([Numbers::default(); BLOCK]);
        self.draw(seed.key(), place / BLOCK as u64, &mut block, |draw| draw);
        block[(place % BLOCK as u64) as usize]
    }
}

struct Hands {
    shape: Shape,
    table: Box<[u128; TABLE]>,
    /// Four or six, each a part of the table. Any extra balls have the last.
    places: Vec<Range<u32>>,
    /// The main balls in the hands. Where most of the drum is drawn, they are those that stay
    /// behind, which clash far less often.
    dealt: u8,
}

impl Hands {
    fn new(shape: Shape) -> Self {
        let dealt = shape.pick.min(shape.from - shape.pick);
        let (extra, highest) = shape.extra_balls();
        let (mut table, mut end) = (Box::new([0; TABLE]), 0);
        let [none, one, two, last] = [(0, 0), (1, shape.from), (2, shape.from), (extra, highest)]
            .map(|(take, highest)| {
                let (hands, start) = (sets(take, highest), end);
                end += hands.len();
                table[start..end].copy_from_slice(&hands);
                start as u32..end as u32
            });
        let count = if dealt.div_ceil(2) + extra.min(1) <= 4 { 4 } else { 6 };
        let place = |place: u8| match dealt.saturating_sub(2 * place) {
            0 if place == count - 1 => last.clone(),
            0 => none.clone(),
            1 => one.clone(),
            _ => two.clone(),
        };
        Self { shape, table, places: (0..count).map(place).collect(), dealt }
    }

    /// `join` turns the hands into the main balls, the extra balls, and any that clash between the two.
    // Browsers swap in optimised wasm only between calls, so the hot loop is a call of its own.
    #[inline(never)]
    fn draw<T, const N: usize, const BITS: u128>(
        &self,
        mut dealer: Dealer,
        block: &mut [T; BLOCK],
        keep: impl Fn(Numbers) -> T,
        join: impl Fn([u128; N]) -> (u128, u128, u128),
    ) {
        let starts: [usize; N] = from_fn(|place| self.places[place].start as usize);
        let sizes: [u64; N] = from_fn(|place| self.places[place].len() as u64);
        // Two places share 32 bits, so the few values that would bias them depend on both.
        let biased: [u32; N] =
            from_fn(|place| ((1 << 32) % (sizes[place] * sizes[place ^ 1])) as u32);
        let inverse = if self.dealt < self.shape.pick { (2 << self.shape.from) - 2 } else { 0 };
        let (table, wanted, mut filled) = (&*self.table, u32::from(self.dealt), 0);
        loop {
            'draws: for words in dealer.batch().chunks_exact(N.div_ceil(4)) {
                let mut hands = [0; N];
                for pair in 0..N / 2 {
                    let mut bits = (words[pair / 2] >> (pair % 2 * 32)) as u32;
                    for place in [2 * pair, 2 * pair + 1] {
                        let product = u64::from(bits) * sizes[place];
                        hands[place] = table[(starts[place] + (product >> 32) as usize) % TABLE];
                        bits = product as u32;
                    }
                    if bits < biased[2 * pair] {
                        continue 'draws;
                    }
                }
                let (dealt, extra, apart) = join(hands);
                let (dealt, extra) = (dealt & BITS, extra & BITS);
                let main = (dealt ^ inverse) & BITS;
                // Writing over a bad draw costs less than a branch that the processor cannot predict.
                let Some(slot) = block.get_mut(filled) else { return };
                *slot = keep(Numbers { main, extra });
                filled += usize::from((dealt.count_ones() == wanted) & (main & apart == 0));
            }
        }
    }
}
