//! The link that Share offers.

use super::{Address, Model};
use crate::{
    activities::{GameLink, Setup},
    i18n::Tag,
    random::Seed,
};

/// It lasts as long as the screen, so that a latecomer gets the same link.
#[derive(Clone, Debug, PartialEq)]
pub struct ShareLink {
    /// As the sender would play it.
    pub setup: Setup,
    pub seed: Seed,
    /// The link leaves the seed out, so that each device deals its own.
    pub is_unseeded: bool,
    /// Hides the way to the other games.
    pub only: bool,
    /// With none, each device opens it in its own.
    pub language: Option<Tag>,
    /// An index into the setup's `share_modes`.
    pub mode: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShareChange {
    NewSeed,
    Unseeded(bool),
    Only(bool),
    Language(Option<Tag>),
    Mode(usize),
}

impl ShareLink {
    /// For the sender to start at the same deal.
    pub fn own_link(&self) -> GameLink {
        GameLink { setup: self.setup.clone(), seed: Some(self.seed.clone()) }
    }

    /// The setup that others get.
    pub fn shared_setup(&self) -> Setup {
        let mode = self.setup.share_modes().into_iter().nth(self.mode);
        mode.map_or_else(|| self.setup.clone(), |(_, setup)| setup)
    }

    /// The hash to send. It ends with the version, so that punctuation stuck to its end cannot
    /// become part of the seed.
    pub fn hash(&self) -> String {
        let seed = (!self.is_unseeded).then(|| self.seed.clone());
        let link = GameLink { setup: self.shared_setup(), seed };
        Address { route: link.into(), only: self.only }.versioned(self.language.as_ref())
    }
}

impl Model {
    /// An own game's seed is never shared, since its next deals are still to be played here.
    pub(super) fn make_share_link(&mut self, fresh: &Seed) {
        let Some(game) = &self.game else { return };
        let playing = game.setup();
        // A link's seed stands for its secret too, so it is offered only while that is in play.
        let is_as_linked = |link: &Setup| {
            *link == playing || !link.has_chosen_secret() && !playing.has_chosen_secret()
        };
        let keeps_seed =
            game.link.as_ref().is_some_and(is_as_linked) || game.kind().fixed_seed().is_some();
        let seed = if keeps_seed { &game.seed } else { fresh };
        let offered = self.share_link.take();
        let offered = offered.unwrap_or_else(|| self.new_share_link(playing.clone(), seed));
        self.share_link = Some(ShareLink { setup: playing, ..offered });
    }

    pub(super) fn new_share_link(&self, setup: Setup, seed: &Seed) -> ShareLink {
        let (seed, language) = (seed.clone(), self.language_from_link());
        ShareLink {
            setup,
            seed,
            is_unseeded: false,
            only: self.hides_other_games(),
            language,
            mode: 0,
        }
    }

    pub(super) fn change_share_link(&mut self, change: ShareChange, fresh: &Seed) {
        let Some(share_link) = &mut self.share_link else { return };
        match change {
            ShareChange::NewSeed => share_link.seed = fresh.clone(),
            ShareChange::Only(only) => share_link.only = only,
            ShareChange::Unseeded(is_unseeded) => share_link.is_unseeded = is_unseeded,
            ShareChange::Language(language) => share_link.language = language,
            ShareChange::Mode(mode) => share_link.mode = mode,
        }
    }
}
