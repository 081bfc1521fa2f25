//! Links to games.

use super::{GameKind, Setup, duel::DUEL_MODE};
use crate::{
    input::Choice,
    json::Object,
    link::{Address, Location, Params, Query},
    random::Seed,
};

pub(super) const EXTRA: &str = "saved";
/// With this, a game that has been won starts again.
pub(super) const AGAIN: &str = "again";

/// A game from its first deal. It carries no names and no moves.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub setup: Setup,
    /// Without one, each visit gets a fresh seed.
    pub seed: Option<Seed>,
}

impl GameLink {
    pub fn address(&self) -> Address {
        self.setup.kind().address_with(self.seed.as_ref(), self.setup.params())
    }
}

impl GameKind {
    /// `mode=duel` counts as part of the route, so by itself it opens the visitor's own duel.
    pub fn at(location: &Location) -> Option<Self> {
        let (path, mode) = (location.path(), location.query.peek("mode"));
        let wants_duel = mode.is_some_and(|mode| mode.trim().eq_ignore_ascii_case(DUEL_MODE));
        Self::all()
            .filter(|kind| kind.about().path == path)
            .min_by_key(|kind| kind.has_duel_mode() != wants_duel)
    }

    /// The game whose route this one has.
    pub fn route_owner(self) -> Self {
        Self::from_word(self.about().path).unwrap_or(self)
    }

    fn has_duel_mode(self) -> bool {
        self != self.route_owner()
    }

    /// Of the visitor's own game.
    pub fn address(self) -> Address {
        self.address_with(None, Params::default())
    }

    /// Of the pair's game, or of a new one if that has been won.
    pub fn next_game_address(self) -> Address {
        let mut params = Params::default();
        params.put("players", &2);
        params.switch(AGAIN, true);
        self.address_with(None, params)
    }

    /// Of a game that was imported beside one with the same link. It means nothing on another device.
    pub(super) fn extra_address(self, id: &str) -> Address {
        let mut params = Params::default();
        params.put(EXTRA, &id);
        self.address_with(None, params)
    }

    fn address_with(self, seed: Option<&Seed>, mut params: Params) -> Address {
        params.maybe("mode", self.has_duel_mode().then_some(DUEL_MODE));
        Address::new(self.about().path, seed, params)
    }

    /// Reads a setup from the parameters that a save holds.
    pub fn stored_setup(self, params: &Object) -> Option<Setup> {
        self.read_setup(&Query::from_json(params)?).ok()
    }

    pub fn classic(self) -> Setup {
        self.read_setup(&Query::default()).expect("every parameter has a default")
    }
}
