//! Everything that people have made, as "Saved here" lists it.

use std::{cmp::Reverse, fmt};

use crate::{
    contents::Entry,
    games,
    i18n::{list, plural, tr},
    lesson,
    storage::Save,
};

/// Each has the latest first. It displays as a count of each: `2 lessons, 1 player`.
#[derive(PartialEq, Eq)]
pub struct SavedLists {
    pub games: Vec<Entry>,
    pub lessons: Vec<Entry>,
    pub players: Vec<Entry>,
    pub statistics: Vec<Entry>,
    pub results: Vec<Entry>,
}

impl SavedLists {
    pub(super) fn load(save: &mut Save) -> Self {
        let sorted = |mut entries: Vec<Entry>| {
            entries.sort_by_cached_key(|entry| Reverse(entry.time));
            entries
        };
        Self {
            games: sorted([games::records::games(save), lesson::records::under_way(save)].concat()),
            lessons: lesson::records::lessons(save),
            players: sorted(games::records::players(save)),
            statistics: sorted(games::records::statistics(save)),
            results: sorted(lesson::records::results(save)),
        }
    }

    pub fn is_empty(&self) -> bool {
        let Self { games, lessons, players, statistics, results } = self;
        [games, lessons, players, statistics, results].iter().all(|list| list.is_empty())
    }
}

pub(super) fn result_count(count: usize) -> String {
    plural!("{count} quiz result", "{count} quiz results", count)
}

impl fmt::Display for SavedLists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { games, lessons, players, statistics, results } = self;
        let parts = [
            (lessons, plural!("{count} lesson", "{count} lessons", lessons.len())),
            (players, plural!("{count} player", "{count} players", players.len())),
            (results, result_count(results.len())),
            (games, plural!("{count} game under way", "{count} games under way", games.len())),
            (statistics, tr("statistics").into()),
        ];
        f.write_str(&list(parts.into_iter().filter(|part| !part.0.is_empty()).map(|part| part.1)))
    }
}
