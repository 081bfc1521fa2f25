//! A game as it is stored: where the round began, and the moves since.

use serde::{Deserialize, Serialize};

use super::{Action, Game, Setup, game::Secrets};
use crate::{games::duel::RoundStart, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    start: RoundStart,
    /// In the order of hiding. `None` if the secrets are dealt.
    hidden: Option<Vec<i32>>,
    guesses: Vec<i32>,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let starter = game.starter();
        let hidden = match game.secrets {
            Secrets::Dealt(_) => None,
            Secrets::Hiding(first) => Some(first.into_iter().collect()),
            Secrets::Chosen(secrets) => {
                Some(vec![secrets[starter.other() as usize], secrets[starter as usize]])
            }
        };
        Self { start: game.start, hidden, guesses: game.guesses.clone() }
    }

    pub(super) fn replay(&self, setup: Setup, seed: &Seed) -> Option<Game> {
        let choice = self.hidden.as_ref().map(|_| Action::Choose);
        let hidings = self.hidden.iter().flatten().map(|secret| Action::Hide(secret.to_string()));
        let guesses = self.guesses.iter().map(|guess| Action::Guess(guess.to_string()));
        let mut game = Game::at(setup, self.start, seed);
        for action in choice.into_iter().chain(hidings).chain(guesses) {
            game.apply(&action, seed).ok()?;
        }
        self.start.is_possible(setup.target).then_some(game)
    }
}
