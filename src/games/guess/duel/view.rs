//! What the page may show.

use super::{Game, game::Secrets};
use crate::{
    games::{
        duel::{Score, Seat},
        guess::{Clue, Step, Verdict, reasoning::steps},
    },
    input::Span,
};

/// The secrets have no field here until the round is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub range: Span,
    pub target: u8,
    pub deal: u64,
    pub round: u64,
    pub score: Score,
    /// Each player's guesses in this round.
    pub hunts: [Vec<Step>; 2],
    /// No one has guessed at the dealt secrets, so the players can still choose their own.
    pub can_choose: bool,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// This player types the other's secret.
    Hiding(Seat),
    Turn(Seat),
    Over {
        secrets: [i32; 2],
        winner: Option<Seat>,
    },
}

impl Game {
    pub fn view(&self) -> View {
        let hunt = |seat| {
            let clue = |guess| Some(Clue::about(self.secret(seat)?, guess));
            steps(self.range, &self.guesses_of(seat).filter_map(clue).collect::<Vec<_>>())
        };
        let stage = match self.secrets {
            Secrets::Hiding(_) => Stage::Hiding(self.turn()),
            Secrets::Dealt(secrets) | Secrets::Chosen(secrets) if self.is_round_over() => {
                Stage::Over { secrets, winner: self.round_winner() }
            }
            _ => Stage::Turn(self.turn()),
        };
        View {
            range: self.range,
            target: self.target,
            deal: self.start.deal,
            round: self.start.round,
            score: self.score(),
            hunts: Seat::BOTH.map(hunt),
            can_choose: self.guesses.is_empty() && matches!(self.secrets, Secrets::Dealt(_)),
            stage,
        }
    }
}

impl View {
    pub fn turn(&self) -> Option<Seat> {
        match self.stage {
            Stage::Hiding(seat) | Stage::Turn(seat) => Some(seat),
            Stage::Over { .. } => None,
        }
    }

    pub fn round_winner(&self) -> Option<Seat> {
        if let Stage::Over { winner, .. } = self.stage { winner } else { None }
    }

    pub(super) fn has_found(&self, seat: Seat) -> bool {
        self.hunts[seat as usize].last().is_some_and(|step| step.clue.verdict == Verdict::Right)
    }

    /// Who made the latest guess of this round.
    pub(super) fn last_guesser(&self) -> Option<Seat> {
        let seat = self.turn().unwrap_or(Seat::starting(self.deal)).other();
        (!self.hunts[seat as usize].is_empty()).then_some(seat)
    }
}
