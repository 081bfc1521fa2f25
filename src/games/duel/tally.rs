//! The pair's tally: the games that each has won from the other, in any of the games for two.
//!
//! Wins are stored under the two names of the moment, so they can be added up across devices. A
//! player keeps them through a change of name, and takes them along to the other seat.

use serde::{Deserialize, Serialize};

use super::{Seat, Wins};
use crate::{
    frame::Confirmation,
    games::{Combine, Request, Total},
    i18n::msgid,
    input::Name,
};

/// By seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub [u64; 2]);

/// Each winner and loser, with how often that has happened.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairWins(Vec<([Name; 2], u64)>);

/// By seat, the names that each player has had since the tally was last cleared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierNames([Vec<Name>; 2]);

impl Tally {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// A move has won a game if it took it from having no winner to having one. That counts here
    /// even if Statistics leaves the game out.
    pub(crate) fn after_move(before: Option<Seat>, after: Option<Seat>) -> Option<Request> {
        after.filter(|_| before.is_none()).map(Request::CountWin)
    }

    pub(crate) fn clearing() -> Confirmation {
        Confirmation::new(
            msgid!("Clear the games won?"),
            msgid!("Both players start again from nothing. Statistics keeps the wins."),
            msgid!("Clear"),
        )
    }

    pub(crate) fn without_win(mut self, seat: Seat) -> Self {
        self.0[seat as usize] = self.0[seat as usize].saturating_sub(1);
        self
    }
}

impl PairWins {
    /// The winner and the loser, as a win is stored.
    pub(crate) fn outcome(names: &[Name; 2], winner: Seat) -> [Name; 2] {
        [winner, winner.other()].map(|seat| Wins::name(names, seat))
    }

    pub(crate) fn of(names: &[Name; 2], Tally(wins): Tally) -> Self {
        let of_seat = |seat| (Self::outcome(names, seat), wins[seat as usize]);
        let mut pair = Self::default();
        pair.combine(&Self(Seat::BOTH.map(of_seat).into()), Combine::Sum);
        pair.0.retain(|entry| entry.1 > 0);
        pair
    }

    pub(crate) fn tally(&self, names: &[Name; 2], earlier: &EarlierNames) -> Tally {
        let is_at = |name: &Name, seat: Seat| {
            name.is_like(&Wins::name(names, seat))
                || earlier.0[seat as usize].iter().any(|it| it.is_like(name))
        };
        Tally(Seat::BOTH.map(|seat| {
            let won = self
                .0
                .iter()
                .filter(|([winner, loser], _)| is_at(winner, seat) && is_at(loser, seat.other()));
            won.map(|entry| entry.1).sum()
        }))
    }

    fn count(&mut self, names: &[Name; 2], wins: u64, how: Combine) {
        match self.0.binary_search_by(|entry| entry.0.cmp(names)) {
            Ok(index) => self.0[index].1 = how.counts(self.0[index].1, wins),
            Err(index) => self.0.insert(index, (names.clone(), wins)),
        }
    }
}

impl Total for PairWins {
    type Outcome = [Name; 2];

    fn add(&mut self, names: &[Name; 2]) {
        self.count(names, 1, Combine::Sum);
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        other.0.iter().for_each(|(names, wins)| self.count(names, *wins, how));
    }
}

impl EarlierNames {
    /// For a pair that has wins under the names `before`, and is now called `after`.
    pub(crate) fn renamed(mut self, before: &[Name; 2], after: &[Name; 2]) -> Self {
        let [before, after] =
            [before, after].map(|names| Seat::BOTH.map(|seat| Wins::name(names, seat)));
        self.include(&Self(before.clone().map(|name| vec![name])));
        if after[0].is_like(&before[1]) || after[1].is_like(&before[0]) {
            self.0.reverse();
        }
        self.0
            .iter_mut()
            .for_each(|names| names.retain(|name| !after.iter().any(|it| it.is_like(name))));
        self
    }

    /// A name stays at the seat that has it.
    pub(crate) fn include(&mut self, other: &Self) {
        for (seat, name) in
            (0..2).flat_map(|seat| other.0[seat].iter().map(move |name| (seat, name)))
        {
            if !self.0.iter().flatten().any(|it| it.is_like(name)) {
                self.0[seat].push(name.clone());
            }
        }
    }
}
