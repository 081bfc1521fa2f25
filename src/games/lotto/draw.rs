//! What a seed draws, and what that pays.

use crate::{
    lottery::{
        Ticket,
        super_lotto::{HIGHEST, PICKS, TIERS},
    },
    random::{Dealer, Seed, Stream},
};

const BALLS_STREAM: Stream = Stream(4);
const PRIZES_STREAM: Stream = Stream(5);
const ORDER_STREAM: Stream = Stream(18);

/// Between two balls, so that six take three seconds.
pub(super) const BALL_MS: u32 = 500;

/// Where balls and prizes come from.
pub trait Deals {
    fn balls(&self, index: u64) -> Ticket;
    /// Every ball as it leaves the drum: the six of this draw, and then the rest.
    fn order(&self, index: u64) -> Vec<u8>;
    /// A number from 1 to `most`, which sizes the prize of draw `index`.
    fn multiple(&self, most: u32, index: u64) -> u32;
    fn quick_pick(&self, index: u64) -> Ticket;
}

impl Deals for Seed {
    fn balls(&self, index: u64) -> Ticket {
        Ticket::dealt(Dealer::new(self.key(), BALLS_STREAM, index))
    }

    fn order(&self, index: u64) -> Vec<u8> {
        let drawn = self.balls(index).balls();
        let mut dealer = Dealer::new(self.key(), ORDER_STREAM, index);
        let (mut first, mut rest): (Vec<_>, Vec<_>) =
            (1..=HIGHEST).partition(|&ball| drawn.contains(ball));
        dealer.shuffle(&mut first);
        dealer.shuffle(&mut rest);
        [first, rest].concat()
    }

    fn multiple(&self, most: u32, index: u64) -> u32 {
        1 + Dealer::new(self.key(), PRIZES_STREAM, index).below(most)
    }

    fn quick_pick(&self, index: u64) -> Ticket {
        Ticket::quick_pick(self, index)
    }
}

/// One draw, as one ticket fared in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    /// In the order in which they came.
    pub balls: [u8; PICKS],
    pub matches: usize,
    /// In dollars.
    pub prize: i64,
}

impl Draw {
    pub(super) fn dealt(ticket: Ticket, index: u64, deals: &impl Deals) -> Self {
        let (order, matches) = (deals.order(index), ticket.matches(deals.balls(index)));
        Self {
            balls: std::array::from_fn(|place| order[place]),
            matches,
            prize: TIERS[matches].prize(|most| deals.multiple(most, index)),
        }
    }
}
