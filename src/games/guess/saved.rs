//! A game as it is stored: its moves, which the reducer replays.

use serde::{Deserialize, Serialize};

use super::{Action, Game, Rules, Verdict, game::Phase};
use crate::{input::Choice, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    play: Play,
}

#[derive(Default, Serialize, Deserialize)]
struct Play {
    choosing: bool,
    chosen: Option<i32>,
    guesses: Vec<i32>,
    hint_after: Option<usize>,
    answers: Vec<String>,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let clues = game.clues.iter();
        let play = match game.phase {
            Phase::Choosing => Play { choosing: true, ..Play::default() },
            Phase::Hunting(hunt) => Play {
                chosen: game.chosen_secret(),
                guesses: clues.map(|clue| clue.guess).collect(),
                hint_after: hunt.hint_after,
                ..Play::default()
            },
            Phase::Reversed => Play {
                answers: clues.map(|clue| clue.verdict.word().into()).collect(),
                ..Play::default()
            },
        };
        Self { deal: game.deal, play }
    }

    pub(super) fn replay(&self, rules: Rules, seed: &Seed) -> Option<Game> {
        let (play, mut moves) = (&self.play, Vec::new());
        if play.choosing {
            moves.push(Action::Choose);
        }
        if let Some(secret) = play.chosen {
            moves.extend([Action::Choose, Action::Hide(secret.to_string())]);
        }
        let first_guess = moves.len();
        moves.extend(play.guesses.iter().map(|guess| Action::Guess(guess.to_string())));
        if let Some(after) = play.hint_after {
            moves.insert(
                first_guess + (after <= play.guesses.len()).then_some(after)?,
                Action::Hint,
            );
        }
        for word in &play.answers {
            moves.push(Action::Answer(Verdict::from_word(word)?));
        }
        let start = Game::new(rules, self.deal, seed);
        moves.iter().try_fold(start, |game, action| game.reduce(action, seed).ok())
    }
}
