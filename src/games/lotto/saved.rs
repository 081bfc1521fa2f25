//! A game as format 1 stores it. The last draw is dealt again from the seed, and not paid again.

use miniserde::{Deserialize, Serialize};

use super::{Balls, Deals, Draw, Game, Ticket, Totals, game::Phase};
use crate::games::is_count;

#[derive(Serialize, Deserialize)]
pub(crate) struct Saved {
    picks: Vec<i64>,
    drawn: bool,
    quick_picks: i64,
    totals: SavedTotals,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedTotals {
    tickets: Vec<i64>,
    won: Vec<i64>,
}

impl Totals {
    pub(crate) fn saved(&self) -> SavedTotals {
        SavedTotals { tickets: self.tickets.to_vec(), won: self.won.to_vec() }
    }

    pub(crate) fn restore(saved: &SavedTotals) -> Option<Self> {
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
            totals: self.totals.saved(),
        }
    }

    pub(crate) fn restore(deal: u64, saved: &Saved, deals: &impl Deals) -> Option<Self> {
        let picks =
            saved.picks.iter().try_fold(Balls::default(), |balls, &ball| balls.with(ball).ok())?;
        let totals =
            Totals::restore(&saved.totals).filter(|totals| totals.tickets() as u64 <= deal)?;
        let phase = if saved.drawn {
            let ticket = Ticket::new(picks).ok()?;
            let draw = Draw::dealt(ticket, deal.checked_sub(1)?, deals);
            (totals.tickets_matching(draw.matches) > 0).then_some(Phase::Drawn(ticket, draw))?
        } else {
            Phase::Picking(picks)
        };
        let quick_picks = is_count(saved.quick_picks).then_some(saved.quick_picks as u64)?;
        Some(Self { deal, quick_picks, phase, totals })
    }
}
