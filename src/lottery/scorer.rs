//! Scores one ticket against a seed's draws, as fast as they can be made.
//!
//! Each hand that a draw can have is scored once, beforehand. Its entry in a table holds its balls
//! as bits, and its score in the top byte. Adding a draw's entries then adds their scores, and
//! shows a ball that came twice: its bits carry, and leave too few set.

use std::array::from_fn;

use super::{
    BLOCK, Extra, Lottery, Machine, Numbers, Outcome, Shape, hands::Hands, machine::Method,
};

/// The balls in one word of an entry. The bits between them and the score take the carries.
const BALLS: u8 = 50;
const SCORE_SHIFT: u32 = 56;

/// Room for every hand of two balls. A remainder by a power of two is cheaper than a check of the bounds.
const HANDS: usize = 8192;

/// The entries for each place.
type Table<const WORDS: usize> = Vec<[[u64; WORDS]; HANDS]>;

pub struct Scorer {
    shape: Shape,
    ticket: Numbers,
    method: Scoring,
}

enum Scoring {
    /// For Super Lotto's own stream, and for hands of the balls that stay behind.
    WholeDraws(Machine),
    OneWord(Hands, Table<1>),
    TwoWords(Hands, Table<2>),
}

impl Scorer {
    pub fn new(lottery: &Lottery, ticket: Numbers) -> Self {
        let shape = lottery.shape();
        let method = match Machine::new(lottery) {
            Machine(Method::Other(hands)) if hands.dealt == shape.pick => {
                if shape.from <= BALLS {
                    let table = table(&hands, shape, ticket);
                    Scoring::OneWord(hands, table)
                } else {
                    let table = table(&hands, shape, ticket);
                    Scoring::TwoWords(hands, table)
                }
            }
            machine => Scoring::WholeDraws(machine),
        };
        Self { shape, ticket, method }
    }

    /// Fills `block` with the outcome of each draw in a seed's block.
    pub fn score(&self, key: u64, index: u64, block: &mut [Outcome; BLOCK]) {
        let Self { shape, ticket, .. } = *self;
        let balls = u32::from(shape.pick) + u32::from(shape.extra == Extra::Bonus);
        match &self.method {
            Scoring::WholeDraws(machine) => {
                machine.draw(key, index, block, move |draw| shape.outcome(ticket, draw))
            }
            Scoring::OneWord(hands, table) => score(hands, table, balls, key, index, block),
            Scoring::TwoWords(hands, table) => score(hands, table, balls, key, index, block),
        }
    }
}

fn table<const WORDS: usize>(hands: &Hands, shape: Shape, ticket: Numbers) -> Table<WORDS> {
    let mut table = vec![[[0; WORDS]; HANDS]; hands.places.len()];
    for (entry, &hand) in table
        .iter_mut()
        .zip(&hands.places)
        .flat_map(|(entries, hands)| entries.iter_mut().zip(hands))
    {
        // A second drum's balls cannot clash with the first's. There is no ball 0.
        let balls = (hand.main | if shape.extra == Extra::Bonus { hand.extra } else { 0 }) >> 1;
        *entry = from_fn(|word| (balls >> (word * usize::from(BALLS))) as u64 % (1 << BALLS));
        entry[0] |= (shape.outcome(ticket, hand).index() as u64) << SCORE_SHIFT;
    }
    table
}

/// A draw has this many different `balls`.
fn score<const WORDS: usize>(
    hands: &Hands,
    table: &Table<WORDS>,
    balls: u32,
    key: u64,
    index: u64,
    block: &mut [Outcome; BLOCK],
) {
    if let Some(table) = table.first_chunk::<6>() {
        hands.deal(key, index, block, move |hands| add(table, hands, balls));
    } else if let Some(table) = table.first_chunk::<4>() {
        hands.deal(key, index, block, move |hands| add(table, hands, balls));
    }
}

#[inline(always)]
fn add<const WORDS: usize, const N: usize>(
    table: &[[[u64; WORDS]; HANDS]; N],
    hands: [usize; N],
    balls: u32,
) -> (Outcome, bool) {
    let mut sum: [u64; WORDS] =
        from_fn(|word| (0..N).map(|place| table[place][hands[place] % HANDS][word]).sum());
    let outcome = Outcome::from_index((sum[0] >> SCORE_SHIFT) as u8);
    sum[0] %= 1 << SCORE_SHIFT;
    (outcome, sum.iter().map(|word| word.count_ones()).sum::<u32>() == balls)
}
