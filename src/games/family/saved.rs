//! A game as it is stored: who began it, and their picks, which the reducer replays.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{
    Player, Roster, Token,
    game::{Action, Game, MOST_SEATS},
    play::{Pause, Play},
};
use crate::{picture::Look, question::Step, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    chosen: Vec<Token>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unasked: Vec<Token>,
    together: bool,
    /// Empty in the lobby.
    starters: Vec<Player>,
    picks: Vec<usize>,
    /// How far play has gone since the last pick: 0 not at all, 1 past "Next", 2 past "Ready".
    since: usize,
    #[serde(default, skip_serializing_if = "Look::is_first")]
    look: Look,
    /// The game waits at the goal, just past the last pick.
    #[serde(default, skip_serializing_if = "Not::not")]
    at_goal: bool,
    /// How many picks came before there was a limit on a player's drop. In format 2, all did.
    unlimited: Option<usize>,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let play = game.play.as_ref();
        Self {
            deal: game.deal,
            chosen: game.chosen.clone(),
            unasked: game.unasked.clone(),
            together: game.together,
            starters: play.map(|play| play.starters.clone()).unwrap_or_default(),
            picks: play.iter().flat_map(|play| &play.answers).map(|answer| answer.0).collect(),
            look: play.map(|play| play.turn.look_if_left()).unwrap_or_default(),
            since: play.map_or(0, |play| match play.turn.step {
                Step::Answered(_) => usize::from(play.pause == Some(Pause::Over)),
                Step::Waiting => 1,
                Step::Showing | Step::Covered => 2,
            }),
            at_goal: play.is_some_and(|play| play.pause == Some(Pause::AtGoal)),
            unlimited: Some(play.map_or(0, |play| play.unlimited_answers)),
        }
    }

    /// A flash that had begun comes back covered.
    pub(super) fn replay(self, seed: &Seed) -> Option<Game> {
        let Self {
            deal,
            chosen,
            unasked,
            together,
            starters,
            picks,
            since,
            look,
            at_goal,
            unlimited,
        } = self;
        let starters = Roster::try_from(starters).ok()?.players().to_vec();
        let has_repeat = (0..chosen.len()).any(|index| chosen[..index].contains(&chosen[index]));
        if chosen.len().max(starters.len()) > MOST_SEATS || has_repeat {
            return None;
        }
        let mut play = Play::new(starters, seed, deal);
        if let Some(play) = &mut play {
            play.unlimited_answers = unlimited.unwrap_or(picks.len());
            let turns =
                picks.iter().flat_map(|&pick| [Action::Next, Action::Ready, Action::Answer(pick)]);
            let steps = [Action::Next, Action::Ready];
            let since = steps.get(..since)?;
            // The first turn has no "Next" before it.
            for action in turns.chain(since.iter().cloned()).skip(1) {
                play.act(&action, seed, deal)?;
            }
            play.turn.cover();
            play.turn.look = look;
            if at_goal {
                play.pause = Some((together && play.can_pause_at_goal()).then_some(Pause::AtGoal)?);
            }
        }
        Some(Game { deal, chosen, unasked, together, play, is_just_loaded: true })
    }
}
