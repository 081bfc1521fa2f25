//! An address that the page writes.

use std::fmt;

use super::Params;
use crate::{
    i18n::Tag,
    random::{DEALING_VERSION, Seed},
};

/// It displays as a hash, `#` included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub path: &'static str,
    params: Params,
}

impl Address {
    pub fn new(path: &'static str, seed: Option<&Seed>, setup: Params) -> Self {
        let mut params = Params::default();
        params.maybe("seed", seed.map(Seed::as_str));
        params.append(setup);
        Self { path, params }
    }

    pub fn bare(path: &'static str) -> Self {
        Self { path, ..Self::default() }
    }

    pub fn with(mut self, name: &'static str, value: &dyn fmt::Display) -> Self {
        self.params.put(name, value);
        self
    }

    /// With `only`, it hides the way to the other games.
    pub fn with_only(mut self, only: bool) -> Self {
        self.params.switch("only", only);
        self
    }

    pub fn with_language(mut self, language: Option<&Tag>) -> Self {
        self.params.maybe("lang", language.map(Tag::as_str));
        self
    }

    /// With the dealing version at its end, which also makes any game a linked one.
    pub fn versioned(self) -> Self {
        self.with("v", &DEALING_VERSION)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#/{}{}{}", self.path, if self.params.is_empty() { "" } else { "?" }, self.params)
    }
}
