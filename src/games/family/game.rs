//! The state and the reducer.

use super::{Player, Roster, Skill, Start, Token};
use crate::{
    games::Context,
    input::Name,
    question::{Level, Question, Streams, Turn},
    random::{Seed, Stream},
};

const STREAMS: Streams = Streams { questions: Stream(9), scatters: Stream(10) };

pub const MOST_SEATS: usize = 4;
/// Turns for each player.
pub const TURNS: usize = 8;
/// The points to reach for each player, when they play together.
pub(super) const GOAL: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Add this player to the next game, or take them out. A token that no one has becomes a new player.
    Toggle(Token),
    /// Forget this player for good.
    Remove(Token),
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
    /// The next turn, also from the goal.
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
    /// Nothing has been done since it was loaded.
    pub(super) is_just_loaded: bool,
}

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

impl Game {
    pub(super) fn new(deal: u64) -> Self {
        Self { deal, chosen: Vec::new(), together: false, play: None, is_just_loaded: false }
    }

    pub(super) fn reduce(
        &self,
        action: Action,
        roster: &Roster,
        seed: &Seed,
    ) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.chosen.retain(|&token| self.play.is_some() || roster.get(token).is_some());
        match (action, &mut next.play) {
            (Action::Toggle(token), None) => next.toggle(token)?,
            (Action::Remove(_), None) => {}
            (Action::Together(together), None) => next.together = together,
            (Action::Start, _) if self.is_between_games() => {
                next = self.in_lobby_with(roster);
                let starters = next.chosen.iter().filter_map(|&token| roster.get(token)).cloned();
                let mut play =
                    Play::new(starters.collect(), seed, next.deal).ok_or(Refusal::NoOnePlaying)?;
                if self.first_of_returning(roster).is_some() {
                    play.turn.show();
                }
                next.play = Some(play);
            }
            (Action::ToLobby, Some(_)) => next = self.in_lobby_with(roster),
            (Action::Next, Some(play)) if self.together && play.can_pause_at_goal() => {
                play.pause = Some(Pause::AtGoal);
            }
            (_, Some(play)) => play.act(action, seed, self.deal).ok_or(Refusal::NotNow)?,
            (_, None) => return Err(Refusal::NotNow),
        }
        Ok(Self { is_just_loaded: false, ..next })
    }

    fn is_between_games(&self) -> bool {
        self.play.as_ref().is_none_or(|play| play.pause == Some(Pause::Over))
    }

    /// A family that comes back to its table, having all played before, is told who goes first, and
    /// that turn needs no "Ready".
    pub(super) fn first_of_returning<'a>(&self, roster: &'a Roster) -> Option<&'a Player> {
        let tokens = (self.is_just_loaded && self.is_between_games())
            .then(|| self.in_lobby_with(roster).chosen)?;
        let players: Vec<_> = tokens.into_iter().filter_map(|token| roster.get(token)).collect();
        players.first().copied().filter(|_| players.iter().all(|player| player.has_played()))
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

impl Game {
    pub(super) fn is_at_goal(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.pause == Some(Pause::AtGoal))
    }

    /// The roster after the move from `before` to this, if that changes it. An answer moves its
    /// player from the level that they have now, which another game may have changed since this one
    /// began. A game counts at its last answer, or when it is stopped at the goal.
    pub(super) fn updated_roster(
        &self,
        before: &Self,
        action: Action,
        context: Context,
    ) -> Option<Roster> {
        let mut roster = context.settings.roster.clone();
        match action {
            Action::Toggle(token) => {
                let newcomer = Player::new(token, Name::default(), Start::Beginner, context.fresh);
                return roster.added(newcomer).ok();
            }
            Action::Remove(token) => return Some(roster.without(token)),
            _ => {}
        }
        let ended = match &self.play {
            Some(play) if play.turn.is_answered() && play.pause.is_none() => {
                if let Some(player) = roster.current_mut(&play.seats[play.seat()]) {
                    player.record_answer(play.after_last_answer(player.skill));
                }
                Some(play).filter(|play| play.is_complete())
            }
            None if before.is_at_goal() => before.play.as_ref(),
            _ => return None,
        };
        for seat in ended.iter().flat_map(|play| &play.seats) {
            if let Some(player) = roster.current_mut(seat) {
                player.record_level();
            }
        }
        Some(roster)
    }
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
    pub(super) fn act(&mut self, action: Action, seed: &Seed, deal: u64) -> Option<()> {
        match action {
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
        let points = self.answers.iter().filter(|answer| answer.1).count();
        self.turn.is_answered_rightly()
            && points == GOAL * self.seats.len()
            && self.pause.is_none()
            && !self.is_complete()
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
