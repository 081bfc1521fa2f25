//! A table is one game and the seed that deals it: what format 1 stores of a game.

use std::fmt;

use crate::{
    games::{
        Kind,
        asterisks::{self, activity::Asterisks},
        guess::{self, activity::Guess},
        lotto::{self, activity::Lotto},
    },
    random::Seed,
    shell::erased::{AnySetup, AnyState, state_of},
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

    pub(super) fn erased(self) -> AnySetup {
        match self {
            Self::Asterisks { rules, answer_shown } => {
                AnySetup::of::<Asterisks>(asterisks::activity::Setup { rules, answer_shown })
            }
            Self::Guess { rules, secret } => {
                AnySetup::of::<Guess>(guess::activity::Setup { rules, secret })
            }
            Self::Lotto => AnySetup::of::<Lotto>(lotto::activity::Setup),
        }
    }

    /// For the setup of one of the three games.
    pub(super) fn unerased(setup: &AnySetup) -> Self {
        match (setup.get::<Asterisks>(), setup.get::<Guess>()) {
            (Some(setup), _) => {
                Self::Asterisks { rules: setup.rules, answer_shown: setup.answer_shown }
            }
            (_, Some(setup)) => Self::Guess { rules: setup.rules, secret: setup.secret },
            _ => Self::Lotto,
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
    pub(super) seed: Seed,
    pub(super) game: Game,
    /// The game in progress has used a deal that this device had already seen.
    pub(super) replay: bool,
}

impl Table {
    /// A game at the seed's first deal.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        Self::at(setup, seed, 0)
    }

    fn at(setup: Setup, seed: Seed, deal: u64) -> Self {
        let game = match setup {
            Setup::Asterisks { rules, answer_shown } => Game::Asterisks(
                asterisks::activity::Setup { rules, answer_shown }.game(deal, &seed),
            ),
            Setup::Guess { rules, secret } => {
                Game::Guess(guess::activity::Setup { rules, secret }.game(deal, &seed))
            }
            Setup::Lotto => Game::Lotto(lotto::Game::new(deal)),
        };
        Self { seed, game, replay: false }
    }

    /// A new game on the same seed. The deal that it abandons still advances the index.
    pub(super) fn restarted(&self, setup: Setup) -> Self {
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
        Setup::unerased(&self.state().setup().bare())
    }

    /// The rules with the switch or the chosen secret: what a link to this game carries.
    pub fn setup(&self) -> Setup {
        Setup::unerased(&self.state().setup())
    }

    /// Whether starting again would throw away anyone's moves or totals.
    pub fn is_under_way(&self) -> bool {
        self.state().is_under_way()
    }

    pub(super) fn deal(&self) -> u64 {
        match &self.game {
            Game::Asterisks(game) => game.deal(),
            Game::Guess(game) => game.deal(),
            Game::Lotto(game) => game.deal(),
        }
    }

    /// The game as the shell has it.
    pub(super) fn state(&self) -> AnyState {
        match self.game.clone() {
            Game::Asterisks(game) => state_of(Asterisks::from(game)),
            Game::Guess(game) => state_of(Guess(game)),
            Game::Lotto(game) => state_of(Lotto(game)),
        }
    }
}

/// The rules in one line, with anything else that a link to them would carry.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.erased().description())
    }
}
