use super::Totals;
use crate::{
    lottery::{Balls, Ticket, TicketError, super_lotto::TIERS},
    random::{Dealer, Seed, Stream},
    shell::json::LARGEST_COUNT,
};

/// Where balls and prizes come from.
pub trait Deals {
    fn balls(&self, index: u64) -> Ticket;
    /// A number from 1 to `most`, which sizes the prize of draw `index`.
    fn multiple(&self, most: u32, index: u64) -> u32;
    fn quick_pick(&self, index: u64) -> Ticket;
}

impl Deals for Seed {
    fn balls(&self, index: u64) -> Ticket {
        Ticket::dealt(Dealer::new(self.key(), Stream::Balls, index))
    }

    fn multiple(&self, most: u32, index: u64) -> u32 {
        1 + Dealer::new(self.key(), Stream::Prizes, index).below(most)
    }

    fn quick_pick(&self, index: u64) -> Ticket {
        Ticket::quick_pick(self, index)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Pick a ball, or put it back.
    Toggle(u8),
    QuickPick,
    Type(String),
    /// "Clear" and "Play again".
    Clear,
    /// "Draw" and "Same numbers".
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub balls: Ticket,
    pub matches: usize,
    /// In dollars.
    pub prize: i64,
}

impl Draw {
    pub(super) fn dealt(ticket: Ticket, index: u64, deals: &impl Deals) -> Self {
        let balls = deals.balls(index);
        let matches = ticket.matches(balls);
        Self { balls, matches, prize: TIERS[matches].prize(|most| deals.multiple(most, index)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Picking(Balls),
    Drawn(Ticket, Draw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The indexes of the next draw and the next quick pick.
    pub(super) deal: u64,
    pub(super) quick_picks: u64,
    pub(super) phase: Phase,
    pub(super) totals: Totals,
}

/// All that the page may know. The next draw is not dealt until it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub picks: Balls,
    pub draw: Option<Draw>,
    pub totals: Totals,
}

impl Game {
    /// An empty ticket, whose draw will be the deal at index `deal`.
    pub fn new(deal: u64) -> Self {
        Self {
            deal,
            quick_picks: 0,
            phase: Phase::Picking(Balls::default()),
            totals: Totals::default(),
        }
    }

    pub fn reduce(&self, action: &Action, deals: &impl Deals) -> Result<Self, TicketError> {
        let picks = self.view().picks;
        let mut next = self.clone();
        next.phase = match action {
            &Action::Toggle(ball) if picks.contains(ball) => Phase::Picking(picks.without(ball)),
            &Action::Toggle(ball) => Phase::Picking(picks.with(ball.into())?),
            Action::QuickPick => {
                next.quick_picks = (self.quick_picks + 1) % LARGEST_COUNT as u64;
                Phase::Picking(deals.quick_pick(self.quick_picks).balls())
            }
            Action::Type(text) => Phase::Picking(Ticket::parse(text)?.balls()),
            Action::Clear => Phase::Picking(Balls::default()),
            Action::Draw => {
                let ticket = Ticket::new(picks)?;
                let draw = Draw::dealt(ticket, self.deal, deals);
                next.deal = self.deal.wrapping_add(1);
                next.totals.count(draw.matches, draw.prize);
                Phase::Drawn(ticket, draw)
            }
        };
        Ok(next)
    }

    pub fn view(&self) -> View {
        let (picks, draw) = match self.phase {
            Phase::Picking(picks) => (picks, None),
            Phase::Drawn(ticket, draw) => (ticket.balls(), Some(draw)),
        };
        View { picks, draw, totals: self.totals }
    }

    /// Empty totals and ticket, with the deals carrying on where they were.
    pub(crate) fn restarted(&self) -> Self {
        Self { quick_picks: self.quick_picks, ..Self::new(self.deal) }
    }

    pub(super) fn holding(&self, ticket: Ticket) -> Self {
        Self { phase: Phase::Picking(ticket.balls()), ..self.clone() }
    }

    /// Whether starting again would throw away any totals.
    pub(crate) fn is_under_way(&self) -> bool {
        self.totals.tickets() > 0
    }

    /// The index of the draw that is on show.
    pub(crate) fn drawn_deal(&self) -> Option<u64> {
        self.view().draw.map(|_| self.deal.wrapping_sub(1))
    }

    /// The index of the next draw.
    pub(crate) fn deal(&self) -> u64 {
        self.deal
    }
}
