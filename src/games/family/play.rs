//! One game, from its first turn to its last.

use super::{Action, Player, Skill};
use crate::{
    question::{Level, Question, Streams, Turn},
    random::{Seed, Stream},
};

const STREAMS: Streams = Streams { questions: Stream(9), scatters: Stream(10) };

/// Turns for each player.
pub const TURNS: usize = 8;
/// The points to reach for each player, when they play together.
pub(super) const GOAL: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Play {
    /// The players as they were at the start.
    pub(super) starters: Vec<Player>,
    /// The players with their current levels.
    pub(super) seats: Vec<Player>,
    /// Each turn's pick, and whether it was right.
    pub(super) answers: Vec<(usize, bool)>,
    pub(super) turn: Turn,
    pub(super) pause: Option<Pause>,
    /// How many of the answers were given before there was a limit on a player's drop.
    pub(super) unlimited_answers: usize,
}

/// What shows after an answer, in place of the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pause {
    AtGoal,
    Over,
}

fn turn_for(player: &Player, seed: &Seed, index: u64) -> Turn {
    Turn::new(Question::dealt(&Level::numbered(player.skill.level().into()), seed, STREAMS, index))
}

impl Play {
    pub(super) fn new(starters: Vec<Player>, seed: &Seed, deal: u64) -> Option<Self> {
        Some(Self {
            turn: turn_for(starters.first()?, seed, deal),
            seats: starters.clone(),
            starters,
            answers: Vec::new(),
            pause: None,
            unlimited_answers: 0,
        })
    }

    /// `None` if the action does not belong to this moment.
    pub(super) fn act(&mut self, action: &Action, seed: &Seed, deal: u64) -> Option<()> {
        match *action {
            Action::Ready => self.turn.show()?,
            Action::Cover => self.turn.cover()?,
            Action::Interrupt => self.turn.interrupt()?,
            Action::Count(field, mark) => self.turn.count(field, mark)?,
            Action::Answer(pick) => {
                let is_right = self.turn.answer(pick)?;
                self.answers.push((pick, is_right));
                let seat = self.seat();
                self.seats[seat].skill = self.after_last_answer(self.seats[seat].skill);
            }
            Action::Next if !self.turn.is_answered() || self.pause == Some(Pause::Over) => {
                return None;
            }
            Action::Next if self.is_complete() => self.pause = Some(Pause::Over),
            Action::Next => {
                let number = self.answers.len();
                let player = &self.seats[number % self.seats.len()];
                (self.turn, self.pause) = (turn_for(player, seed, deal + number as u64), None);
            }
            _ => return None,
        }
        Some(())
    }

    /// Where the last answer moves its player from `skill`.
    pub(super) fn after_last_answer(&self, skill: Skill) -> Skill {
        let moved = skill.after(self.turn.is_answered_rightly());
        match self.answers.len() > self.unlimited_answers {
            true => moved.with_limited_drop(skill, self.starters[self.seat()].skill),
            false => moved,
        }
    }

    /// The answer that shows has just reached the goal, and turns are left.
    pub(super) fn can_pause_at_goal(&self) -> bool {
        self.turn.is_answered_rightly()
            && self.points() == GOAL * self.seats.len()
            && self.pause.is_none()
            && !self.is_complete()
    }

    pub(super) fn has_reached_goal(&self) -> bool {
        self.points() >= GOAL * self.seats.len()
    }

    fn points(&self) -> usize {
        self.answers.iter().filter(|answer| answer.1).count()
    }

    /// The index of the turn, counting every player's.
    pub(super) fn turn_index(&self) -> usize {
        self.answers.len() - usize::from(self.turn.is_answered())
    }

    pub(super) fn seat(&self) -> usize {
        self.turn_index() % self.seats.len()
    }

    /// Whether every turn has been answered.
    pub(super) fn is_complete(&self) -> bool {
        self.answers.len() == TURNS * self.seats.len()
    }

    /// Whether each of a player's answers was right.
    pub(super) fn results(&self, seat: usize) -> Vec<bool> {
        self.answers.iter().skip(seat).step_by(self.seats.len()).map(|answer| answer.1).collect()
    }
}
