//! Routes and addresses: the part of a URL after `#`, read and written.

use std::fmt;

use derive_more::Display;

use crate::{
    activities::{ActivityKind, GameLink, Setup},
    games::duel::DUEL_MODE,
    i18n::{Tag, phrase, plural},
    input::{Choice, Message, excerpt, whole_number},
    link::{Params, Query, query},
    random::{DEALING_VERSION, Seed},
};

const LONGEST: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Statistics,
    Settings,
    Teachers,
    /// The games under way, results and lessons that are stored.
    Saved,
    /// The visitor's own game of an activity.
    Own(ActivityKind),
    Linked(Box<GameLink>),
}

/// It displays as a hash, `#` included.
#[derive(Clone, Debug, PartialEq, Display)]
#[display("{}", self.hash(None))]
pub struct Address {
    pub route: Route,
    /// Hides the way to the other games.
    pub only: bool,
}

/// Why an address cannot be followed.
#[derive(Clone, Debug, PartialEq)]
pub struct BrokenLink {
    /// Where it was meant to lead, with none of its parameters.
    pub intended: Route,
    pub cause: Message,
}

enum RouteError {
    NoSuchPage(String),
    TooLong,
    UnknownVersion(String),
}

impl Address {
    /// Reads a hash, with or without its `#`.
    pub fn parse(hash: &str) -> Result<Self, BrokenLink> {
        let (path, query) = split(hash);
        let path = &*path;
        let Some(plain) = Route::named(query::unpunctuated(path).trim_end_matches('/')) else {
            let cause = Message::new(RouteError::NoSuchPage(excerpt(&query::readable(path))));
            return Err(BrokenLink { intended: Route::Home, cause });
        };
        let duel = plain.activity().and_then(ActivityKind::duel).filter(|_| asks_for_duel(hash));
        let plain = duel.map_or(plain, Route::Own);
        match plain {
            _ if hash.chars().count() > LONGEST => Err(Message::new(RouteError::TooLong)),
            Route::Own(activity) => Self::read(activity, &query),
            _ => Ok(plain.clone().into()),
        }
        .map_err(|cause| BrokenLink { intended: plain, cause })
    }

    /// The hash, `#` included, for a page in this language.
    pub fn hash(&self, language: Option<&Tag>) -> String {
        let mut params = Params::default();
        if let Route::Linked(link) = &self.route {
            let fixed = link.setup.kind().fixed_seed();
            params
                .maybe("seed", link.seed.as_ref().filter(|_| link.seed != fixed).map(Seed::as_str));
            params.append(link.setup.params());
        }
        let is_duel = self.route.activity().is_some_and(|kind| kind != kind.route_owner());
        params.maybe("mode", is_duel.then_some(DUEL_MODE));
        params.switch("only", self.only);
        params.maybe("lang", language.map(Tag::as_str));
        format!("#/{}{}{params}", self.route.path(), if params.is_empty() { "" } else { "?" })
    }

    /// The same with the dealing version at its end, which also makes any game a linked one.
    pub fn versioned(&self, language: Option<&Tag>) -> String {
        let hash = self.hash(language);
        format!("{hash}{}v={DEALING_VERSION}", if hash.contains('?') { '&' } else { '?' })
    }

    fn read(activity: ActivityKind, query: &Query) -> Result<Self, Message> {
        if let Some(version) =
            query.text("v")?.filter(|v| !v.is_empty() && whole_number(v) != Ok(DEALING_VERSION))
        {
            return Err(Message::new(RouteError::UnknownVersion(excerpt(&version))));
        }
        let seed = query.read("seed", |text| Seed::new(text).map_err(Message::new))?;
        let link = GameLink { seed, setup: activity.read_setup(query)? };
        let only = query.switch("only")?;
        let route = if query.had_known() { link.into() } else { Route::Own(activity) };
        Ok(Self { route, only })
    }
}

/// A hash's `lang`. It is read apart from the address, so a bad one never breaks a link, and a broken
/// link is still explained in that language.
pub(super) fn language_of(hash: &str) -> Option<Tag> {
    Tag::new(&split(hash).1.text("lang").ok()??)
}

/// `mode=duel` counts as part of the route, so by itself it opens the visitor's own duel.
fn asks_for_duel(hash: &str) -> bool {
    let mode = split(hash).1.text("mode").ok().flatten();
    mode.is_some_and(|mode| mode.trim().eq_ignore_ascii_case(DUEL_MODE))
}

/// Whether a hash has `players=2`, as the ways to Asterisks for two do.
pub(super) fn asks_for_two(hash: &str) -> bool {
    split(hash).1.text("players").is_ok_and(|players| players.as_deref() == Some("2"))
}

/// Whether a hash has `resume=1`, as a preset's does. It is no part of the address that is shown.
pub(super) fn asks_to_resume(hash: &str) -> bool {
    split(hash).1.switch("resume") == Ok(true)
}

/// The parameters of a hash that look as if they did something on this route, and do not.
pub(super) fn unused_parameters(hash: &str, route: &Route) -> Vec<String> {
    let is_unused = |name: &&str| match route {
        Route::Linked(link) if link.setup.kind() == ActivityKind::Lab => {
            matches!(&link.setup, Setup::Lab(lab) if lab.lacks_prize(name))
        }
        _ if route.activity() == Some(ActivityKind::GuessDuel) => {
            ["tries", "secret"].iter().any(|unused| name.eq_ignore_ascii_case(unused))
        }
        _ => false,
    };
    split(hash).1.names().filter(is_unused).map(excerpt).collect()
}

fn split(hash: &str) -> (String, Query) {
    let text = query::unwrapped(hash.trim());
    let text = text.trim_start_matches(['#', '/']);
    let (path, parameters) = text.split_once(['?', '&']).unwrap_or((text, ""));
    (path.into(), Query::new(parameters))
}

impl Route {
    fn named(path: &str) -> Option<Self> {
        let routes = [Self::Home, Self::Statistics, Self::Settings, Self::Teachers, Self::Saved];
        let mut routes = routes.into_iter().chain(ActivityKind::all().map(Self::Own));
        routes.find(|route| route.path().eq_ignore_ascii_case(path))
    }

    pub fn path(&self) -> &'static str {
        match self {
            Self::Statistics => "stats",
            Self::Settings => "settings",
            Self::Teachers => "teachers",
            Self::Saved => "saved",
            _ => self.activity().map_or("", |kind| kind.route_owner().word()),
        }
    }

    pub fn activity(&self) -> Option<ActivityKind> {
        match self {
            Self::Own(activity) => Some(*activity),
            Self::Linked(link) => Some(link.setup.kind()),
            _ => None,
        }
    }
}

impl From<GameLink> for Route {
    fn from(link: GameLink) -> Self {
        Self::Linked(Box::new(link))
    }
}

impl From<Route> for Address {
    fn from(route: Route) -> Self {
        Self { route, only: false }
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
                "This link is for version “{version}” (v), which this copy of Hunch does not know. Please update: go online and reload the page.",
                version,
            ),
        })
    }
}
