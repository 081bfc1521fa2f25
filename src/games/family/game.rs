//! The state and the reducer.

use super::{
    Player, Roster, RosterError, Start, Token,
    play::{Pause, Play},
};
use crate::{games::Context, input::Name, random::Seed};

pub const MOST_SEATS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Add this player to the next game, or take them out. A token that no one has becomes a new player.
    Toggle(Token),
    /// A new player, who takes a seat if there is one.
    Add(Token, Name, Start),
    /// Put this player at a starting point.
    StartAt(Token, Start),
    /// Forget this player for good.
    Remove(Token),
    Together(bool),
    /// Start from the lobby, or start again after a game.
    Start,
    /// Shows the question, or shows it once more if its flash was cut short. After an answer, it
    /// shows the next player's.
    Ready,
    /// The flash is over.
    Cover,
    /// The flash is cut short.
    Interrupt,
    /// A tap on a mark: the index of its picture, and of the mark.
    Count(usize, usize),
    /// An index into the choices.
    Answer(usize),
    /// The goal or the end, if an answer has reached either, or else the next turn's "Ready".
    Next,
    ToLobby,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Roster(RosterError),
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
    /// Those of them who are new, and have not said where they start. The last is being asked.
    pub(super) unasked: Vec<Token>,
    pub(super) together: bool,
    /// `None` in the lobby.
    pub(super) play: Option<Play>,
    /// Nothing has been done since it was loaded.
    pub(super) is_just_loaded: bool,
}

impl Game {
    pub(super) fn new(deal: u64) -> Self {
        let (chosen, unasked) = Default::default();
        Self { deal, chosen, unasked, together: false, play: None, is_just_loaded: false }
    }

    pub(super) fn reduce(
        &self,
        action: &Action,
        roster: &Roster,
        seed: &Seed,
    ) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.chosen.retain(|&token| self.play.is_some() || roster.get(token).is_some());
        match (action, &mut next.play) {
            (&Action::Toggle(token), None) => next.toggle(token, roster)?,
            (Action::Add(token, name, _), None) => {
                roster.check_newcomer(*token, name).map_err(Refusal::Roster)?;
                next.chosen.extend((next.chosen.len() < MOST_SEATS).then_some(token));
            }
            (Action::StartAt(token, _), None) => next.unasked.retain(|each| each != token),
            (Action::Remove(token), None) => next.chosen.retain(|each| each != token),
            (&Action::Together(together), None) => next.together = together,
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
            (Action::Ready, Some(play)) if self.next_seat().is_some() => {
                let mut steps = [Action::Next, Action::Ready].into_iter();
                steps
                    .try_for_each(|step| play.act(&step, seed, self.deal))
                    .ok_or(Refusal::NotNow)?;
            }
            (_, Some(play)) => play.act(action, seed, self.deal).ok_or(Refusal::NotNow)?,
            (_, None) => return Err(Refusal::NotNow),
        }
        next.unasked.retain(|token| next.play.is_none() && next.chosen.contains(token));
        Ok(Self { is_just_loaded: false, ..next })
    }

    /// Whose turn follows the answer that shows, unless that has reached the goal or the end.
    pub(super) fn next_seat(&self) -> Option<usize> {
        let play = self.play.as_ref().filter(|play| play.turn.is_answered())?;
        let stops =
            play.pause.is_some() || play.is_complete() || self.together && play.can_pause_at_goal();
        (!stops).then(|| play.answers.len() % play.seats.len())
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

    fn toggle(&mut self, token: Token, roster: &Roster) -> Result<(), Refusal> {
        match self.chosen.iter().position(|&chosen| chosen == token) {
            Some(place) => _ = self.chosen.remove(place),
            None if self.chosen.len() == MOST_SEATS => return Err(Refusal::TooMany),
            None => {
                self.chosen.push(token);
                self.unasked
                    .extend((!roster.get(token).is_some_and(Player::has_played)).then_some(token));
            }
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

    pub(super) fn is_at_goal(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.pause == Some(Pause::AtGoal))
    }

    /// The roster after the move from `before` to this, if that changes it. An answer moves its
    /// player from the level that they have now, which another game may have changed since this one
    /// began. A game counts at its last answer, or when it is ended with its goal reached.
    pub(super) fn updated_roster(
        &self,
        before: &Self,
        action: &Action,
        context: Context,
    ) -> Option<Roster> {
        let mut roster = context.settings.roster.clone();
        match action {
            &Action::Toggle(token) => {
                let name = roster.unused_name(token);
                return roster.added(Player::new(token, name, Start::Beginner, context.fresh)).ok();
            }
            Action::Add(token, name, start) => {
                return roster.added(Player::new(*token, name.clone(), *start, context.fresh)).ok();
            }
            &Action::StartAt(token, start) => return Some(roster.restarted(token, start)),
            &Action::Remove(token) => return Some(roster.without(token)),
            _ => {}
        }
        let ended = match &self.play {
            Some(play) if play.turn.is_answered() && play.pause.is_none() => {
                if let Some(player) = roster.current_mut(&play.seats[play.seat()]) {
                    player.record_answer(play.after_last_answer(player.skill));
                }
                Some(play).filter(|play| play.is_complete())
            }
            None if before.together => Some(
                before
                    .play
                    .as_ref()
                    .filter(|play| play.has_reached_goal() && !play.is_complete())?,
            ),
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
