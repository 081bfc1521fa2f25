//! A game as it is stored: its moves, which the reducer replays.

use miniserde::{Deserialize, Serialize};

use super::{Action, Deals, Game, Rules, Verdict, game::Phase};
use crate::input::Choice;

#[derive(Default, Serialize, Deserialize)]
pub struct Saved {
    choosing: bool,
    chosen: Option<i64>,
    guesses: Vec<i64>,
    hint_after: Option<i64>,
    answers: Vec<String>,
}

impl Game {
    pub(crate) fn saved(&self) -> Saved {
        let clues = self.clues.iter();
        match self.phase {
            Phase::Choosing => Saved { choosing: true, ..Default::default() },
            Phase::Hunting(hunt) => Saved {
                chosen: self.chosen_secret().map(i64::from),
                guesses: clues.map(|clue| clue.guess.into()).collect(),
                hint_after: hunt.hint_after.map(|guesses| guesses as i64),
                ..Default::default()
            },
            Phase::Reversed => Saved {
                answers: clues.map(|clue| clue.verdict.word().into()).collect(),
                ..Default::default()
            },
        }
    }

    pub(crate) fn restore(
        rules: Rules,
        deal: u64,
        saved: &Saved,
        deals: &impl Deals,
    ) -> Option<Self> {
        let mut moves = Vec::new();
        if saved.choosing {
            moves.push(Action::Choose);
        }
        if let Some(secret) = saved.chosen {
            moves.extend([Action::Choose, Action::Hide(secret.to_string())]);
        }
        let first_guess = moves.len();
        moves.extend(saved.guesses.iter().map(|guess| Action::Guess(guess.to_string())));
        if let Some(after) = saved.hint_after {
            let after =
                usize::try_from(after).ok().filter(|&after| after <= saved.guesses.len())?;
            moves.insert(first_guess + after, Action::Hint);
        }
        for word in &saved.answers {
            moves.push(Action::Answer(Verdict::from_word(word)?));
        }
        let start = Self::new(rules, deal, deals);
        moves.iter().try_fold(start, |game, action| game.reduce(action, deals).ok())
    }
}
