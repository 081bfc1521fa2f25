//! A match as it is stored: its earlier games, and the state of the one in play.

use serde::{Deserialize, Serialize};

use super::{
    Event, Game, TARGET,
    game::{score_of, seed_of_game},
};
use crate::{games::duel::Seat, json::Value, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    /// Each with its winner's seat, from 0.
    earlier: Vec<(Event, usize)>,
    passed: Vec<Event>,
    event: Event,
    state: Value,
    crowned: bool,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let Game { deal, passed, event, is_crowned, .. } = game.clone();
        let earlier = game.earlier.iter().map(|&(event, seat)| (event, seat as usize)).collect();
        Self { deal, earlier, passed, event, state: game.state.save(), crowned: is_crowned }
    }

    pub(super) fn replay(self, seed: &Seed) -> Option<Game> {
        let Self { deal, earlier, passed, event, state, crowned } = self;
        let earlier =
            earlier.into_iter().map(|(event, seat)| Some((event, *Seat::BOTH.get(seat)?)));
        let (earlier, seed): (Vec<_>, _) =
            (earlier.collect::<Option<_>>()?, seed_of_game(seed, deal));
        let state = event.setup().restore(&state, &seed)?.into();
        let is_possible = earlier.len() < 2 * usize::from(TARGET)
            && score_of(&earlier).winner(TARGET).is_none()
            && !passed.contains(&event);
        let game = is_possible.then_some(Game {
            deal,
            earlier,
            passed,
            event,
            state,
            seed,
            is_crowned: crowned,
        })?;
        (!crowned || game.winner().is_some()).then_some(game)
    }
}
