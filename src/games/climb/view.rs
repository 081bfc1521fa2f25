//! What the page may show.

use super::{Game, MISSES};
use crate::{
    games::Record,
    question::{QuestionView, Verdict},
    random::Seed,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub record: Record,
    pub height: u32,
    pub misses_left: usize,
    pub is_paused: bool,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Unstarted,
    Asking(QuestionView),
    Answered(QuestionView, Verdict),
    /// With the two closest amounts that were told apart, the smaller first.
    Over(Option<[i32; 2]>),
}

impl Game {
    /// `record` is today's, which may hold this climb's own height or a later and higher one.
    pub fn view(&self, record: Record, seed: &Seed) -> View {
        let Some(climb) = &self.climb else {
            let stage = Stage::Unstarted;
            return View { record, height: 0, misses_left: MISSES, is_paused: false, stage };
        };
        let stage = match climb.turn.view(seed) {
            _ if climb.is_over => Stage::Over(climb.closest.map(|(_, amounts)| amounts)),
            (asked, Some(verdict)) => Stage::Answered(asked, verdict),
            (asked, None) => Stage::Asking(asked),
        };
        let best = match self.result() {
            // Nothing has beaten it, so it is compared with the best from before it.
            Some(height) if height >= record.best => climb.record.best,
            _ => record.best,
        };
        View {
            record: Record { best, ..climb.record },
            height: climb.height,
            misses_left: climb.misses_left(),
            is_paused: climb.is_paused,
            stage,
        }
    }
}

impl View {
    pub fn is_new_best(&self) -> bool {
        !self.record.is_replay && self.height > self.record.best
    }
}
