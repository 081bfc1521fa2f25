//! A climb as it is stored: its picks, which the reducer replays.

use serde::{Deserialize, Serialize};

use super::{Action, Game, game::Climb};
use crate::{games::Record, picture::Look, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    /// `None` before "Start".
    record: Option<Record>,
    picks: Vec<usize>,
    /// The question after the last pick has been shown.
    asking: bool,
    look: Look,
    paused: bool,
    over: bool,
}

impl Saved {
    /// No one may be looking when it is opened again, so it never goes on by itself then.
    pub(super) fn of(game: &Game) -> Self {
        let climb = game.climb.as_ref();
        Self {
            record: climb.map(|climb| climb.record),
            picks: climb.map(|climb| climb.picks.clone()).unwrap_or_default(),
            asking: climb.is_some_and(|climb| !climb.turn.is_answered()),
            look: climb.map(|climb| climb.turn.look_if_left()).unwrap_or_default(),
            paused: climb.is_some_and(|climb| climb.is_paused || climb.goes_on_by_itself()),
            over: climb.is_some_and(|climb| climb.is_over),
        }
    }

    /// A flash that had begun comes back covered.
    pub(super) fn replay(&self, seed: &Seed) -> Option<Game> {
        let Some(record) = self.record else { return self.picks.is_empty().then(Game::default) };
        let answers = self.picks.iter().flat_map(|&pick| [Action::Next, Action::Answer(pick)]);
        let mut climb = Climb::new(record, seed);
        // The first question has no "Next" before it.
        for action in answers.chain(self.asking.then_some(Action::Next)).skip(1) {
            climb.act(action, seed)?;
        }
        climb.turn.cover();
        climb.turn.look = self.look;
        climb.act(if self.over { Action::End } else { Action::Pause(self.paused) }, seed)?;
        Some(Game { climb: Some(climb) })
    }
}
