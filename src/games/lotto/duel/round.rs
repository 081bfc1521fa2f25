//! Who wins a draw.

use crate::{
    games::{
        duel::Seat,
        lotto::{Deals, Draw},
    },
    lottery::{Ticket, super_lotto::PICKS},
};

/// Each pair is by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub tickets: [Ticket; 2],
    pub draws: [Draw; 2],
    /// The six, and then any that it took to put one ticket ahead. Those pay nothing.
    pub balls: Vec<u8>,
    /// `None` if the tickets are level and no ball that is left could part them.
    pub winner: Option<Seat>,
}

impl Round {
    pub fn dealt(tickets: [Ticket; 2], index: u64, deals: &impl Deals) -> Self {
        let draws = tickets.map(|ticket| Draw::dealt(ticket, index, deals));
        let mut balls = deals.order(index);
        let leader = Seat::ahead(draws.map(|draw| draw.matches)).map(|seat| (PICKS - 1, seat));
        let parts_them = |(place, &ball): (usize, &u8)| {
            Some((place, Seat::ahead(tickets.map(|ticket| ticket.balls().contains(ball)))?))
        };
        let decided = leader.or_else(|| balls.iter().enumerate().skip(PICKS).find_map(parts_them));
        balls.truncate(decided.map_or(PICKS, |(place, _)| place + 1));
        Self { tickets, draws, balls, winner: decided.map(|(_, seat)| seat) }
    }
}
