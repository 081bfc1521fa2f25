//! What a person has made, for listing, counting and removing.

use std::fmt;

use super::{
    Save, StoredGame,
    format::{LINKED_GAME, OWN_GAME, RecordKind, key},
    game::GameRecord,
    games::sort_latest_first,
};
use crate::{
    activities::{ActivityKind, GameLink, Setup, Statistics},
    i18n::{list, plural, tr},
    input::Choice,
    json,
};

/// A game under way, or a quiz's result.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub key: String,
    pub setup: Setup,
    /// `None` for the visitor's own game.
    pub link: Option<GameLink>,
    pub is_result: bool,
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

    pub(super) fn count(&mut self, game: &StoredGame) {
        match game.state.progress().is_result {
            true => self.results += 1,
            false => self.games += usize::from(game.holds_work()),
        }
    }
}

impl Save {
    /// By activity, and then the latest first.
    fn games_with_work(&mut self) -> Vec<StoredGame> {
        let mut games = Vec::new();
        for kind in ActivityKind::all() {
            let mut records = self.game_records(kind);
            records.retain(|(_, record)| !record.disposable);
            sort_latest_first(&mut records);
            games.extend(records.iter().filter_map(|(key, _)| self.load_game(kind, key)));
        }
        games.retain(StoredGame::holds_work);
        games
    }

    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let listed = |game: &StoredGame| SavedGame {
            key: game.key.clone(),
            setup: game.setup().rules_only(),
            link: game.game_link(),
            is_result: game.state.progress().is_result,
        };
        self.games_with_work().iter().map(listed).collect()
    }

    /// Of the visitor's own game.
    pub fn is_under_way(&mut self, kind: ActivityKind) -> bool {
        let game = self.load_game(kind, &key(kind, OWN_GAME));
        game.is_some_and(|game| game.state.progress().is_under_way)
    }

    /// Whether there is a game that only its link leads to. The lab's long records hold none.
    pub fn has_linked_work(&mut self) -> bool {
        ActivityKind::all().filter(|&kind| kind != ActivityKind::Lab).any(|kind| {
            self.buffer.keys(&key(kind, LINKED_GAME)).iter().any(|key| {
                self.load(key, json::read).is_some_and(|record: GameRecord| !record.disposable)
                    && self.load_game(kind, key).is_some_and(|game| game.holds_work())
            })
        })
    }

    pub(super) fn has_statistics(&mut self, kind: ActivityKind) -> bool {
        self.statistics(kind) != Statistics::empty(kind)
    }

    /// Settings are not counted.
    pub fn contents(&mut self) -> Contents {
        let mut contents = Contents {
            lessons: self.lesson_count(),
            class_results: self.class_result_count(),
            players: self.settings.roster.players().len(),
            statistics: ActivityKind::all().any(|kind| self.has_statistics(kind)),
            ..Contents::default()
        };
        self.games_with_work().iter().for_each(|game| contents.count(game));
        contents
    }

    /// Removes a lesson or a game. A game's results stay in the statistics.
    pub fn remove(&mut self, key: &str) {
        if let RecordKind::OwnGame(kind) | RecordKind::LinkedGame(kind) = RecordKind::of(key) {
            self.save_all_results(kind);
        }
        self.buffer.set(key, None);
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
