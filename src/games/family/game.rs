//! The state and the reducer.

use super::{ladder::Level, question::Question};
use crate::{
    picture::Look,
    random::Seed,
    settings::{Player, Roster, Token},
};

pub const MOST_SEATS: usize = 4;
/// Turns for each player.
pub const TURNS: usize = 8;
/// The points to reach for each player, when they play together.
pub(super) const GOAL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Add this player to the next game, or take them out.
    Toggle(Token),
    Together(bool),
    /// Start from the lobby, or start again after a game.
    Start,
    /// Shows the question, or shows it once more if its flash was cut short.
    Ready,
    /// The flash is over.
    Cover,
    /// The flash is cut short.
    Interrupt,
    /// A tap on a mark: the index of its picture, and of the mark.
    Count(usize, usize),
    /// An index into the choices.
    Answer(usize),
    Next,
    ToLobby,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoOnePlaying,
    TooMany,
    NotNow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The index of the first question that no game before this one has used.
    pub(super) deal: u64,
    /// In the order of play.
    pub(super) chosen: Vec<Token>,
    pub(super) together: bool,
    /// `None` in the lobby.
    pub(super) play: Option<Play>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Play {
    /// The players as they were at the start.
    pub(super) starters: Vec<Player>,
    /// The players with their current levels.
    pub(super) seats: Vec<Player>,
    /// Each turn's pick, and whether it was right.
    pub(super) answers: Vec<(usize, bool)>,
    pub(super) question: Question,
    pub(super) step: Step,
    pub(super) look: Look,
    /// The marks that have been tapped, in order.
    pub(super) counted: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Waiting,
    Showing,
    Covered,
    Answered,
    Over,
}

impl Game {
    pub(super) fn new(deal: u64) -> Self {
        Self { deal, chosen: Vec::new(), together: false, play: None }
    }

    pub(super) fn reduce(
        &self,
        action: Action,
        roster: &Roster,
        seed: &Seed,
    ) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.chosen.retain(|&token| self.play.is_some() || roster.get(token).is_some());
        let is_between_games = self.play.as_ref().is_none_or(|play| play.step == Step::Over);
        match (action, &mut next.play) {
            (Action::Toggle(token), None) => next.toggle(token)?,
            (Action::Together(together), None) => next.together = together,
            (Action::Start, _) if is_between_games => {
                next = self.in_lobby_with(roster);
                let starters = next.chosen.iter().filter_map(|&token| roster.get(token)).cloned();
                next.play = Some(
                    Play::new(starters.collect(), seed, next.deal).ok_or(Refusal::NoOnePlaying)?,
                );
            }
            (Action::ToLobby, Some(_)) => next = self.in_lobby_with(roster),
            (_, Some(play)) => play.act(action, seed, self.deal)?,
            (_, None) => return Err(Refusal::NotNow),
        }
        Ok(next)
    }

    fn toggle(&mut self, token: Token) -> Result<(), Refusal> {
        match self.chosen.iter().position(|&chosen| chosen == token) {
            Some(place) => _ = self.chosen.remove(place),
            None if self.chosen.len() == MOST_SEATS => return Err(Refusal::TooMany),
            None => self.chosen.push(token),
        }
        Ok(())
    }

    /// The lobby, where only those of this game's players who are still on the roster are chosen.
    fn in_lobby_with(&self, roster: &Roster) -> Self {
        let Some(play) = &self.play else { return self.clone() };
        let staying = play.starters.iter().filter_map(|player| roster.current(player));
        Self { chosen: staying.map(|player| player.token).collect(), ..self.in_lobby() }
    }

    /// The lobby, with `deal` past every question that this game may have shown.
    pub(super) fn in_lobby(&self) -> Self {
        let used = self.play.as_ref().map_or(0, |play| play.answers.len() as u64 + 1);
        Self { deal: self.deal + used, play: None, ..self.clone() }
    }
}

impl Play {
    pub(super) fn new(starters: Vec<Player>, seed: &Seed, deal: u64) -> Option<Self> {
        let question = Question::dealt(Level::of(starters.first()?.skill), seed, deal);
        let (answers, counted) = (Vec::new(), Vec::new());
        Some(Self {
            seats: starters.clone(),
            starters,
            answers,
            question,
            step: Step::Waiting,
            look: Look::First,
            counted,
        })
    }

    pub(super) fn act(&mut self, action: Action, seed: &Seed, deal: u64) -> Result<(), Refusal> {
        match (action, self.step) {
            (Action::Ready, Step::Waiting) => self.step = Step::Showing,
            (Action::Ready, Step::Covered) if self.look == Look::Interrupted => {
                (self.step, self.look) = (Step::Showing, Look::Second);
            }
            (Action::Interrupt, _) if self.is_flashing() => {
                (self.step, self.look) = (Step::Covered, self.look.left(true));
            }
            (Action::Cover, _) if self.is_flashing() => self.step = Step::Covered,
            (Action::Count(field, mark), Step::Showing) if !self.is_flashing() => {
                let exists =
                    self.question.counts().get(field).is_some_and(|&count| mark < count as usize);
                if exists && !self.counted.contains(&(field, mark)) {
                    self.counted.push((field, mark));
                }
            }
            (Action::Answer(pick), Step::Showing | Step::Covered)
                if pick < self.question.choices.len() =>
            {
                let (is_right, seat) = (pick == self.question.answer, self.seat());
                self.seats[seat].skill = self.seats[seat].skill.after(is_right);
                self.answers.push((pick, is_right));
                self.step = Step::Answered;
            }
            (Action::Next, Step::Answered) if self.is_complete() => self.step = Step::Over,
            (Action::Next, Step::Answered) => {
                (self.step, self.look, self.counted) = (Step::Waiting, Look::First, Vec::new());
                let level = Level::of(self.seats[self.seat()].skill);
                self.question = Question::dealt(level, seed, deal + self.turn() as u64);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// The index of the turn, counting every player's.
    pub(super) fn turn(&self) -> usize {
        self.answers.len() - usize::from(matches!(self.step, Step::Answered | Step::Over))
    }

    pub(super) fn seat(&self) -> usize {
        self.turn() % self.seats.len()
    }

    /// Whether every turn has been answered.
    pub(super) fn is_complete(&self) -> bool {
        self.answers.len() == TURNS * self.seats.len()
    }

    pub(super) fn is_flashing(&self) -> bool {
        self.step == Step::Showing && self.question.flash_ms.is_some()
    }

    /// Whether each of a player's answers was right.
    pub(super) fn results(&self, seat: usize) -> Vec<bool> {
        self.answers.iter().skip(seat).step_by(self.seats.len()).map(|answer| answer.1).collect()
    }
}
