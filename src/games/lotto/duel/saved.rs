//! A game as it is stored: where the round began, and its tickets.

use serde::{Deserialize, Serialize};

use super::{Action, Game, game::Phase};
use crate::{
    games::{
        duel::{RoundStart, TARGET},
        lotto::{Edit, Totals},
    },
    lottery::Balls,
    random::Seed,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    start: RoundStart,
    totals: [Totals; 2],
    quick_picks: u64,
    /// The tickets that are done, the starter's first.
    tickets: Vec<Vec<u8>>,
    picks: Vec<u8>,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let (tickets, picks) = match &game.phase {
            &Phase::Picking { first, picks } => (Vec::from_iter(first), picks),
            Phase::Drawn(round) => {
                let seats = [game.starter(), game.starter().other()];
                (seats.map(|seat| round.tickets[seat as usize]).to_vec(), Balls::default())
            }
        };
        Self {
            start: game.start,
            totals: game.earlier_totals,
            quick_picks: game.quick_picks,
            tickets: tickets.iter().map(|ticket| ticket.balls().iter().collect()).collect(),
            picks: picks.iter().collect(),
        }
    }

    pub(super) fn replay(&self, seed: &Seed) -> Option<Game> {
        let pick = |&ball: &u8| Action::Edit(Edit::Toggle(ball));
        let done = self.tickets.iter().flat_map(|ticket| {
            ticket.iter().map(pick).chain([Action::Done(String::new()), Action::Finish])
        });
        let start = Game {
            start: self.start,
            earlier_totals: self.totals,
            quick_picks: self.quick_picks,
            ..Game::new(self.start.deal)
        };
        let has_a_ticket_a_round =
            |totals: &Totals| totals.tickets() as u64 + 1 == self.start.round;
        let is_possible =
            self.start.is_possible(TARGET) && self.totals.iter().all(has_a_ticket_a_round);
        let mut moves = done.chain(self.picks.iter().map(pick));
        moves
            .try_fold(is_possible.then_some(start)?, |game, action| game.reduce(&action, seed).ok())
    }
}
