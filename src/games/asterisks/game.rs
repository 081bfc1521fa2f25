//! The state and the reducer.

use std::cmp::Reverse;

use super::{Attempt, Mode, PRACTICE_ROUNDS, Rules, Win};
use crate::{
    games::duel::{Score, Seat},
    input::{Name, NumberError, Span, whole_number},
    picture::{Look, NumberTalk, TalkAction},
    random::{Dealer, Seed, Stream},
    timer::Timer,
};

const COUNTS_STREAM: Stream = Stream(1);
/// A duel remembers this many of its rounds.
pub(super) const ROUNDS_KEPT: usize = 10;
/// Where "Make it harder" starts in a game with no flash, and where it stops.
const FIRST_HARDER_MS: u16 = 2_000;
const HARDEST_MS: u16 = 500;
/// How long a finished game stays up before the next starts by itself.
const NEW_GAME_MS: u32 = 6_000;

/// Where counts come from.
pub trait Deals {
    fn count(&self, counts: Span, index: u64) -> i32;
}

impl Deals for Seed {
    fn count(&self, counts: Span, index: u64) -> i32 {
        counts.nth(Dealer::new(self.key(), COUNTS_STREAM, index).below(counts.size()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Flash the field. Only a presenter may do so twice, unless the first was cut short.
    Show,
    /// The flash is over.
    Cover,
    /// The flash is cut short.
    Interrupt,
    /// The text that the player whose turn it is has typed.
    Guess(String),
    /// A presenter reveals the count, with no guesses typed.
    Reveal,
    /// The next round, or the next game after a last round.
    Next,
    /// The next round, with a flash that shortens whenever both players are right. After a game that
    /// was made harder, the rematch with the flash that it had reached.
    Harder,
    ShowAnswer(bool),
    UndoReveal,
    /// A presenter holds or regroups the field.
    Talk(TalkAction),
}

/// A finished round of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub count: i32,
    pub guesses: [i32; 2],
    pub winner: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotANumber(NumberError),
    OutsideRange(Span),
    /// The action does not belong to this moment of the game.
    NotNow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visibility {
    Waiting,
    Showing,
    Covered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// No one has guessed yet.
    Open,
    /// Player 1 has guessed this.
    Second(i32),
    Revealed(Guesses),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guesses {
    Duel([i32; 2]),
    Practice(i32),
    Class,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) deal: u64,
    pub(super) count: i32,
    pub(super) round: u64,
    /// In milliseconds: the rules' flash, or a shorter one once the game has been made harder.
    pub(super) flash: Option<u16>,
    pub(super) visibility: Visibility,
    pub(super) look: Look,
    pub(super) phase: Phase,
    /// The score and the practice attempts before this round; the phase gives the rest.
    pub(super) earlier_score: Score,
    pub(super) earlier_attempts: Vec<Attempt>,
    pub(super) last_game: Option<Score>,
    /// The winners of this game and of the last, as they were named at the win.
    pub(super) winner_name: Option<Name>,
    pub(super) last_winner_name: Option<Name>,
    pub(super) answer_shown: bool,
    /// The answer was shown at some point in this game.
    pub(super) helped: bool,
    /// Oldest first, up to the last that was revealed.
    pub(super) rounds: Vec<Round>,
    /// It lasts for one round, and is not stored.
    pub(super) talk: NumberTalk,
}

impl Rules {
    /// `None` is a tie: both are right, both are wrong, or both are equally close. A tie scores nothing.
    pub(super) fn round_winner(&self, count: i32, guesses: [i32; 2]) -> Option<Seat> {
        let error = |guess: i32| match self.win {
            Win::Exact => u32::from(guess != count),
            Win::Closest => guess.abs_diff(count),
        };
        Seat::ahead(guesses.map(error).map(Reverse))
    }
}

/// The flash that is one step harder, unless there is none.
pub(super) fn shorter(flash: Option<u16>) -> Option<u16> {
    let shorter = flash.map_or(FIRST_HARDER_MS, |ms| (ms - ms / 4).max(HARDEST_MS));
    (Some(shorter) != flash).then_some(shorter)
}

impl Game {
    /// A game whose first round is the deal at index `deal`.
    pub fn new(rules: Rules, deal: u64, deals: &impl Deals) -> Self {
        Self {
            rules,
            deal,
            count: deals.count(rules.counts(), deal),
            round: 1,
            flash: None,
            visibility: Visibility::Showing,
            look: Look::First,
            phase: Phase::Open,
            earlier_score: Score::default(),
            earlier_attempts: Vec::new(),
            last_game: None,
            winner_name: None,
            last_winner_name: None,
            answer_shown: false,
            helped: false,
            rounds: Vec::new(),
            talk: NumberTalk::default(),
        }
        .with_flash(rules.flash())
    }

    /// For a round that has not begun.
    pub(super) fn with_flash(self, flash: Option<u16>) -> Self {
        let visibility = if flash.is_some() { Visibility::Waiting } else { Visibility::Showing };
        Self { flash, visibility, ..self }
    }

    pub fn reduce(&self, action: &Action, deals: &impl Deals) -> Result<Self, Refusal> {
        let presenting = self.rules.mode == Mode::Class;
        let flashes = self.flash.is_some();
        let open = !self.is_revealed();
        let mut next = self.clone();
        if matches!(action, Action::Show | Action::Cover | Action::Interrupt) {
            next.talk.is_held = false;
        }
        match action {
            Action::Show
                if flashes && open && (presenting || self.visibility == Visibility::Waiting) =>
            {
                next.visibility = Visibility::Showing;
            }
            Action::Show if open && self.look == Look::Interrupted => {
                (next.visibility, next.look) = (Visibility::Showing, Look::Second);
            }
            Action::Interrupt if self.is_flashing() => {
                (next.visibility, next.look) = (Visibility::Covered, self.look_if_left());
            }
            Action::Cover if self.is_flashing() => next.visibility = Visibility::Covered,
            Action::Guess(text)
                if open && !presenting && self.visibility != Visibility::Waiting =>
            {
                next.take_guess(self.read_guess(text)?);
            }
            Action::Reveal if open && presenting => next.reveal(Guesses::Class),
            Action::UndoReveal if !open && presenting => {
                next.phase = Phase::Open;
                if flashes && !self.talk.is_held {
                    next.visibility = Visibility::Covered;
                }
            }
            Action::Next if !open || presenting => next = self.next_round(deals),
            Action::Harder if self.can_stay_harder() => {
                next = self.next_round(deals).with_flash(self.flash)
            }
            Action::Harder if self.can_be_made_harder() => {
                next = self.next_round(deals).with_flash(shorter(self.flash));
            }
            Action::ShowAnswer(shown) => next.answer_shown = *shown,
            &Action::Talk(action) if presenting => next.discuss(action),
            _ => return Err(Refusal::NotNow),
        }
        next.helped |= next.answer_shown && !next.is_revealed();
        Ok(next)
    }

    /// A flash ends by itself, and so does the screen of a won game, unless it has a choice to offer.
    pub(super) fn wait(&self) -> Option<(Timer, Action)> {
        let turn = 2 * self.deal + u64::from(self.is_revealed());
        match self.flash {
            Some(flash) if self.is_flashing() && !self.talk.is_held => {
                Some((Timer::of_flash(flash.into(), turn), Action::Cover))
            }
            _ if self.can_stay_harder() => None,
            _ => self.winner().map(|_| (Timer::new(NEW_GAME_MS, turn), Action::Next)),
        }
    }

    fn read_guess(&self, text: &str) -> Result<i32, Refusal> {
        let counts = self.rules.counts();
        let number = whole_number(text).map_err(Refusal::NotANumber)?;
        counts.admit(number).ok_or(Refusal::OutsideRange(counts))
    }

    fn take_guess(&mut self, guess: i32) {
        match (self.phase, self.rules.mode) {
            (Phase::Second(first), _) => self.reveal(Guesses::Duel([first, guess])),
            (_, Mode::Practice) => self.reveal(Guesses::Practice(guess)),
            _ => self.phase = Phase::Second(guess),
        }
    }

    fn reveal(&mut self, guesses: Guesses) {
        self.phase = Phase::Revealed(guesses);
        self.visibility = Visibility::Showing;
        if let Guesses::Duel(guesses) = guesses {
            self.rounds.push(Round { count: self.count, guesses, winner: self.round_winner() });
            self.rounds.drain(..self.rounds.len().saturating_sub(ROUNDS_KEPT));
        }
    }

    /// Regrouping or colouring a flashed field keeps it showing, until the presenter turns Hold off.
    fn discuss(&mut self, action: TalkAction) {
        self.talk.is_held = true;
        self.talk = self.talk.after(action, self.count as usize);
        if self.talk.is_held {
            self.visibility = Visibility::Showing;
        } else if self.is_flashing() {
            self.visibility = Visibility::Covered;
        }
    }

    fn next_round(&self, deals: &impl Deals) -> Self {
        let fresh =
            Self { answer_shown: self.answer_shown, ..Self::new(self.rules, self.deal + 1, deals) };
        if self.is_over() {
            let last_game = self.winner().map(|_| self.score());
            return Self { last_game, last_winner_name: self.winner_name.clone(), ..fresh };
        }
        let is_harder_now = self.is_made_harder() && self.are_both_right();
        let flash = shorter(self.flash).filter(|_| is_harder_now).or(self.flash);
        Self {
            round: self.round + 1,
            earlier_score: self.score(),
            earlier_attempts: self.attempts(),
            last_game: self.last_game,
            last_winner_name: self.last_winner_name.clone(),
            helped: self.helped,
            rounds: self.rounds.clone(),
            ..fresh.with_flash(flash)
        }
    }

    fn are_both_right(&self) -> bool {
        self.phase == Phase::Revealed(Guesses::Duel([self.count; 2]))
    }

    pub(super) fn is_made_harder(&self) -> bool {
        self.flash != self.rules.flash()
    }

    pub(super) fn can_be_made_harder(&self) -> bool {
        self.are_both_right() && !self.is_made_harder() && shorter(self.flash).is_some()
    }

    pub(super) fn can_stay_harder(&self) -> bool {
        self.winner().is_some() && self.is_made_harder()
    }

    pub(super) fn round_winner(&self) -> Option<Seat> {
        let Phase::Revealed(Guesses::Duel(guesses)) = self.phase else { return None };
        self.rules.round_winner(self.count, guesses)
    }

    pub(super) fn score(&self) -> Score {
        self.earlier_score.after(self.round_winner())
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        self.score().winner(self.rules.target())
    }

    pub(super) fn attempts(&self) -> Vec<Attempt> {
        let mut attempts = self.earlier_attempts.clone();
        if let Phase::Revealed(Guesses::Practice(guess)) = self.phase {
            attempts.push(Attempt { count: self.count, guess });
        }
        attempts
    }

    pub(super) fn is_revealed(&self) -> bool {
        matches!(self.phase, Phase::Revealed(_))
    }

    pub(super) fn is_flashing(&self) -> bool {
        self.flash.is_some() && self.visibility == Visibility::Showing && !self.is_revealed()
    }

    /// A presenter can flash again in any case.
    pub(super) fn look_if_left(&self) -> Look {
        self.look.left(self.is_flashing() && self.rules.mode != Mode::Class)
    }

    pub(super) fn is_over(&self) -> bool {
        self.winner().is_some() || self.attempts().len() == PRACTICE_ROUNDS
    }

    /// Whether starting again would throw away anyone's moves.
    pub(super) fn is_under_way(&self) -> bool {
        let has_moves = self.round > 1 || self.phase != Phase::Open;
        has_moves && self.rules.mode != Mode::Class && !self.is_over()
    }
}
