//! The state and the reducer.

use super::Totals;
use crate::{
    input::{entries, tidied_list},
    json::LARGEST_COUNT,
    lottery::{
        Balls, Ticket, TicketError,
        super_lotto::{PICKS, TIERS},
    },
    random::{Dealer, Seed, Stream},
};

const BALLS_STREAM: Stream = Stream(4);
const PRIZES_STREAM: Stream = Stream(5);

/// Where balls and prizes come from.
pub trait Deals {
    fn balls(&self, index: u64) -> Ticket;
    /// A number from 1 to `most`, which sizes the prize of draw `index`.
    fn multiple(&self, most: u32, index: u64) -> u32;
    fn quick_pick(&self, index: u64) -> Ticket;
}

impl Deals for Seed {
    fn balls(&self, index: u64) -> Ticket {
        Ticket::dealt(Dealer::new(self.key(), BALLS_STREAM, index))
    }

    fn multiple(&self, most: u32, index: u64) -> u32 {
        1 + Dealer::new(self.key(), PRIZES_STREAM, index).below(most)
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
    /// Adds the numbers in the box, however few.
    Enter(String),
    /// "Clear" and "Play again".
    Clear,
    /// "Draw" and "Same numbers", with any numbers that were typed but not entered.
    Draw(String),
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

/// The next draw is not dealt until it is asked for.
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
            // A tap on a ball after a draw starts the next ticket.
            &Action::Toggle(ball) if matches!(self.phase, Phase::Drawn(..)) => {
                Phase::Picking(Balls::default().with(ball.into())?)
            }
            &Action::Toggle(ball) if picks.contains(ball) => Phase::Picking(picks.without(ball)),
            &Action::Toggle(ball) => Phase::Picking(picks.with(ball.into())?),
            Action::QuickPick => {
                next.quick_picks = (self.quick_picks + 1) % LARGEST_COUNT as u64;
                Phase::Picking(deals.quick_pick(self.quick_picks).balls())
            }
            Action::Enter(typed) if matches!(self.phase, Phase::Drawn(..)) => {
                Phase::Picking(with_typed(Balls::default(), typed)?)
            }
            Action::Enter(typed) => Phase::Picking(with_typed(picks, typed)?),
            Action::Clear => Phase::Picking(Balls::default()),
            Action::Draw(typed) => {
                let ticket = ticket_to_play(picks, typed)?;
                let draw = Draw::dealt(ticket, self.deal, deals);
                next.deal = self.deal.wrapping_add(1);
                next.totals.add(&draw.into());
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
}

fn typed_entries(typed: &str) -> Result<Vec<String>, TicketError> {
    Ok(entries(&tidied_list(typed).map_err(TicketError::List)?))
}

/// Typed numbers join the picked ones, and six of them replace those.
fn with_entries(picks: Balls, entries: &[String]) -> Result<Balls, TicketError> {
    if entries.len() < PICKS { picks } else { Balls::default() }.with_all(entries)
}

fn with_typed(picks: Balls, typed: &str) -> Result<Balls, TicketError> {
    with_entries(picks, &typed_entries(typed)?)
}

/// The ticket that the screen shows: what is picked, with as much of what is typed as can join it.
pub fn shown_ticket(picks: Balls, typed: &str) -> Balls {
    let entries = typed_entries(typed).unwrap_or_default();
    let mut lengths = (0..=entries.len().min(PICKS)).rev();
    lengths.find_map(|length| with_entries(picks, &entries[..length]).ok()).unwrap_or(picks)
}

/// Always the ticket that is shown. A full one is played even if a few numbers are left in the box.
pub fn ticket_to_play(picks: Balls, typed: &str) -> Result<Ticket, TicketError> {
    let is_a_few = with_typed(Balls::default(), typed).is_ok_and(|few| few.count() < PICKS);
    let is_left_over = picks.count() == PICKS && is_a_few;
    Ticket::new(if is_left_over { picks } else { with_typed(picks, typed)? })
}
