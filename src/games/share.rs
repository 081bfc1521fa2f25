//! The link that Share offers for a game.

use super::{GameLink, Screen, Setup};
use crate::{
    frame::{Frame, ShareView},
    random::Seed,
};

impl Screen {
    /// The link that the sender would play, and what Share shows of the one that others get.
    pub fn share(&self, frame: &Frame) -> Option<(GameLink, ShareView)> {
        let (options, setup) = (frame.share.as_ref()?, self.game.setup());
        let seed = Some(options.seed.clone());
        let modes = (0..).map_while(|index| Some(setup.share_mode(index)?.0)).collect();
        let shared = setup.share_mode(options.mode).map_or_else(|| setup.clone(), |mode| mode.1);
        let summary = shared.to_string();
        let view =
            options.view(GameLink { setup: shared, seed: seed.clone() }.address(), modes, summary);
        Some((GameLink { setup, seed }, view))
    }

    /// An own game's seed is never shared, since its next deals are still to be played here. A
    /// link's seed stands for its secret too, so it is offered only while that is in play.
    pub(super) fn seed_to_share(&self, fresh: &Seed) -> Seed {
        let playing = self.game.setup();
        let is_as_linked = |link: &Setup| {
            *link == playing || !link.has_chosen_secret() && !playing.has_chosen_secret()
        };
        if self.game.link.as_ref().is_some_and(is_as_linked) { self.game.seed() } else { fresh }
            .clone()
    }
}
