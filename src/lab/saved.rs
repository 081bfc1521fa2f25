//! A finished run as it is stored. Playing it again to check it could take minutes, so it is only
//! checked for sense.

use miniserde::{Deserialize, Serialize};

use super::{Best, Plan, Point, Report, Tally};
use crate::{
    games::lotto::{SavedTotals, Ticket, Totals},
    shell::json::Storable,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    totals: SavedTotals,
    best_place: i64,
    best_balls: String,
    /// Tickets between the curve's points, and the dollars won at each.
    spacing: i64,
    curve: Vec<i64>,
}

impl Report {
    pub(super) fn saved(&self) -> Option<Saved> {
        let best = self.tally.best?;
        Some(Saved {
            totals: self.tally.totals.stored(),
            best_place: best.place as i64,
            best_balls: crate::figures::joined(best.balls.balls().iter(), " "),
            spacing: self.spacing().unwrap_or(0),
            curve: self.points.iter().map(|point| point.won).collect(),
        })
    }

    pub(super) fn restore(plan: Plan, saved: Saved) -> Option<Self> {
        let totals = Totals::restored(saved.totals)?;
        let balls = Ticket::parse(&saved.best_balls).ok()?;
        let place = u64::try_from(saved.best_place).ok()?;
        let best = Best { place, balls, matches: plan.ticket.matches(balls) };
        let point =
            |(step, won): (i64, i64)| Point { tickets: step.saturating_mul(saved.spacing), won };
        let points: Vec<_> = (0..).zip(saved.curve).map(point).collect();
        let is_within = |point: &Point| {
            (0..=totals.tickets()).contains(&point.tickets)
                && (0..=totals.won()).contains(&point.won)
        };
        let is_sound = saved.best_place < totals.tickets()
            && totals.tickets() <= plan.length.at_most()
            && points.iter().all(is_within);
        let report = Self { plan, tally: Tally { totals, best: Some(best) }, points };
        is_sound.then_some(report)
    }
}
