//! A game as it is stored: who began it, and their picks, which the reducer replays.

use serde::{Deserialize, Serialize};

use super::game::{Action, Game, MOST_SEATS, Play, Step};
use crate::{
    picture::Look,
    random::Seed,
    settings::{Player, Roster, Token},
};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    chosen: Vec<Token>,
    together: bool,
    /// Empty in the lobby.
    starters: Vec<Player>,
    picks: Vec<usize>,
    /// How far play has gone since the last pick: 0 not at all, 1 past "Next", 2 past "Ready".
    since: usize,
    #[serde(default, skip_serializing_if = "Look::is_first")]
    look: Look,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let play = game.play.as_ref();
        Self {
            deal: game.deal,
            chosen: game.chosen.clone(),
            together: game.together,
            starters: play.map(|play| play.starters.clone()).unwrap_or_default(),
            picks: play.iter().flat_map(|play| &play.answers).map(|answer| answer.0).collect(),
            look: play.map(|play| play.look.left(play.is_flashing())).unwrap_or_default(),
            since: match play.map(|play| play.step) {
                None | Some(Step::Answered) => 0,
                Some(Step::Waiting | Step::Over) => 1,
                Some(Step::Showing | Step::Covered) => 2,
            },
        }
    }

    /// A flash that had begun comes back covered.
    pub(super) fn replay(self, seed: &Seed) -> Option<Game> {
        let Self { deal, chosen, together, starters, picks, since, look } = self;
        let starters = Roster::try_from(starters).ok()?.players().to_vec();
        let has_repeat = (0..chosen.len()).any(|index| chosen[..index].contains(&chosen[index]));
        if chosen.len().max(starters.len()) > MOST_SEATS || has_repeat {
            return None;
        }
        let mut play = Play::new(starters, seed, deal);
        if let Some(play) = &mut play {
            let turns =
                picks.iter().flat_map(|&pick| [Action::Next, Action::Ready, Action::Answer(pick)]);
            let since = [Action::Next, Action::Ready].get(..since)?;
            // The first turn has no "Next" before it.
            for action in turns.chain(since.iter().copied()).skip(1) {
                play.act(action, seed, deal).ok()?;
            }
            _ = play.act(Action::Cover, seed, deal);
            play.look = look;
        }
        Some(Game { deal, chosen, together, play })
    }
}
