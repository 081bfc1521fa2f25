//! What the duels' draws add up to.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{
    games::{Combine, Total, duel::Wins, lotto, lotto::Totals},
    input::Name,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub wins: Wins,
    /// Of both players' tickets.
    pub totals: Totals,
}

/// One draw's two tickets, and the winner if it ended a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameResult([lotto::GameResult; 2], Option<Name>);

impl Game {
    pub(crate) fn result(&self, names: &[Name; 2]) -> Option<GameResult> {
        let winner = self.winner().map(|seat| Wins::name(names, seat));
        Some(GameResult(self.round()?.draws.map(Into::into), winner))
    }
}

impl Total for Statistics {
    type Outcome = GameResult;

    fn add(&mut self, GameResult(tickets, winner): &GameResult) {
        tickets.iter().for_each(|ticket| self.totals.add(ticket));
        if let Some(name) = winner {
            self.wins.add(name);
        }
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        self.wins.combine(&other.wins, how);
        self.totals.combine(&other.totals, how);
    }
}
