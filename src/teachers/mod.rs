//! "For teachers": a page of live links. It has a route, and no state.

mod ideas;

use std::{convert::Infallible, fmt};

use crate::{
    i18n::{msgid, tr},
    input::InputError,
    random::Seed,
    shell::{
        activity::{Activity, Context, Setup},
        params::Params,
        query::Query,
    },
};

pub use ideas::{GAMES, Idea, LAB, LESSONS};

#[derive(Clone, Copy, Debug, Default)]
pub struct Teachers;

impl Idea {
    /// A lesson takes its title along, in the page's language.
    pub fn hash(&self) -> String {
        let mut title = Params::default();
        title.put("title", &tr(self.title));
        match self.link.starts_with("lesson") {
            true => format!("#/{}&{title}", self.link),
            false => format!("#/{}", self.link),
        }
    }
}

impl Activity for Teachers {
    const NAME: &str = "teachers";
    const TITLE: &str = msgid!("For teachers");

    type Setup = Self;
    type Action = Infallible;
    type Refusal = Infallible;
    type View = ();
    type Saved = ();
    type Records = ();

    fn start(_: &Self, _: &Seed) -> Self {
        Self
    }

    fn setup(&self) -> Self {
        Self
    }

    fn reduce(&self, never: &Infallible, _: Context) -> Result<Self, Infallible> {
        Err(*never)
    }

    fn view(&self, _: Context) {}

    fn announcement(&self, _: Context) -> String {
        String::new()
    }

    fn saved(&self) {}

    fn restore(_: &Self, (): &(), _: &Seed) -> Option<Self> {
        Some(Self)
    }
}

impl Setup for Teachers {
    fn read(_: &Query) -> Result<Self, InputError> {
        Ok(Self)
    }

    fn write(&self, _: &mut Params) {}

    fn is_game(&self) -> bool {
        false
    }
}

impl fmt::Display for Teachers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(tr(Self::TITLE))
    }
}
