//! The link that Share offers.

use super::Model;
use crate::{
    i18n::Tag,
    random::Seed,
    shell::{
        erased::AnySetup,
        link::{Address, Link, Place},
    },
};

/// It lasts as long as the screen, so that a latecomer gets the same link.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// As the sender would play it.
    pub setup: AnySetup,
    pub seed: Seed,
    /// The link leaves the seed out, so that each device deals its own.
    pub is_unseeded: bool,
    /// Hides the way to the other games.
    pub only: bool,
    /// With none, each device opens it in its own.
    pub language: Option<Tag>,
    /// A place among the setup's ways for others to play.
    pub way: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OfferChange {
    NewSeed,
    Unseeded(bool),
    Only(bool),
    Language(Option<Tag>),
    Way(usize),
}

impl Offer {
    /// For the sender to start at the same deal.
    pub fn own_link(&self) -> Link {
        Link { setup: self.setup.clone(), seed: Some(self.seed.clone()) }
    }

    /// The setup that others get.
    pub fn their_setup(&self) -> AnySetup {
        let way = self.setup.for_others().into_iter().nth(self.way);
        way.map_or_else(|| self.setup.clone(), |(_, setup)| setup)
    }

    /// The hash to send. It ends with the version, so that punctuation stuck to its end cannot
    /// become part of the seed.
    pub fn hash(&self) -> String {
        let seed = (!self.is_unseeded).then(|| self.seed.clone());
        let link = Link { setup: self.their_setup(), seed };
        Address { place: Place::Linked(link), only: self.only }.versioned(self.language.as_ref())
    }
}

impl Model {
    /// An own game's seed is never handed out: its next deals are still to be played here.
    pub(super) fn make_offer(&mut self, fresh: &Seed) {
        let Some(game) = &self.game else { return };
        let playing = game.setup();
        let mut offer = self.offer.take().unwrap_or_else(|| match &game.link {
            Some(link) if !playing.is_chosen() || playing == *link => {
                self.new_offer(link.clone(), &game.seed)
            }
            _ if (game.activity().fixed_seed)().is_some() => {
                self.new_offer(playing.clone(), &game.seed)
            }
            _ => self.new_offer(playing.clone(), fresh),
        });
        if !offer.setup.is_chosen() {
            offer.setup = playing;
        }
        self.offer = Some(offer);
    }

    pub(super) fn new_offer(&self, setup: AnySetup, seed: &Seed) -> Offer {
        let (seed, language) = (seed.clone(), self.language_from_link());
        Offer { setup, seed, is_unseeded: false, only: self.only(), language, way: 0 }
    }

    pub(super) fn change_offer(&mut self, change: OfferChange, fresh: &Seed) {
        let Some(offer) = &mut self.offer else { return };
        match change {
            OfferChange::NewSeed => offer.seed = fresh.clone(),
            OfferChange::Only(only) => offer.only = only,
            OfferChange::Unseeded(is_unseeded) => offer.is_unseeded = is_unseeded,
            OfferChange::Language(language) => offer.language = language,
            OfferChange::Way(way) => offer.way = way,
        }
    }
}
