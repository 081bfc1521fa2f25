//! Routes and their parameters, read from and written to the part of an address after `#`.

use std::fmt;

use super::table::Setup;
use crate::{
    games::{
        Kind,
        asterisks::activity::Asterisks,
        guess::activity::Guess,
        lotto::{Ticket, activity::Lotto},
    },
    input::{BadValue, Choice},
    lab::{self, Length, Plan, Price, activity::Lab},
    random::Seed,
    shell::{
        erased::{AnySetup, Listing},
        link::{Address, Link, Place},
    },
};

/// In the order of [`Kind`], and then the lab.
const ACTIVITIES: [Listing; 4] = [
    Listing::of::<Asterisks>(),
    Listing::of::<Guess>(),
    Listing::of::<Lotto>(),
    Listing::of::<Lab>(),
];

/// A game from its first deal. It carries no names and no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLink {
    pub setup: Setup,
    pub seed: Seed,
}

/// What a link fills in of the lab's form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LabLink {
    pub seed: Option<Seed>,
    pub length: Option<Length>,
    pub price: Option<Price>,
    pub ticket: Option<Ticket>,
}

impl LabLink {
    /// The run that this link asks for, if it names a length.
    pub fn plan(&self, fresh: &Seed) -> Option<Plan> {
        let seed = self.seed.as_ref().unwrap_or(fresh).clone();
        Some(Plan::new(seed, self.length?, self.price.unwrap_or_default(), self.ticket))
    }

    fn setup(&self) -> lab::activity::Setup {
        lab::activity::Setup {
            length: self.length,
            price: self.price,
            ticket: self.ticket.map(Into::into),
            ..Default::default()
        }
    }
}

impl From<Plan> for LabLink {
    fn from(Plan { seed, length, price, ticket }: Plan) -> Self {
        Self { seed: Some(seed), length: Some(length), price: Some(price), ticket: Some(ticket) }
    }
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
    Lab(LabLink),
    Stats,
    Settings,
}

impl Page {
    fn at(place: Place, fresh: &Seed) -> Self {
        match place {
            Place::Stats => Self::Stats,
            Place::Settings => Self::Settings,
            Place::Own(activity) => match Kind::from_word(activity.name) {
                Some(kind) => Self::Game(Slot::Own(kind)),
                None => Self::Lab(LabLink::default()),
            },
            Place::Linked(Link { setup, seed }) => match setup.get::<Lab>() {
                Some(lab) => Self::Lab(LabLink {
                    seed,
                    length: lab.length,
                    price: lab.price,
                    ticket: lab.ticket.and_then(|ticket| ticket.classic()),
                }),
                None => Self::Game(Slot::Linked(GameLink {
                    setup: Setup::unerased(&setup),
                    seed: seed.unwrap_or_else(|| fresh.clone()),
                })),
            },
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
            Self::Lab(link) => Place::Linked(Link {
                setup: AnySetup::of::<Lab>(link.setup()),
                seed: link.seed.clone(),
            }),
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
    cause: BadValue,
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
