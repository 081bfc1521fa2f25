//! The list of the activities that keep statistics.

use derive_more::TryInto;
use serde::Serialize;

use super::{ActivityKind, State};
use crate::{
    activity::Context,
    games::{asterisks, climb, duel::Wins, guess, lotto},
    input::Name,
    json::{
        Value, {self},
    },
};

/// What a finished game adds to the statistics.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum GameResult {
    Asterisks(asterisks::GameResult),
    /// The height.
    Climb(u32),
    Guess(guess::GameResult),
    /// The winner.
    GuessDuel(Name),
    Lotto(lotto::GameResult),
    LottoDuel(lotto::duel::GameResult),
}

#[derive(Clone, Debug, PartialEq, Serialize, TryInto)]
#[serde(untagged)]
pub enum Statistics {
    Asterisks(asterisks::Statistics),
    Climb(climb::Statistics),
    Guess(guess::Statistics),
    GuessDuel(Wins),
    Lotto(lotto::Totals),
    LottoDuel(lotto::duel::Statistics),
}

impl GameResult {
    /// The result of a game that has just ended, if it counts.
    pub fn of(state: &State, context: Context) -> Option<Self> {
        let names = &context.settings.players;
        match state {
            State::Asterisks(game) => game.result(names).map(Self::Asterisks),
            State::Climb(game) => game.result().map(Self::Climb),
            State::Guess(game) => game.result().map(Self::Guess),
            State::GuessDuel(game) => Some(Self::GuessDuel(Wins::name(names, game.winner()?))),
            State::Lotto(game) => game.result().map(Self::Lotto),
            State::LottoDuel(game) => game.result(names).map(Self::LottoDuel),
            _ => None,
        }
    }

    pub fn read(kind: ActivityKind, value: &Value) -> Option<Self> {
        match kind {
            ActivityKind::Asterisks => json::read(value).map(Self::Asterisks),
            ActivityKind::Climb => json::read(value).map(Self::Climb),
            ActivityKind::Guess => json::read(value).map(Self::Guess),
            ActivityKind::GuessDuel => json::read(value).map(Self::GuessDuel),
            ActivityKind::Lotto => json::read(value).map(Self::Lotto),
            ActivityKind::LottoDuel => json::read(value).map(Self::LottoDuel),
            _ => None,
        }
    }
}

impl Statistics {
    pub fn empty(kind: ActivityKind) -> Option<Self> {
        match kind {
            ActivityKind::Asterisks => Some(Self::Asterisks(Default::default())),
            ActivityKind::Climb => Some(Self::Climb(Default::default())),
            ActivityKind::Guess => Some(Self::Guess(Default::default())),
            ActivityKind::GuessDuel => Some(Self::GuessDuel(Default::default())),
            ActivityKind::Lotto => Some(Self::Lotto(Default::default())),
            ActivityKind::LottoDuel => Some(Self::LottoDuel(Default::default())),
            _ => None,
        }
    }

    pub fn read(kind: ActivityKind, value: &Value) -> Option<Self> {
        match Self::empty(kind)? {
            Self::Asterisks(_) => json::read(value).map(Self::Asterisks),
            Self::Climb(_) => json::read(value).map(Self::Climb),
            Self::Guess(_) => json::read(value).map(Self::Guess),
            Self::GuessDuel(_) => json::read(value).map(Self::GuessDuel),
            Self::Lotto(_) => json::read(value).map(Self::Lotto),
            Self::LottoDuel(_) => json::read(value).map(Self::LottoDuel),
        }
    }

    pub fn add(&mut self, result: &GameResult) {
        match (self, result) {
            (Self::Asterisks(statistics), GameResult::Asterisks(result)) => statistics.add(result),
            (Self::Climb(statistics), &GameResult::Climb(height)) => statistics.add(height),
            (Self::Guess(statistics), GameResult::Guess(result)) => statistics.add(result),
            (Self::GuessDuel(wins), GameResult::GuessDuel(winner)) => wins.add(winner),
            (Self::Lotto(totals), GameResult::Lotto(result)) => totals.add(result),
            (Self::LottoDuel(statistics), GameResult::LottoDuel(result)) => statistics.add(result),
            _ => {}
        }
    }
}
