//! A game as it is stored. The last draw is dealt again from the seed, and not paid again.

use miniserde::{Deserialize, Serialize};

use super::{Deals, Draw, Game, Totals, game::Phase};
use crate::{
    lottery::{Balls, Ticket},
    shell::json::{self, Storable},
};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    picks: Vec<i64>,
    drawn: bool,
    quick_picks: i64,
    totals: SavedTotals,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedTotals {
    tickets: Vec<i64>,
    won: Vec<i64>,
}

impl Storable for Totals {
    type Form = SavedTotals;

    fn stored(&self) -> SavedTotals {
        SavedTotals { tickets: self.tickets.to_vec(), won: self.won.to_vec() }
    }

    fn restored(saved: SavedTotals) -> Option<Self> {
        Self::checked(&saved.tickets, &saved.won)
    }
}

impl Game {
    pub(crate) fn saved(&self) -> Saved {
        let view = self.view();
        Saved {
            picks: view.picks.iter().map(i64::from).collect(),
            drawn: view.draw.is_some(),
            quick_picks: self.quick_picks as i64,
            totals: self.totals.stored(),
        }
    }

    pub(crate) fn restore(deal: u64, saved: &Saved, deals: &impl Deals) -> Option<Self> {
        let picks =
            saved.picks.iter().try_fold(Balls::default(), |balls, &ball| balls.with(ball).ok())?;
        let totals = Totals::restored(saved.totals.clone())
            .filter(|totals| totals.tickets() as u64 <= deal)?;
        let phase = if saved.drawn {
            let ticket = Ticket::new(picks).ok()?;
            let draw = Draw::dealt(ticket, deal.checked_sub(1)?, deals);
            (totals.tickets_matching(draw.matches) > 0).then_some(Phase::Drawn(ticket, draw))?
        } else {
            Phase::Picking(picks)
        };
        let quick_picks = json::count(saved.quick_picks)?;
        Some(Self { deal, quick_picks, phase, totals })
    }
}
