//! A game as it is stored. The last draw is dealt again from the seed, and not paid again.

use serde::{Deserialize, Serialize};

use super::{
    Game, Totals,
    game::{Phase, draws_from},
    picking::balls_of,
};
use crate::{lottery::Ticket, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    play: Play,
}

#[derive(Serialize, Deserialize)]
struct Play {
    picks: Vec<u8>,
    drawn: bool,
    /// The tickets that "Draw until I win" played, if they were several.
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<u64>,
    quick_picks: u64,
    totals: Totals,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let play = Play {
            picks: game.picks().iter().collect(),
            drawn: game.result().is_some(),
            run: game.result().map(|result| result.tickets()).filter(|&tickets| tickets > 1),
            quick_picks: game.quick_picks,
            totals: game.totals,
        };
        Self { deal: game.deal, play }
    }

    pub(super) fn replay(self, seed: &Seed) -> Option<Game> {
        let Self { deal, play: Play { picks, drawn, run, quick_picks, totals } } = self;
        let picks = balls_of(&picks)?;
        let phase = if drawn {
            let (ticket, tickets) = (Ticket::new(picks).ok()?, run.unwrap_or(1));
            let (draw, result) =
                draws_from(deal.checked_sub(tickets)?, ticket, run.is_some(), seed);
            let is_possible =
                result.tickets() == tickets && totals.tickets_matching(draw.matches) > 0;
            is_possible.then_some(Phase::Drawn(ticket, draw, result))?
        } else {
            Phase::Picking(picks)
        };
        let game = Game { deal, quick_picks, phase, totals, playback: None };
        (totals.tickets() as u64 <= deal).then_some(game)
    }
}
