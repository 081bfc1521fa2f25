//! The state and the reducer.

use derive_more::From;

use super::round::Round;
use crate::{
    games::{
        Total,
        duel::{RoundStart, Score, Seat, TARGET},
        lotto::{Deals, Edit, Totals, ticket_to_play},
    },
    lottery::{Balls, Ticket, TicketError},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Of the ticket that is being filled.
    Edit(Edit),
    /// That ticket is done, with any numbers that were typed but not entered. The second one draws.
    Done(String),
    /// Goes back to the first ticket, which was done.
    TakeBack,
    /// Shows the next ball.
    Advance,
    /// Shows the result at once.
    Finish,
    /// The next round, or the rematch.
    Next,
    /// Draws the next round with the same two tickets.
    SameNumbers,
}

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Refusal {
    #[from]
    Ticket(TicketError),
    /// No draw could part two tickets that are the same.
    SameTickets,
    /// The action does not belong to this moment of the game.
    NotNow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// With the starter's ticket, once it is done.
    Picking {
        first: Option<Ticket>,
        picks: Balls,
    },
    Drawn(Round),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) start: RoundStart,
    /// The index of the next quick pick.
    pub(super) quick_picks: u64,
    /// Each player's, from this game's earlier rounds.
    pub(super) earlier_totals: [Totals; 2],
    pub(super) phase: Phase,
    /// How many balls are out, while more are to come. It is not stored: the result is settled at the press.
    pub(super) landed: Option<usize>,
}

impl Game {
    /// A game whose first round is the deal at index `deal`.
    pub fn new(deal: u64) -> Self {
        Self {
            start: RoundStart::of_game(deal),
            quick_picks: 0,
            earlier_totals: Default::default(),
            phase: Phase::Picking { first: None, picks: Balls::default() },
            landed: None,
        }
    }

    pub fn reduce(&self, action: &Action, deals: &impl Deals) -> Result<Self, Refusal> {
        let mut next = Self { landed: None, ..self.clone() };
        match (action, &self.phase) {
            (Action::Edit(edit), &Phase::Picking { first, picks }) => {
                let picks = edit.apply(picks, &mut next.quick_picks, deals)?;
                next.phase = Phase::Picking { first, picks };
            }
            (Action::Done(typed), &Phase::Picking { first, picks }) => {
                let ticket = ticket_to_play(picks, typed)?;
                match (first, self.starter()) {
                    (None, _) => {
                        next.phase =
                            Phase::Picking { first: Some(ticket), picks: Balls::default() };
                    }
                    (Some(first), _) if first == ticket => return Err(Refusal::SameTickets),
                    (Some(first), Seat::One) => next.draw([first, ticket], deals),
                    (Some(first), Seat::Two) => next.draw([ticket, first], deals),
                }
            }
            (Action::TakeBack, Phase::Picking { first: Some(first), .. }) => {
                next.phase = Phase::Picking { first: None, picks: first.balls() };
            }
            (Action::Advance, Phase::Drawn(round)) => {
                let landed = self.landed.map(|landed| landed + 1);
                next.landed = landed.filter(|&landed| landed < round.balls.len());
            }
            (Action::Finish, _) => {}
            (Action::Next, Phase::Drawn(round)) => next = self.after(round),
            (Action::SameNumbers, Phase::Drawn(round)) if self.winner().is_none() => {
                next = self.after(round);
                next.draw(round.tickets, deals);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(next)
    }

    fn draw(&mut self, tickets: [Ticket; 2], deals: &impl Deals) {
        self.phase = Phase::Drawn(Round::dealt(tickets, self.start.deal, deals));
        self.landed = Some(0);
    }

    fn after(&self, round: &Round) -> Self {
        let start = self.start.next(round.winner, TARGET);
        let earlier_totals = if start.round > 1 { self.totals() } else { Default::default() };
        Self { start, earlier_totals, quick_picks: self.quick_picks, ..Self::new(start.deal) }
    }

    pub(super) fn starter(&self) -> Seat {
        Seat::starting(self.start.deal)
    }

    pub(super) fn round(&self) -> Option<&Round> {
        if let Phase::Drawn(round) = &self.phase { Some(round) } else { None }
    }

    pub(super) fn totals(&self) -> [Totals; 2] {
        let mut totals = self.earlier_totals;
        for (totals, &draw) in totals.iter_mut().zip(self.round().iter().flat_map(|it| &it.draws)) {
            totals.add(&draw.into());
        }
        totals
    }

    pub(super) fn score(&self) -> Score {
        self.start.score.after(self.round().and_then(|round| round.winner))
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        self.score().winner(TARGET)
    }
}
