//! A game as it is stored. The last draw is dealt again from the seed, and not paid again.

use serde::{Deserialize, Serialize};

use super::{Draw, Game, Totals, game::Phase};
use crate::{
    lottery::{Balls, Ticket},
    random::Seed,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    play: Play,
}

#[derive(Serialize, Deserialize)]
struct Play {
    picks: Vec<u8>,
    drawn: bool,
    quick_picks: u64,
    totals: Totals,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let view = game.view();
        let play = Play {
            picks: view.picks.iter().collect(),
            drawn: view.draw.is_some(),
            quick_picks: game.quick_picks,
            totals: game.totals,
        };
        Self { deal: game.deal, play }
    }

    pub(super) fn replay(self, seed: &Seed) -> Option<Game> {
        let Self { deal, play: Play { picks, drawn, quick_picks, totals } } = self;
        let picks =
            picks.iter().try_fold(Balls::default(), |balls, &ball| balls.with(ball.into()).ok())?;
        let phase = if drawn {
            let ticket = Ticket::new(picks).ok()?;
            let draw = Draw::dealt(ticket, deal.checked_sub(1)?, seed);
            (totals.tickets_matching(draw.matches) > 0).then_some(Phase::Drawn(ticket, draw))?
        } else {
            Phase::Picking(picks)
        };
        (totals.tickets() as u64 <= deal).then_some(Game { deal, quick_picks, phase, totals })
    }
}
