//! The save as a whole, which `docs/saves.md` describes: migration, export, import and its pages.

mod file;
mod import;
mod migration;
mod screen;

use crate::{
    contents::Contents,
    frame, games,
    games::GameKind,
    input::Choice,
    lab, lesson,
    lesson::SavedLesson,
    storage::{Damage, Save, Schema},
};

pub use file::{FileError, LARGEST_FILE, SaveFile, export, read_export};
pub use screen::{Msg, SavedLists, Screen};

/// Every record that this release knows.
pub const SCHEMA: Schema = Schema { inspect, migrate: Some(migration::migrate) };

/// Keys with their texts.
type Records = Vec<(String, String)>;

fn inspect(key: &str, text: &str) -> Option<Damage> {
    let parts =
        [frame::settings::inspect, games::records::inspect, lesson::records::inspect, lab::inspect];
    parts.iter().find_map(|inspect| inspect(key, text))
}

fn check_all(save: &mut Save) {
    save.record_keys().iter().for_each(|key| save.check(key));
}

/// Settings are not counted.
fn contents(save: &mut Save) -> Contents {
    let lists = SavedLists::load(save);
    Contents {
        lessons: SavedLesson::count(save),
        players: games::Settings::load(save).roster.players().len(),
        results: lists.results.len(),
        class_results: lesson::records::class_result_count(save),
        games: lists.games.len(),
        statistics: GameKind::all().any(|kind| games::records::has_statistics(save, kind)),
        settings: false,
    }
}
