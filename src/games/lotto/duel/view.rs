//! What the page may show.

use super::{Game, game::Phase};
use crate::{
    games::{
        duel::{Score, Seat, Tally},
        lotto::{Draw, Totals},
    },
    lottery::{Balls, Ticket, super_lotto::PICKS},
};

/// Until the last ball has landed, nothing here gives the result away. Each pair is by seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub round: u64,
    pub score: Score,
    pub tally: Tally,
    pub picks: [Balls; 2],
    /// The balls that are out, in the order in which they came.
    pub landed: Vec<u8>,
    pub totals: [Totals; 2],
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// With whether the other ticket is done.
    Picking(Seat, bool),
    Landing,
    Drawn {
        draws: [Draw; 2],
        winner: Option<Seat>,
    },
}

impl Game {
    /// `tally` is the stored one, which has a win from the moment of its draw.
    pub fn view(&self, tally: Tally) -> View {
        let mut view = View {
            round: self.start.round,
            score: self.start.score,
            tally,
            picks: Default::default(),
            landed: Vec::new(),
            totals: self.earlier_totals,
            stage: Stage::Landing,
        };
        match (&self.phase, self.landed) {
            (&Phase::Picking { first, picks }, _) => {
                let seat = if first.is_some() { self.starter().other() } else { self.starter() };
                view.picks[seat as usize] = picks;
                view.picks[seat.other() as usize] = first.map(Ticket::balls).unwrap_or_default();
                view.stage = Stage::Picking(seat, first.is_some());
            }
            (Phase::Drawn(round), Some(landed)) => {
                view.picks = round.tickets.map(Ticket::balls);
                view.landed = round.balls[..landed].to_vec();
                view.totals = view.totals.map(|totals| totals.after_buying(1));
                view.tally = self.winner().map_or(tally, |winner| tally.without_win(winner));
            }
            (Phase::Drawn(round), None) => {
                view.picks = round.tickets.map(Ticket::balls);
                (view.landed, view.totals) = (round.balls.clone(), self.totals());
                view.score = self.score();
                view.stage = Stage::Drawn { draws: round.draws, winner: round.winner };
            }
        }
        view
    }
}

impl View {
    pub fn turn(&self) -> Option<Seat> {
        if let Stage::Picking(seat, _) = self.stage { Some(seat) } else { None }
    }

    pub fn round_winner(&self) -> Option<Seat> {
        if let Stage::Drawn { winner, .. } = self.stage { winner } else { None }
    }

    /// The six that count for prizes, and the further balls, if the six left the players level.
    pub fn balls(&self) -> (&[u8], Option<&[u8]>) {
        let (six, further) = self.landed.split_at(self.landed.len().min(PICKS));
        let are_more_coming = self.stage == Stage::Landing && six.len() == PICKS;
        (six, (are_more_coming || !further.is_empty()).then_some(further))
    }
}
