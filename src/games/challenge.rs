//! A challenge: a link to a game that someone has finished, with their score in it as `beat`.
//!
//! The score is no part of what identifies a game, so such a link opens the same stored game with it
//! or without it. A reply is the same link with the friend's score.

use serde::{Deserialize, Serialize};

use super::{GameLink, Screen, StoredGame};
use crate::{
    frame::{Frame, Notice},
    i18n::{facts, msgid, phrase, tr},
    input::Limit,
    link::{Address, Query},
    random::Seed,
    storage::Save,
};

const BEAT: &str = "beat";

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub score: u32,
    /// Whether each answer was right.
    pub marks: Vec<bool>,
    /// With a hint, or with questions that had been seen before.
    pub helped: bool,
}

/// A finished game, with the state that a link to it would have after the same moves.
pub struct Finished<State> {
    pub attempt: Attempt,
    pub state: State,
    pub seed: Seed,
}

/// The sentences of a game that can be sent as a challenge.
pub struct ChallengeWords {
    /// To the friend, about an attempt on this seed.
    pub own_result: fn(&Attempt, &Seed) -> String,
    pub friends_result: fn(u32) -> String,
    /// The player's score, and the friend's.
    pub comparison: fn(u32, u32) -> String,
}

/// What the page shows of a challenge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    pub to_beat: Option<u32>,
    /// The friend's result, or both results once the game is over.
    pub standing: Option<String>,
    pub to_send: Option<Outgoing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// A line and a strip of marks, which give no question or number away.
    pub text: String,
    pub link: Address,
    /// The game came from the person whom this is for.
    pub is_reply: bool,
}

pub(super) fn comparison(own: u32, friend: u32) -> String {
    // Translators: two scores, as in "You 23, your friend 21."
    phrase!("You {own}, your friend {friend}.", own, friend)
}

impl StoredGame {
    /// Whether the game in play is the one that its link begins with.
    fn is_as_linked(&self) -> bool {
        self.link == Some(self.setup()) && !self.state.progress().is_past_first_deal
    }

    /// The first attempt at a link is the one that is sent, however many follow.
    pub(super) fn keep_first_attempt(&mut self) {
        if self.first_attempt.is_none() && self.is_as_linked() {
            self.first_attempt = self.state.finished(self.seed()).map(|it| it.attempt);
        }
    }

    fn attempt_to_send(&self) -> Option<(Attempt, GameLink)> {
        let first = self.first_attempt.clone().filter(|_| self.is_as_linked());
        let Some(Finished { attempt, state, seed }) = self.state.finished(self.seed()) else {
            return first.zip(self.game_link());
        };
        Some((first.unwrap_or(attempt), GameLink { setup: state.setup(), seed: Some(seed) }))
    }
}

impl Screen {
    /// It is stored with the game, so that "Carry on" finds it too.
    pub(super) fn take_score_to_beat(&mut self, query: &Query, frame: &mut Frame) {
        let Some(highest) = self.game.link.as_ref().and_then(|link| link.highest_score()) else {
            return;
        };
        match query.number(BEAT, &Limit::new(msgid!("The score to beat"), 0, highest.into())) {
            Ok(None) => {}
            Ok(Some(score)) => {
                self.game.to_beat = Some(score as u32);
                self.game.store(&mut frame.save);
            }
            Err(cause) => frame.notices.add(Notice::Link(cause)),
        }
    }

    pub fn challenge(&self) -> Challenge {
        let (game, about) = (&self.game, self.game.kind().about());
        let Some(words) = about.challenge else { return Challenge::default() };
        let (to_beat, sent) =
            (game.to_beat.filter(|_| game.is_as_linked()), game.attempt_to_send());
        let own = sent.as_ref().filter(|_| game.state.progress().final_deal.is_some());
        let standing = to_beat.map(|friend| match own {
            Some((attempt, _)) => (words.comparison)(attempt.score, friend),
            None => (words.friends_result)(friend),
        });
        let to_send = sent.map(|(attempt, link)| {
            let result = (words.own_result)(&attempt, game.seed());
            let line = facts(["Hunch".into(), tr(about.title).into(), result]);
            let mark = |&is_right: &bool| if is_right { '🟩' } else { '⬜' };
            Outgoing {
                text: format!("{line}\n{}", String::from_iter(attempt.marks.iter().map(mark))),
                link: link.address().with(BEAT, &attempt.score).versioned(),
                is_reply: to_beat.is_some()
                    || game.is_as_linked() && game.setup().has_chosen_secret(),
            }
        });
        Challenge { to_beat, standing, to_send }
    }

    /// It is said before the first move and after the last.
    pub(super) fn spoken_challenge(&self) -> Option<String> {
        let progress = self.game.state.progress();
        self.challenge().standing.filter(|_| !progress.has_moves || progress.final_deal.is_some())
    }

    /// Stores the finished game under its challenge's link, so that a reply opens on both results.
    pub(super) fn keep_for_reply(&self, save: &mut Save) {
        let Some(Finished { state, seed, .. }) = self.game.state.finished(self.game.seed()) else {
            return;
        };
        let mut linked = StoredGame::linked(save, &state.setup(), &seed);
        if linked.first_attempt.is_none() && !linked.state.progress().has_moves {
            linked.state = state.into();
            linked.first_attempt = self.game.attempt_to_send().map(|(attempt, _)| attempt);
            linked.store(save);
        }
    }
}
