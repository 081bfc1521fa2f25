//! What the page may show.

use super::{
    Draw, Game, Totals,
    game::{Phase, Playback},
};
use crate::lottery::Balls;

/// A result has no field here until its last ball has landed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub picks: Balls,
    /// The balls that are out, in the order in which they came.
    pub landed: Vec<u8>,
    pub stage: Stage,
    pub totals: Totals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Picking,
    Landing,
    /// "Draw until I win" has played this many tickets so far.
    Running(u64),
    /// With the number of tickets that this press played.
    Drawn(Draw, u64),
}

impl Game {
    pub fn view(&self) -> View {
        let (landed, stage, totals) = match (self.phase, self.playback) {
            (Phase::Picking(_), _) => (Vec::new(), Stage::Picking, self.totals),
            (Phase::Drawn(_, draw, _), Some((Playback::Balls(landed), before))) => {
                (draw.balls[..landed].to_vec(), Stage::Landing, before.after_buying(1))
            }
            (_, Some((Playback::Run(lost, draw), before))) => {
                (draw.balls.to_vec(), Stage::Running(lost), before.after_buying(lost))
            }
            (Phase::Drawn(_, draw, result), None) => {
                (draw.balls.to_vec(), Stage::Drawn(draw, result.tickets()), self.totals)
            }
        };
        View { picks: self.picks(), landed, stage, totals }
    }
}

impl View {
    pub fn draw(&self) -> Option<Draw> {
        if let Stage::Drawn(draw, _) = self.stage { Some(draw) } else { None }
    }

    /// Among the balls that are out. `None` before a draw.
    pub fn matches(&self) -> Option<usize> {
        let matched = self.landed.iter().filter(|&&ball| self.picks.contains(ball));
        (self.stage != Stage::Picking).then(|| matched.count())
    }
}
