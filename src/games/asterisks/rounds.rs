//! A duel's latest rounds, which are kept beside the released [`Game`].

use super::{
    Deals, Game, Rules, Seat,
    game::{Guesses, Phase},
};

const KEPT: usize = 10;
/// After this many ties running, the classic game suggests one that cannot tie so easily.
const MANY_TIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub count: i32,
    pub guesses: [i32; 2],
    pub winner: Option<Seat>,
}

/// Oldest first, up to the last that was revealed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rounds(pub Vec<Round>);

impl Rounds {
    /// Follows a move from `before` to `after`.
    pub(super) fn followed(&self, before: &Game, after: &Game) -> Self {
        let mut rounds =
            if after.round == 1 && after.deal != before.deal { Vec::new() } else { self.0.clone() };
        if let (Phase::Revealed(Guesses::Duel(guesses)), false) =
            (after.phase, before.is_revealed())
        {
            rounds.push(Round { count: after.count, guesses, winner: after.round_winner() });
        }
        Self(rounds.split_off(rounds.len().saturating_sub(KEPT)))
    }

    pub fn has_many_ties(&self, rules: &Rules) -> bool {
        let ties = self.0.iter().rev().take_while(|round| round.winner.is_none()).count();
        *rules == Rules::CLASSIC && ties >= MANY_TIES
    }

    /// Only the guesses: the counts are dealt again.
    pub(super) fn saved(&self) -> Vec<Vec<i64>> {
        self.0.iter().map(|round| round.guesses.map(i64::from).to_vec()).collect()
    }

    pub(super) fn restore(saved: &[Vec<i64>], game: &Game, deals: &impl Deals) -> Option<Self> {
        let (rules, revealed) = (game.rules, u64::from(game.is_revealed()));
        (saved.len() <= KEPT && (saved.len() as u64) < game.round + revealed).then_some(())?;
        let round = |(index, guesses): (u64, &Vec<i64>)| {
            let [one, two] = guesses[..] else { return None };
            let guesses = [rules.counts().admit(one)?, rules.counts().admit(two)?];
            let count = deals.count(rules.counts(), index);
            Some(Round { count, guesses, winner: rules.round_winner(count, guesses) })
        };
        (game.deal + revealed - saved.len() as u64..)
            .zip(saved)
            .map(round)
            .collect::<Option<_>>()
            .map(Self)
    }
}
