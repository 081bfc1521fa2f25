//! Routes and their parameters, read from and written to the part of an address after `#`.

use std::fmt;

use super::table::Setup;
use crate::{
    games::{Kind, asterisks::activity::Asterisks, guess::activity::Guess, lotto::activity::Lotto},
    input::{Choice, InputError},
    random::Seed,
    shell::{
        erased::Listing,
        link::{Address, Link, Place},
    },
};

/// In the order of [`Kind`], and then the lab.
const ACTIVITIES: [Listing; 3] =
    [Listing::of::<Asterisks>(), Listing::of::<Guess>(), Listing::of::<Lotto>()];

/// A game from its first deal. It carries no names and no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub setup: Setup,
    pub seed: Seed,
}

/// Which of a visitor's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Own(Kind),
    Linked(GameLink),
}

impl Slot {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Own(kind) => *kind,
            Self::Linked(link) => link.setup.kind(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Game(Slot),
    Stats,
    Settings,
}

impl Page {
    fn at(place: Place, fresh: &Seed) -> Self {
        match place {
            Place::Stats => Self::Stats,
            Place::Settings => Self::Settings,
            Place::Own(activity) => Kind::from_word(activity.name)
                .map_or(Self::Home, |kind| Self::Game(Slot::Own(kind))),
            Place::Linked(Link { setup, seed }) => Self::Game(Slot::Linked(GameLink {
                setup: Setup::unerased(&setup),
                seed: seed.unwrap_or_else(|| fresh.clone()),
            })),
            Place::Home => Self::Home,
        }
    }

    fn place(&self) -> Place {
        match self {
            Self::Home => Place::Home,
            Self::Stats => Place::Stats,
            Self::Settings => Place::Settings,
            Self::Game(Slot::Own(kind)) => Place::Own(ACTIVITIES[*kind as usize]),
            Self::Game(Slot::Linked(link)) => {
                Place::Linked(Link { setup: link.setup.erased(), seed: Some(link.seed.clone()) })
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub page: Page,
    /// Hides the way to the other games.
    pub only: bool,
}

/// Why a link cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    /// The page that it was meant for, with none of its parameters.
    pub way_on: Page,
    cause: InputError,
}

impl Route {
    /// Reads a hash, with or without its `#`. A linked game that names no seed gets `fresh`.
    pub fn parse(hash: &str, fresh: &Seed) -> Result<Self, LinkError> {
        match Address::parse(hash, &ACTIVITIES) {
            Ok(Address { place, only }) => Ok(Self { page: Page::at(place, fresh), only }),
            Err(broken) => {
                Err(LinkError { way_on: Page::at(broken.meant_for, fresh), cause: broken.cause })
            }
        }
    }
}

impl From<Page> for Route {
    fn from(page: Page) -> Self {
        Self { page, only: false }
    }
}

/// The hash, `#` included.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Address { place: self.page.place(), only: self.only }.fmt(f)
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for LinkError {}
