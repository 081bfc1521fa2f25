//! A game as it is stored: where the round began, and the moves since.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::{
    Action, Attempt, Deals, Game, Mode, PRACTICE_ROUNDS, Round, Rules,
    game::{Guesses, Phase, ROUNDS_KEPT, Visibility, shorter},
};
use crate::{games::duel::Score, input::Name, picture::Look, random::Seed};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    deal: u64,
    play: Play,
    /// Only the guesses, since the counts are dealt again.
    rounds: Vec<[i32; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Play {
    round: u64,
    score: Score,
    practice: Vec<i32>,
    /// Empty, or a score.
    last_game: Vec<u8>,
    /// The flash, in milliseconds, once the game has been made harder.
    #[serde(skip_serializing_if = "Option::is_none")]
    harder: Option<u16>,
    looked: bool,
    #[serde(default, skip_serializing_if = "Look::is_first")]
    look: Look,
    guesses: Vec<i32>,
    revealed: bool,
    answer_shown: bool,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner_name: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_winner_name: Option<Name>,
}

impl Saved {
    pub(super) fn of(game: &Game) -> Self {
        let guesses = match game.phase {
            Phase::Open | Phase::Revealed(Guesses::Class) => vec![],
            Phase::Second(guess) | Phase::Revealed(Guesses::Practice(guess)) => vec![guess],
            Phase::Revealed(Guesses::Duel(guesses)) => guesses.to_vec(),
        };
        let play = Play {
            round: game.round,
            score: game.earlier_score,
            practice: game.earlier_attempts.iter().map(|attempt| attempt.guess).collect(),
            last_game: game.last_game.map(|score| score.0.to_vec()).unwrap_or_default(),
            harder: game.flash.filter(|_| game.is_made_harder()),
            looked: game.visibility != Visibility::Waiting,
            look: game.look_if_left(),
            guesses,
            revealed: game.is_revealed(),
            answer_shown: game.answer_shown,
            helped: game.helped,
            winner_name: game.winner_name.clone(),
            last_winner_name: game.last_winner_name.clone(),
        };
        Self {
            deal: game.deal,
            play,
            rounds: game.rounds.iter().map(|round| round.guesses).collect(),
        }
    }

    /// Replays the round through the reducer. A flash that had begun comes back covered.
    pub(super) fn replay(&self, rules: Rules, seed: &Seed) -> Option<Game> {
        let (play, mut moves) = (&self.play, Vec::new());
        let start = self.round_start(rules, seed)?;
        let has_flashed = play.looked && start.flash.is_some();
        if has_flashed {
            moves.extend([Action::Show, Action::Cover]);
        }
        moves.extend(play.guesses.iter().map(|guess| Action::Guess(guess.to_string())));
        if play.revealed && rules.mode == Mode::Class {
            moves.push(Action::Reveal);
        }
        moves.push(Action::ShowAnswer(play.answer_shown));
        let game = moves.iter().try_fold(start, |game, action| game.reduce(action, seed).ok())?;
        let rounds = self.rounds(rules, seed)?;
        let is_possible =
            game.is_revealed() == play.revealed && (play.look.is_first() || has_flashed);
        is_possible.then_some(Game { rounds, look: play.look, ..game })
    }

    fn round_start(&self, rules: Rules, seed: &Seed) -> Option<Game> {
        let (play, played) = (&self.play, self.play.round.checked_sub(1)?);
        let practised = if rules.mode == Mode::Practice { played } else { 0 };
        let harder_flashes = successors(shorter(rules.flash()), |&ms| shorter(Some(ms)));
        // A rematch may have stayed harder, after any of the deals before it.
        let chances = if play.last_game.is_empty() { played } else { self.deal };
        let mut reachable = harder_flashes.zip(0..chances).filter(|_| rules.mode == Mode::Duel);
        let is_possible = play.harder.is_none_or(|harder| reachable.any(|(ms, _)| ms == harder))
            && play.score.can_begin(play.round, rules.target())
            && (rules.mode == Mode::Duel || play.score == Score::default())
            && play.practice.len() as u64 == practised
            && play.practice.len() < PRACTICE_ROUNDS;
        let last_game = match play.last_game[..] {
            [] => None,
            [one, two] if one != two && one.max(two) == rules.target() => Some(Score([one, two])),
            _ => return None,
        };
        let attempt = |(deal, &guess)| {
            let count = seed.count(rules.counts(), deal);
            rules.counts().contains(guess).then_some(Attempt { count, guess })
        };
        let attempts = (self.deal.checked_sub(played)?..).zip(&play.practice).map(attempt);
        is_possible.then_some(Game {
            round: play.round,
            earlier_score: play.score,
            earlier_attempts: attempts.collect::<Option<_>>()?,
            last_game,
            winner_name: play.winner_name.clone(),
            last_winner_name: play.last_winner_name.clone(),
            helped: play.helped,
            ..Game::new(rules, self.deal, seed).with_flash(play.harder.or(rules.flash()))
        })
    }

    fn rounds(&self, rules: Rules, seed: &Seed) -> Option<Vec<Round>> {
        let (kept, revealed) = (self.rounds.len() as u64, u64::from(self.play.revealed));
        if kept > ROUNDS_KEPT as u64 || kept >= self.play.round + revealed {
            return None;
        }
        let round = |(deal, &guesses): (u64, &[i32; 2])| {
            let count = seed.count(rules.counts(), deal);
            let round = Round { count, guesses, winner: rules.round_winner(count, guesses) };
            guesses.iter().all(|&guess| rules.counts().contains(guess)).then_some(round)
        };
        (self.deal + revealed - kept..).zip(&self.rounds).map(round).collect()
    }
}
