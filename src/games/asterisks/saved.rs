//! A game as it is stored: where the round began, and the moves since.

use miniserde::{Deserialize, Serialize};

use super::{
    Action, Attempt, Deals, Game, Mode, PRACTICE_ROUNDS, Rules, Score,
    game::{Guesses, Phase, Visibility},
};
use crate::shell::json::is_count;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    round: i64,
    score: Vec<i64>,
    practice: Vec<i64>,
    last_game: Vec<i64>,
    looked: bool,
    guesses: Vec<i64>,
    revealed: bool,
    answer_shown: bool,
    helped: bool,
}

impl Game {
    pub(crate) fn saved(&self) -> Saved {
        let guesses = match self.phase {
            Phase::Open | Phase::Revealed(Guesses::Class) => vec![],
            Phase::Second(guess) | Phase::Revealed(Guesses::Practice(guess)) => vec![guess.into()],
            Phase::Revealed(Guesses::Duel([one, two])) => vec![one.into(), two.into()],
        };
        let points = |score: Score| score.0.map(i64::from).to_vec();
        Saved {
            round: self.round as i64,
            score: points(self.earlier_score),
            practice: self.earlier_attempts.iter().map(|attempt| attempt.guess.into()).collect(),
            last_game: self.last_game.map(points).unwrap_or_default(),
            looked: self.visibility != Visibility::Waiting,
            guesses,
            revealed: self.is_revealed(),
            answer_shown: self.answer_shown,
            helped: self.helped,
        }
    }

    /// Replays the round through the reducer. A flash that had begun comes back covered.
    pub(crate) fn restore(
        rules: Rules,
        deal: u64,
        saved: &Saved,
        deals: &impl Deals,
    ) -> Option<Self> {
        let mut moves = Vec::new();
        if saved.looked && rules.flash().is_some() {
            moves.extend([Action::Show, Action::Cover]);
        }
        moves.extend(saved.guesses.iter().map(|guess| Action::Guess(guess.to_string())));
        if saved.revealed && rules.mode == Mode::Class {
            moves.push(Action::Reveal);
        }
        moves.push(Action::ShowAnswer(saved.answer_shown));

        let start = Self::round_start(rules, deal, saved, deals)?;
        let game = moves.iter().try_fold(start, |game, action| game.reduce(action, deals).ok())?;
        (game.is_revealed() == saved.revealed).then_some(game)
    }

    fn round_start(rules: Rules, deal: u64, saved: &Saved, deals: &impl Deals) -> Option<Self> {
        let played = saved.round.checked_sub(1).filter(|&played| is_count(played))? as u64;
        let first_deal = deal.checked_sub(played)?;
        let (most_points, practised) = match rules.mode {
            Mode::Duel => (played, 0),
            Mode::Practice => (0, played),
            Mode::Class => (0, 0),
        };

        let earlier_score = score(&saved.score, rules.target() - 1)?;
        let [one, two] = earlier_score.0;
        let fits = u64::from(one + two) <= most_points
            && saved.practice.len() as u64 == practised
            && saved.practice.len() < PRACTICE_ROUNDS;
        let last_game = match saved.last_game[..] {
            [] => None,
            [one, two] if one != two && one.max(two) == rules.target().into() => {
                Some(score(&saved.last_game, rules.target())?)
            }
            _ => return None,
        };

        let mut earlier_attempts = Vec::new();
        for (index, &guess) in (first_deal..).zip(&saved.practice) {
            let count = deals.count(rules.counts(), index);
            earlier_attempts.push(Attempt { count, guess: rules.counts().admit(guess)? });
        }
        fits.then(|| Self {
            round: played + 1,
            earlier_score,
            earlier_attempts,
            last_game,
            helped: saved.helped,
            ..Self::new(rules, deal, deals)
        })
    }
}

fn score(points: &[i64], most: u8) -> Option<Score> {
    let &[one, two] = points else { return None };
    let checked = |points| u8::try_from(points).ok().filter(|&points| points <= most);
    Some(Score([checked(one)?, checked(two)?]))
}
