//! The whole site: its routes, and the two builds that share them out.

mod games;
mod tools;

pub use games::{GamesPage, Home};
pub use tools::{ToolsMsg, ToolsPage};

use crate::{
    games::GameKind,
    lab, lesson,
    link::{Address, Location},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Game(GameKind),
    Lesson,
    Lab,
    Teachers,
    Statistics,
    /// The games under way, results and lessons that are stored.
    Saved,
    Settings,
}

impl Route {
    pub fn at(location: &Location) -> Option<Self> {
        use Route::*;
        let (path, mut routes) = (
            location.path(),
            [Home, Lesson, Lab, Teachers, Statistics, Saved, Settings].into_iter(),
        );
        routes
            .find(|route| route.address().path == path)
            .or_else(|| GameKind::at(location).map(Game))
    }

    pub fn address(self) -> Address {
        Address::bare(match self {
            Self::Home => "",
            Self::Game(kind) => return kind.address(),
            Self::Lesson => lesson::PATH,
            Self::Lab => lab::PATH,
            Self::Teachers => lesson::teachers::PATH,
            Self::Statistics => "stats",
            Self::Saved => "saved",
            Self::Settings => "settings",
        })
    }
}
