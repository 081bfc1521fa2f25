//! The save as a whole, which `docs/saves.md` describes: migration, export, import and its pages.

mod file;
mod import;
mod lists;
mod migration;
mod screen;

pub use file::{FileError, LARGEST_FILE, SaveFile, export, read_export};
pub use lists::SavedLists;
pub use screen::{Msg, Screen};

use crate::{
    frame, games, lab, lesson,
    storage::{Damage, Save, Schema},
};

/// Every record that this release knows.
pub const SCHEMA: Schema = Schema { inspect, migrate: Some(migration::migrate), make_room };

fn inspect(key: &str, text: &str) -> Option<Damage> {
    let parts =
        [frame::settings::inspect, games::records::inspect, lesson::records::inspect, lab::inspect];
    parts.iter().find_map(|inspect| inspect(key, text))
}

/// It reads no part's states, so the games' build can have it too.
pub fn make_room(save: &mut Save, spared: &str) {
    games::records::drop_disposable(save, spared);
    [lesson::SESSIONS, lab::SESSIONS].iter().for_each(|each| each.drop_disposable(save, 0, spared));
}

fn check_all(save: &mut Save) {
    save.record_keys().iter().for_each(|key| save.check(key));
}
