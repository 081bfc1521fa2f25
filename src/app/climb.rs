//! What a climb needs from the save, and a seed of its own.

use super::Model;
use crate::{
    activities::{ActivityKind, State, Statistics},
    games::climb::{Action, Record, Setup},
    random::Seed,
};

impl Model {
    /// For the open climb, if it has not begun.
    pub(super) fn climb_record(&mut self) -> Option<Record> {
        let game =
            self.game.as_ref().filter(|game| game.state.progress().exposed_deal.is_none())?;
        let Statistics::Climb(statistics) = self.save.statistics(game.kind())? else {
            return None;
        };
        let is_replay = self.save.has_seen(ActivityKind::Climb, &game.seed, 0);
        Some(Record { best: statistics.best, is_replay })
    }

    /// Begins the open climb, or after one that is over, a new one.
    pub(super) fn start_climb(&mut self, fresh: &Seed) {
        let state = self.game.as_ref().map(|game| &*game.state);
        if matches!(state, Some(State::Climb(climb)) if climb.result().is_some()) {
            self.start_on_fresh_seed(Setup.into(), fresh);
        }
        if let Some(record) = self.climb_record() {
            self.play(&Action::Start(record).into(), fresh);
        }
    }
}
