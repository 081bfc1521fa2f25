//! A hash that the page has arrived at.

use super::{Query, query};
use crate::{
    i18n::{Tag, phrase, plural},
    input::{Message, excerpt, whole_number},
    random::{DEALING_VERSION, Seed},
};

const LONGEST: usize = 2_000;

pub struct Location {
    /// As it was typed.
    path: String,
    pub query: Query,
    is_too_long: bool,
}

/// What a link to a game, a lesson or the lab says.
pub struct Parameters<Setup> {
    pub setup: Setup,
    pub seed: Option<Seed>,
    /// Hides the way to the other games.
    pub only: bool,
    /// It has no known parameter at all.
    pub is_bare: bool,
}

impl Location {
    /// Reads a hash, with or without its `#`.
    pub fn parse(hash: &str) -> Self {
        let text = query::unwrapped(hash.trim());
        let text = text.trim_start_matches(['#', '/']);
        let (path, parameters) = text.split_once(['?', '&']).unwrap_or((text, ""));
        let is_too_long = hash.chars().count() > LONGEST;
        Self { path: path.into(), query: Query::new(parameters), is_too_long }
    }

    /// In lower case, and without any punctuation that has stuck to it.
    pub fn path(&self) -> String {
        query::unpunctuated(&self.path).trim_end_matches('/').to_ascii_lowercase()
    }

    /// It is read apart from the rest, so a bad `lang` never breaks a link, and a broken link is
    /// still explained in that language.
    pub fn language(&self) -> Option<Tag> {
        Tag::new(&self.query.peek("lang")?)
    }

    pub fn asks_to_resume(&self) -> bool {
        self.query.peek("resume").is_some_and(|value| whole_number(&value) == Ok(1))
    }

    pub fn read<S>(
        &self,
        setup: impl FnOnce(&Query) -> Result<S, Message>,
    ) -> Result<Parameters<S>, Message> {
        let (seed, query) = (self.checked_seed()?, &self.query);
        let (setup, only) = (setup(query)?, query.switch("only")?);
        Ok(Parameters { setup, seed, only, is_bare: !query.had_known() })
    }

    fn checked_seed(&self) -> Result<Option<Seed>, Message> {
        if self.is_too_long {
            return Err(Message::with(|| {
                plural!(
                    "A link can have at most {count} character.",
                    "A link can have at most {count} characters.",
                    LONGEST,
                )
            }));
        }
        let is_unknown = |v: &String| !v.is_empty() && whole_number(v) != Ok(DEALING_VERSION);
        if let Some(version) = self.query.text("v")?.filter(is_unknown) {
            return Err(Message::with(move || {
                phrase!(
                    "This link is for version “{version}” (v), which this copy of Hunch does not know. Please update: go online and reload the page.",
                    version = excerpt(&version),
                )
            }));
        }
        self.query.read("seed", |text| Seed::new(text).map_err(Message::new))
    }

    pub fn no_such_page(&self) -> Message {
        let name = excerpt(&query::readable(&self.path));
        Message::with(move || phrase!("There is no page called “{name}”.", name = &name))
    }
}

/// A hash without its `lang`.
pub fn without_language(hash: &str) -> String {
    let Some((path, query)) = hash.split_once(['?', '&']) else { return hash.into() };
    let is_language =
        |part: &str| part.trim_start_matches("amp;").to_ascii_lowercase().starts_with("lang=");
    let kept: Vec<_> = query.split('&').filter(|part| !is_language(part)).collect();
    if kept.is_empty() { path.into() } else { format!("{path}?{}", kept.join("&")) }
}
