//! The state and the reducer.

use super::Setup;
use crate::{
    games::{
        duel::{RoundStart, Score, Seat},
        guess::{Refusal, game::read_guess},
    },
    input::Span,
    random::{Dealer, Seed, Stream},
};

const SECRETS_STREAM: Stream = Stream(17);

/// Player 1's and player 2's. They may be equal, since a rule against that would give one away.
pub fn dealt_secrets(range: Span, seed: &Seed, deal: u64) -> [i32; 2] {
    let mut dealer = Dealer::new(seed.key(), SECRETS_STREAM, deal);
    Seat::BOTH.map(|_| range.nth(dealer.below(range.size())))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// From the player whose turn it is.
    Guess(String),
    /// From this round on, the players hide each other's secrets.
    Choose,
    /// From this round on, the secrets are dealt.
    LetComputerChoose,
    /// The secret that one player has typed for the other.
    Hide(String),
    /// The next round, or the rematch.
    Next,
}

/// A pair is by the seat that hunts each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Secrets {
    Dealt([i32; 2]),
    /// With the one that the starter has hidden, once they have.
    Hiding(Option<i32>),
    Chosen([i32; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) range: Span,
    pub(super) target: u8,
    pub(super) start: RoundStart,
    pub(super) secrets: Secrets,
    /// This round's, from the starter and the other player in turn.
    pub(super) guesses: Vec<i32>,
}

impl Game {
    /// A game whose first round is the deal at index `deal`.
    pub fn new(setup: impl Into<Setup>, deal: u64, seed: &Seed) -> Self {
        Self::at(setup.into(), RoundStart::of_game(deal), seed)
    }

    pub(super) fn at(Setup { range, target }: Setup, start: RoundStart, seed: &Seed) -> Self {
        let secrets = Secrets::Dealt(dealt_secrets(range, seed, start.deal));
        Self { range, target, start, secrets, guesses: Vec::new() }
    }

    pub fn reduce(&self, action: &Action, seed: &Seed) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.apply(action, seed)?;
        Ok(next)
    }

    /// In place, so that replaying a long round does not copy it at each guess.
    pub(super) fn apply(&mut self, action: &Action, seed: &Seed) -> Result<(), Refusal> {
        match (action, self.secrets) {
            (Action::Guess(text), Secrets::Dealt(_) | Secrets::Chosen(_))
                if !self.is_round_over() =>
            {
                self.guesses.push(read_guess(self.range, text)?);
            }
            (Action::Choose, Secrets::Dealt(_)) if self.guesses.is_empty() => {
                self.secrets = Secrets::Hiding(None);
            }
            (Action::LetComputerChoose, Secrets::Hiding(_)) => {
                *self = Self::at(self.setup(), self.start, seed);
            }
            (Action::Hide(text), Secrets::Hiding(earlier)) => {
                let secret =
                    read_guess(self.range, text).map_err(|_| Refusal::BadSecret(self.range))?;
                self.secrets = match (earlier, self.starter()) {
                    (None, _) => Secrets::Hiding(Some(secret)),
                    (Some(earlier), Seat::One) => Secrets::Chosen([secret, earlier]),
                    (Some(earlier), Seat::Two) => Secrets::Chosen([earlier, secret]),
                };
            }
            (Action::Next, secrets) if self.is_round_over() => {
                *self =
                    Self::at(self.setup(), self.start.next(self.round_winner(), self.target), seed);
                if matches!(secrets, Secrets::Chosen(_)) {
                    self.secrets = Secrets::Hiding(None);
                }
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn setup(&self) -> Setup {
        Setup { range: self.range, target: self.target }
    }

    pub(super) fn starter(&self) -> Seat {
        Seat::starting(self.start.deal)
    }

    /// Who guesses or hides next.
    pub(super) fn turn(&self) -> Seat {
        let has_starter_moved =
            self.guesses.len() % 2 == 1 || matches!(self.secrets, Secrets::Hiding(Some(_)));
        if has_starter_moved { self.starter().other() } else { self.starter() }
    }

    pub(super) fn secret(&self, seat: Seat) -> Option<i32> {
        match self.secrets {
            Secrets::Dealt(secrets) | Secrets::Chosen(secrets) => Some(secrets[seat as usize]),
            Secrets::Hiding(_) => None,
        }
    }

    pub(super) fn guesses_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = i32> {
        self.guesses.iter().copied().skip(usize::from(seat != self.starter())).step_by(2)
    }

    fn has_found(&self, seat: Seat) -> bool {
        self.guesses_of(seat).next_back().is_some_and(|guess| Some(guess) == self.secret(seat))
    }

    /// Someone has found theirs, and both have had as many turns.
    pub(super) fn is_round_over(&self) -> bool {
        self.guesses.len().is_multiple_of(2) && Seat::BOTH.iter().any(|&seat| self.has_found(seat))
    }

    /// `None` if both have found theirs, or the round is not over.
    pub(super) fn round_winner(&self) -> Option<Seat> {
        Seat::ahead(Seat::BOTH.map(|seat| self.has_found(seat))).filter(|_| self.is_round_over())
    }

    pub(super) fn score(&self) -> Score {
        self.start.score.after(self.round_winner())
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.score().winner(self.target)
    }
}
