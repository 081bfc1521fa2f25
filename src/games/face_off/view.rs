//! What the page may show.

use super::{Answer, Game, game::Phase};
use crate::{
    games::duel::{Score, Seat},
    picture::Picture,
    question::QuestionKind,
    random::Seed,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub deal: u64,
    pub score: Score,
    pub stage: Stage,
}

/// The choices are lowest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Unstarted,
    Paused,
    Cue,
    /// The picture is gone once its flash is over.
    Asking {
        kind: QuestionKind,
        choices: Vec<i32>,
        picture: Option<Picture>,
    },
    /// `right` is an index into the choices.
    Answered {
        choices: Vec<i32>,
        picture: Picture,
        given: Answer,
        right: usize,
        scorer: Seat,
    },
    /// With the points that the loser will have at the start of a rematch.
    Won {
        winner: Seat,
        head_start: u8,
    },
}

impl Game {
    pub fn view(&self, seed: &Seed) -> View {
        let (question, mut score) = (self.question(seed), self.score);
        let (choices, picture) = (question.choices.clone(), || question.pictures(seed).remove(0));
        let stage = match (self.phase, self.winner()) {
            (_, Some(winner)) => Stage::Won {
                winner,
                head_start: self.next_head_start(false).0[winner.other() as usize],
            },
            (Phase::Unstarted, _) => Stage::Unstarted,
            (Phase::Paused | Phase::Won, _) => Stage::Paused,
            (Phase::Cue, _) => Stage::Cue,
            (Phase::Showing | Phase::Covered, _) => Stage::Asking {
                kind: question.kind,
                choices,
                picture: (self.phase == Phase::Showing).then(picture),
            },
            (Phase::Answered(given), _) => {
                score = self.scored(given, seed).score;
                Stage::Answered {
                    choices,
                    picture: picture(),
                    given,
                    right: question.answer,
                    scorer: self.scorer(given, seed),
                }
            }
        };
        View { deal: self.deal, score, stage }
    }
}
