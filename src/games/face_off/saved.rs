//! A game as it is stored. No one may be looking when it is opened again, so it comes back paused.

use serde::{Deserialize, Serialize};

use super::{
    Answer, Game, TARGET,
    game::{LEVELS, LONGEST_HEAD_START, Phase},
};
use crate::{
    games::duel::{Score, Seat},
    random::Seed,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    level: u32,
    score: Score,
    head_start: Score,
    started: bool,
    /// The seat and pick of an answer whose point is not in the score yet.
    answer: Option<[usize; 2]>,
}

impl Saved {
    pub(super) fn of(&Game { deal, level, score, head_start, phase }: &Game) -> Self {
        let answer =
            if let Phase::Answered(it) = phase { Some([it.seat as usize, it.pick]) } else { None };
        Self { deal, level, score, head_start, started: phase != Phase::Unstarted, answer }
    }

    pub(super) fn replay(&self, seed: &Seed) -> Option<Game> {
        let &Self { deal, level, score, head_start, started, answer } = self;
        let ([one, two], [ahead_one, ahead_two]) = (score.0, head_start.0);
        let is_possible = LEVELS.contains(&level)
            && ahead_one.min(ahead_two) == 0
            && ahead_one.max(ahead_two) <= LONGEST_HEAD_START
            && (ahead_one..=TARGET).contains(&one)
            && (ahead_two..=TARGET).contains(&two)
            && one.min(two) < TARGET;
        let game =
            is_possible.then_some(Game { deal, level, score, head_start, phase: Phase::Paused })?;
        match (started, game.winner(), answer) {
            (false, ..) => {
                Some(Game::new(deal)).filter(|new| new.score == score && answer.is_none())
            }
            (_, Some(_), _) => answer.is_none().then_some(Game { phase: Phase::Won, ..game }),
            (_, None, None) => Some(game),
            (_, None, Some([seat, pick])) => {
                let answer = Answer { seat: *Seat::BOTH.get(seat)?, pick, microseconds: 0 };
                game.question(seed).choices.get(pick)?;
                // A winning point is shown again, since only a move can count the win.
                Some(match game.scored(answer, seed) {
                    next if next.winner().is_none() => next,
                    _ => Game { phase: Phase::Answered(answer), ..game },
                })
            }
        }
    }
}
