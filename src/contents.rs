//! How each part describes what a person has made, for the pages about the save.

use std::fmt;

use crate::{
    i18n::{list, plural, tr},
    input::Message,
    link::Address,
    random::Seed,
};

/// A row of "Saved here".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    pub name: Message,
    pub seed: Option<Seed>,
    pub summary: Option<Message>,
    pub address: Address,
}

/// What an import has done so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub added: Contents,
    /// What the file has a different version of.
    pub kept: Contents,
    /// The players for whom there was no token.
    pub left_out: Vec<String>,
}

/// It displays as a list of whatever there is any of: `2 lessons, 1 player`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub lessons: usize,
    pub players: usize,
    pub results: usize,
    pub class_results: usize,
    pub games: usize,
    pub statistics: bool,
    pub settings: bool,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { lessons, players, results, class_results, games, statistics, settings } = *self;
        let parts = [
            (lessons > 0, plural!("{count} lesson", "{count} lessons", lessons)),
            (players > 0, plural!("{count} player", "{count} players", players)),
            (results > 0, plural!("{count} quiz result", "{count} quiz results", results)),
            (
                class_results > 0,
                plural!("{count} class result", "{count} class results", class_results),
            ),
            (games > 0, plural!("{count} game under way", "{count} games under way", games)),
            (statistics, tr("statistics").into()),
            (settings, tr("names and settings").into()),
        ];
        f.write_str(&list(parts.into_iter().filter(|part| part.0).map(|part| part.1)))
    }
}
