//! Addresses: the part after `#`, read and written.

use std::fmt;

use super::{
    erased::{AnySetup, Listing},
    params::Params,
    query::{self, Query},
};
use crate::{
    i18n::{Tag, phrase, plural},
    input::{InputError, excerpt, whole_number},
    random::{DEALING_VERSION, Seed},
};

const LONGEST: usize = 2_000;

/// A game from its first deal. It carries no names and no moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub setup: AnySetup,
    /// Without one, each visit is dealt afresh.
    pub seed: Option<Seed>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Home,
    Stats,
    Settings,
    /// The visitor's own game of an activity.
    Own(Listing),
    Linked(Link),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub place: Place,
    /// Hides the way to the other games.
    pub only: bool,
}

/// Why an address cannot be followed.
#[derive(Clone, Debug, PartialEq)]
pub struct BrokenLink {
    /// Where it was meant to lead, with none of its parameters.
    pub meant_for: Place,
    pub cause: InputError,
}

enum RouteError {
    NoSuchPage(String),
    TooLong,
    UnknownVersion(String),
}

impl Address {
    /// Reads a hash, with or without its `#`.
    pub fn parse(hash: &str, activities: &[Listing]) -> Result<Self, BrokenLink> {
        let (path, query) = split(hash);
        let path = &*path;
        let Some(plain) = Place::named(query::unpunctuated(path).trim_end_matches('/'), activities)
        else {
            let cause = InputError::new(RouteError::NoSuchPage(excerpt(&query::readable(path))));
            return Err(BrokenLink { meant_for: Place::Home, cause });
        };
        match plain {
            _ if hash.chars().count() > LONGEST => Err(InputError::new(RouteError::TooLong)),
            Place::Own(activity) => Self::read(activity, &query),
            _ => Ok(plain.clone().into()),
        }
        .map_err(|cause| BrokenLink { meant_for: plain, cause })
    }

    /// The hash, `#` included, for a page in this language.
    pub fn hash(&self, language: Option<&Tag>) -> String {
        let mut params = Params::default();
        if let Place::Linked(link) = &self.place {
            let fixed = (link.setup.activity().fixed_seed)();
            params
                .maybe("seed", link.seed.as_ref().filter(|_| link.seed != fixed).map(Seed::as_str));
            params.append(link.setup.params());
        }
        params.switch("only", self.only);
        params.maybe("lang", language.map(Tag::as_str));
        format!("#/{}{}{params}", self.place.path(), if params.is_empty() { "" } else { "?" })
    }

    /// The same with the dealing version at its end, which also makes any game a linked one.
    pub fn versioned(&self, language: Option<&Tag>) -> String {
        let hash = self.hash(language);
        format!("{hash}{}v={DEALING_VERSION}", if hash.contains('?') { '&' } else { '?' })
    }

    fn read(activity: Listing, query: &Query) -> Result<Self, InputError> {
        if let Some(version) = query.text("v")?.filter(|v| whole_number(v) != Ok(DEALING_VERSION)) {
            return Err(InputError::new(RouteError::UnknownVersion(excerpt(&version))));
        }
        let seed = query.read("seed", |text| Seed::new(text).map_err(InputError::new))?;
        let link = Link { seed, setup: (activity.read_setup)(query)? };
        let only = query.switch("only")?;
        let place = if query.had_known() { Place::Linked(link) } else { Place::Own(activity) };
        Ok(Self { place, only })
    }
}

/// The language that a hash asks for. It is no part of the address: it never breaks a link, and it
/// holds on one that is broken.
pub(super) fn language_of(hash: &str) -> Option<Tag> {
    Tag::new(&split(hash).1.text("lang").ok()??)
}

fn split(hash: &str) -> (String, Query) {
    let text = query::unwrapped(hash.trim());
    let text = text.trim_start_matches(['#', '/']);
    let (path, parameters) = text.split_once(['?', '&']).unwrap_or((text, ""));
    (path.into(), Query::new(parameters))
}

impl Place {
    fn named(path: &str, activities: &[Listing]) -> Option<Self> {
        let places = [Self::Home, Self::Stats, Self::Settings].into_iter();
        let mut places = places.chain(activities.iter().copied().map(Self::Own));
        places.find(|place| place.path().eq_ignore_ascii_case(path))
    }

    fn path(&self) -> &'static str {
        match self {
            Self::Stats => "stats",
            Self::Settings => "settings",
            _ => self.activity().map_or("", |activity| activity.name),
        }
    }

    pub fn activity(&self) -> Option<Listing> {
        match self {
            Self::Own(activity) => Some(*activity),
            Self::Linked(link) => Some(link.setup.activity()),
            _ => None,
        }
    }
}

impl From<Place> for Address {
    fn from(place: Place) -> Self {
        Self { place, only: false }
    }
}

/// The hash, `#` included.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.hash(None))
    }
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchPage(name) => phrase!("There is no page called “{name}”.", name),
            Self::TooLong => plural!(
                "A link can have at most {count} character.",
                "A link can have at most {count} characters.",
                LONGEST,
            ),
            Self::UnknownVersion(version) => phrase!(
                "This link deals by version “{version}” (v), which this copy of Hunch does not know. Please update: go online and reload the page.",
                version,
            ),
        })
    }
}
