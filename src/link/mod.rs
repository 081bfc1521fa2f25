//! Routes and their parameters, read from and written to the part of an address after `#`.

mod game;
mod lab;
mod query;
mod secret;

use std::fmt;

pub use game::GameLink;
pub use lab::LabLink;
use query::Query;

use crate::{
    chance::{DEALING_VERSION, Seed},
    figures::grouped,
    games::{Choice, Kind},
    typed::{BadValue, excerpt, whole_number},
};

const LONGEST: usize = 2_000;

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
    message: String,
}

impl Route {
    /// Reads a hash, with or without its `#`. A linked game that names no seed gets `fresh`.
    pub fn parse(hash: &str, fresh: &Seed) -> Result<Self, LinkError> {
        let text = hash.trim().trim_start_matches(['#', '/']);
        let (path, parameters) = text.split_once(['?', '&']).unwrap_or((text, ""));
        let plain = plain_page(path.trim_end_matches('/')).ok_or_else(|| LinkError {
            way_on: Page::Home,
            message: format!("There is no page called “{}”.", excerpt(&query::readable(path))),
        })?;
        let route = if hash.chars().count() > LONGEST {
            Err(BadValue::because(format!(
                "A link can have at most {} characters.",
                grouped(LONGEST as i64)
            )))
        } else {
            Self::read(&plain, &Query::new(parameters), fresh)
        };
        route.map_err(|cause| LinkError { way_on: plain, message: cause.to_string() })
    }

    fn read(plain: &Page, query: &Query, fresh: &Seed) -> Result<Self, BadValue> {
        let page = match plain {
            Page::Game(slot) => {
                check_version(query)?;
                let link = GameLink::read(slot.kind(), query, fresh)?;
                // Asked here so that `only=1` alone also makes this a linked game.
                query.switch("only")?;
                Page::Game(if query.had_known() { Slot::Linked(link) } else { slot.clone() })
            }
            Page::Lab(_) => {
                check_version(query)?;
                Page::Lab(LabLink::read(query)?)
            }
            _ => return Ok(plain.clone().into()),
        };
        Ok(Self { page, only: query.switch("only")? })
    }
}

fn plain_page(path: &str) -> Option<Page> {
    Some(match path.to_ascii_lowercase().as_str() {
        "" => Page::Home,
        "lab" => Page::Lab(LabLink::default()),
        "stats" => Page::Stats,
        "settings" => Page::Settings,
        game => Page::Game(Slot::Own(Kind::from_word(game)?)),
    })
}

fn check_version(query: &Query) -> Result<(), BadValue> {
    match query.text("v")? {
        Some(version) if whole_number(&version) != Ok(DEALING_VERSION) => {
            Err(BadValue::because(format!(
                "This link deals by version “{}” (v), which this copy of Hunch does not know. \
             Please update: go online and reload the page.",
                excerpt(&version),
            )))
        }
        _ => Ok(()),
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
        let mut link = match &self.page {
            Page::Home => query::Writer::new(""),
            Page::Stats => query::Writer::new("stats"),
            Page::Settings => query::Writer::new("settings"),
            Page::Game(Slot::Own(kind)) => query::Writer::new(kind.word()),
            Page::Game(Slot::Linked(link)) => link.write(),
            Page::Lab(link) => link.write(),
        };
        link.switch("only", self.only);
        f.write_str(link.as_str())
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for LinkError {}
