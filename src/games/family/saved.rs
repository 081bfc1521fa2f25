//! A game as it is stored: who began it, and their picks, which the reducer replays.

use miniserde::{Deserialize, Serialize};

use super::{
    game::{Action, Game, MOST_SEATS, Play, Step},
    roster::{Roster, SavedPlayer, Token},
};
use crate::{
    input::Choice,
    random::Seed,
    shell::json::{self, Storable},
};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    deal: i64,
    chosen: Vec<String>,
    together: bool,
    /// None in the lobby.
    starters: Vec<SavedPlayer>,
    picks: Vec<i64>,
    /// How far play has gone since the last pick: 0 not at all, 1 past "Next", 2 past "Ready".
    since: i64,
}

impl Game {
    pub(super) fn saved(&self) -> Saved {
        let play = self.play.as_ref();
        Saved {
            deal: self.deal as i64,
            chosen: self.chosen.iter().map(|token| token.word().into()).collect(),
            together: self.together,
            starters: play.map(|play| play.starters.stored()).unwrap_or_default(),
            picks: play
                .iter()
                .flat_map(|play| &play.answers)
                .map(|answer| answer.0 as i64)
                .collect(),
            since: match play.map(|play| play.step) {
                None | Some(Step::Answered) => 0,
                Some(Step::Waiting | Step::Over) => 1,
                Some(Step::Showing | Step::Covered) => 2,
            },
        }
    }

    /// A flash that had begun comes back covered.
    pub(super) fn restore(saved: &Saved, seed: &Seed) -> Option<Self> {
        let deal = json::count(saved.deal)?;
        let chosen: Vec<_> =
            saved.chosen.iter().map(|word| Token::from_word(word)).collect::<Option<_>>()?;
        let starters = Roster::restored(saved.starters.clone())?.players().to_vec();
        let is_once = |place: usize| !chosen[..place].contains(&chosen[place]);
        (chosen.len().max(starters.len()) <= MOST_SEATS && (0..chosen.len()).all(is_once))
            .then_some(())?;

        let mut play = Play::new(starters, seed, deal);
        if let Some(play) = &mut play {
            let turns = saved.picks.iter().flat_map(|&pick| {
                [
                    Action::Next,
                    Action::Ready,
                    Action::Answer(usize::try_from(pick).unwrap_or(usize::MAX)),
                ]
            });
            let since = [Action::Next, Action::Ready].get(..usize::try_from(saved.since).ok()?)?;
            // The first turn has no "Next" before it.
            for action in turns.chain(since.iter().copied()).skip(1) {
                play.act(action, seed, deal).ok()?;
            }
            _ = play.act(Action::Cover, seed, deal);
        }
        Some(Self { deal, chosen, together: saved.together, play })
    }
}
