//! A table is one game and the seed that deals it: the one layer that links and saves build on.

use std::fmt;

use crate::{
    chance::Seed,
    games::{Kind, asterisks, guess, lotto},
};

/// How a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    Asterisks {
        rules: asterisks::Rules,
        answer_shown: bool,
    },
    /// A `secret` replaces the first deal, if it is within the range.
    Guess {
        rules: guess::Rules,
        secret: Option<i32>,
    },
    Lotto,
}

impl From<asterisks::Rules> for Setup {
    fn from(rules: asterisks::Rules) -> Self {
        Self::Asterisks { rules, answer_shown: false }
    }
}

impl From<guess::Rules> for Setup {
    fn from(rules: guess::Rules) -> Self {
        Self::Guess { rules, secret: None }
    }
}

impl Setup {
    pub fn classic(kind: Kind) -> Self {
        match kind {
            Kind::Asterisks => asterisks::Rules::CLASSIC.into(),
            Kind::Guess => guess::Rules::CLASSIC.into(),
            Kind::Lotto => Self::Lotto,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Asterisks { .. } => Kind::Asterisks,
            Self::Guess { .. } => Kind::Guess,
            Self::Lotto => Kind::Lotto,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
    Asterisks(asterisks::Game),
    Guess(guess::Game),
    Lotto(lotto::Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Asterisks(asterisks::Action),
    Guess(guess::Action),
    Lotto(lotto::Action),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Asterisks(asterisks::Refusal),
    Guess(guess::Refusal),
    Lotto(lotto::TicketError),
    /// The move belongs to another game.
    WrongTable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) seed: Seed,
    pub(crate) game: Game,
    /// The game in progress has used a deal that this device had already seen.
    pub(crate) replay: bool,
}

impl Table {
    /// A game at the seed's first deal.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self::at(setup, seed, 0)
    }

    fn at(setup: Setup, seed: Seed, deal: u64) -> Self {
        let game = match setup {
            Setup::Asterisks { rules, answer_shown } => {
                let game = asterisks::Game::new(rules, deal, &seed);
                let switched = game.reduce(&asterisks::Action::ShowAnswer(answer_shown), &seed);
                Game::Asterisks(switched.unwrap_or(game))
            }
            Setup::Guess { rules, secret } => {
                Game::Guess(match secret.filter(|&secret| rules.can_hide(secret.into())) {
                    Some(secret) => guess::Game::with_secret(rules, deal, secret),
                    None => guess::Game::new(rules, deal, &seed),
                })
            }
            Setup::Lotto => Game::Lotto(lotto::Game::new(deal)),
        };
        Self { seed, game, replay: false }
    }

    /// A new game on the same seed. The deal that it abandons still advances the index.
    pub(crate) fn restarted(&self, setup: Setup) -> Self {
        match &self.game {
            Game::Lotto(game) => Self { game: Game::Lotto(game.restarted()), ..self.clone() },
            _ => Self::at(setup, self.seed.clone(), self.deal() + 1),
        }
    }

    pub fn reduce(&self, action: &Move) -> Result<Self, Refusal> {
        let seed = &self.seed;
        let game = match (&self.game, action) {
            (Game::Asterisks(game), Move::Asterisks(action)) => {
                Game::Asterisks(game.reduce(action, seed).map_err(Refusal::Asterisks)?)
            }
            (Game::Guess(game), Move::Guess(action)) => {
                Game::Guess(game.reduce(action, seed).map_err(Refusal::Guess)?)
            }
            (Game::Lotto(game), Move::Lotto(action)) => {
                Game::Lotto(game.reduce(action, seed).map_err(Refusal::Lotto)?)
            }
            _ => return Err(Refusal::WrongTable),
        };
        Ok(Self { seed: seed.clone(), game, replay: self.replay })
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The rules in force, and nothing else.
    pub fn rules(&self) -> Setup {
        match &self.game {
            Game::Asterisks(game) => game.rules().into(),
            Game::Guess(game) => game.rules().into(),
            Game::Lotto(_) => Setup::Lotto,
        }
    }

    /// The rules with the switch or the chosen secret: what a link to this game carries.
    pub fn setup(&self) -> Setup {
        match &self.game {
            Game::Asterisks(game) => {
                Setup::Asterisks { rules: game.rules(), answer_shown: game.answer_shown() }
            }
            Game::Guess(game) => Setup::Guess { rules: game.rules(), secret: game.chosen_secret() },
            Game::Lotto(_) => Setup::Lotto,
        }
    }

    /// Whether starting again would throw away anyone's moves or totals.
    pub fn is_under_way(&self) -> bool {
        match &self.game {
            Game::Asterisks(game) => game.is_under_way(),
            Game::Guess(game) => game.is_under_way(),
            Game::Lotto(game) => game.view().totals.tickets() > 0,
        }
    }

    pub(crate) fn deal(&self) -> u64 {
        match &self.game {
            Game::Asterisks(game) => game.deal(),
            Game::Guess(game) => game.deal(),
            Game::Lotto(game) => game.deal(),
        }
    }

    /// The index of the deal on the table, once it has given something away.
    pub(crate) fn exposed_deal(&self) -> Option<u64> {
        match &self.game {
            Game::Asterisks(game) => game.is_revealed().then(|| game.deal()),
            Game::Guess(game) => game.has_probed_deal().then(|| game.deal()),
            Game::Lotto(game) => game.view().draw.map(|_| game.deal() - 1),
        }
    }

    /// The index of the deal that ended the game, while that ending is on the table.
    pub(crate) fn final_deal(&self) -> Option<u64> {
        match &self.game {
            Game::Asterisks(game) => game.is_over().then(|| game.deal()),
            Game::Guess(game) => game.is_over().then(|| game.deal()),
            Game::Lotto(_) => self.exposed_deal(),
        }
    }
}

/// The rules in one line, with anything else that a link to them would carry.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Asterisks { rules, answer_shown: true } => {
                write!(f, "{rules} · The answer is shown")
            }
            Self::Asterisks { rules, .. } => rules.fmt(f),
            Self::Guess { rules, secret: Some(_) } => {
                write!(f, "{rules} · Starts with the chosen number")
            }
            Self::Guess { rules, .. } => rules.fmt(f),
            Self::Lotto => f.write_str(&lotto::words::rules()),
        }
    }
}
