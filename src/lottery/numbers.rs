use std::fmt;

use super::{Extra, Lottery, Shape, Ticket};
use crate::{
    i18n::{msgid, phrase},
    input::{Limit, Message, entries},
    random::{Dealer, Seed, Stream},
};

const PICKS_STREAM: Stream = Stream(15);

/// A ticket or a draw. Bit `n` stands for ball `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbers {
    pub(super) main: u128,
    /// From the second drum, or a draw's bonus ball.
    pub(super) extra: u128,
}

enum NumbersError {
    /// How many numbers are needed, and how many were given.
    Miscounted(u8, usize),
    Repeated(i64),
}

impl Numbers {
    pub(super) fn of(main: &[u8], extra: &[u8]) -> Self {
        let bits = |balls: &[u8]| balls.iter().fold(0, |bits, ball| bits | 1 << ball);
        Self { main: bits(main), extra: bits(extra) }
    }

    /// Lowest first.
    pub fn main(self) -> Vec<u8> {
        balls(self.main)
    }

    pub fn extra(self) -> Vec<u8> {
        balls(self.extra)
    }

    /// As they are typed: the extra balls last.
    pub fn all(self) -> Vec<u8> {
        [self.main(), self.extra()].concat()
    }

    pub(crate) fn encode(self) -> [u64; 3] {
        [self.main as u64, (self.main >> 64) as u64, self.extra as u64]
    }

    /// A ticket, from [`Self::encode`].
    pub(crate) fn decode([low, high, extra]: [u64; 3]) -> Self {
        Self { main: u128::from(high) << 64 | u128::from(low), extra: extra.into() }
    }
}

impl From<Ticket> for Numbers {
    #[inline(always)]
    fn from(ticket: Ticket) -> Self {
        Self { main: ticket.bits().into(), extra: 0 }
    }
}

fn balls(bits: u128) -> Vec<u8> {
    (1..=Shape::LARGEST_DRUM).filter(|ball| bits >> ball & 1 == 1).collect()
}

/// Every set of `take` balls from 1 to `highest`, in order of their highest ball, then the next.
pub(super) fn sets(take: u8, highest: u8) -> Vec<u128> {
    if take == 0 {
        return vec![0];
    }
    let topped = |top: u8| sets(take - 1, top - 1).into_iter().map(move |rest| rest | 1 << top);
    (take..=highest).flat_map(topped).collect()
}

impl Shape {
    /// `1 2 3`, for an example.
    pub fn lowest_ticket(self) -> Numbers {
        let lowest = |count: u8| (2 << count) - 2;
        Numbers { main: lowest(self.pick), extra: lowest(self.second_drum().0) }
    }

    /// The main balls and the extra ones, in the order in which they leave the drums.
    pub(super) fn dealt(self, dealer: &mut Dealer) -> (Vec<u8>, Vec<u8>) {
        let mut take = |count: u8, drum: &mut Vec<u8>| -> Vec<u8> {
            (0..count).map(|_| drum.swap_remove(dealer.below(drum.len() as u32) as usize)).collect()
        };
        let mut drum = (1..=self.from).collect();
        let main = take(self.pick, &mut drum);
        let (count, highest) = self.extra_balls();
        if self.extra != Extra::Bonus {
            drum = (1..=highest).collect();
        }
        (main, take(count, &mut drum))
    }
}

impl Lottery {
    pub fn quick_pick(&self, seed: &Seed) -> Numbers {
        if self.is_super_lotto() {
            return Ticket::quick_pick(seed, 0).into();
        }
        let (main, extra) = self.shape().dealt(&mut Dealer::new(seed.key(), PICKS_STREAM, 0));
        Numbers::of(&main, &extra[..self.shape().second_drum().0.into()])
    }

    /// Reads a ticket. Any numbers for the second drum come last.
    pub fn read_ticket(&self, text: &str) -> Result<Numbers, Message> {
        if self.is_super_lotto() {
            return Ticket::parse(text).map(Numbers::from).map_err(Message::new);
        }
        let (shape, entries) = (self.shape(), entries(&text.replace('+', " ")));
        let (pick2, from2) = shape.second_drum();
        if entries.len() != usize::from(shape.pick + pick2) {
            return Err(Message::new(NumbersError::Miscounted(shape.pick + pick2, entries.len())));
        }
        let read = |entries: &[String], what, highest: u8| {
            entries.iter().try_fold(0, |bits: u128, entry| {
                let ball = Limit::new(what, 1, highest.into()).read(entry)?;
                if bits >> ball & 1 == 1 {
                    Err(Message::new(NumbersError::Repeated(ball)))
                } else {
                    Ok(bits | 1 << ball)
                }
            })
        };
        let (main, extra) = entries.split_at(shape.pick.into());
        Ok(Numbers {
            main: read(main, msgid!("Each of your numbers"), shape.from)?,
            extra: read(extra, msgid!("A number for the second drum"), from2)?,
        })
    }
}

impl fmt::Display for NumbersError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Miscounted(needed, given) => {
                phrase!(
                    "Numbers on a ticket for this lottery: {needed}. Numbers given: {given}.",
                    needed,
                    given
                )
            }
            Self::Repeated(ball) => phrase!("{ball} is there twice.", ball),
        })
    }
}
