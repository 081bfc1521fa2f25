//! Format 2 differs only in its lessons. It kept the latest twenty in one list, without their
//! options, and the one in the editor as that activity's own game.

use crate::{
    input::Message,
    json,
    json::{Object, split},
    lesson::{
        SavedLesson, Setup, default_seed,
        records::{damaged_lesson, read_setup},
    },
    save::Records,
};

/// The list, and the lesson that was in the editor.
pub const LESSON_KEYS: [&str; 2] = ["lesson:setting:recent", "lesson:game"];

/// Takes the texts of [`LESSON_KEYS`]. Returns a record for each lesson that is valid, and
/// names those that are not.
pub fn migrate([list, own_game]: &[Option<String>; 2]) -> (Records, Vec<Message>) {
    let (mut lessons, mut damaged) = (Vec::<(Setup, bool)>::new(), Vec::new());
    let list = split(list.as_deref().unwrap_or("[]"), '[', ']');
    // The list has the latest first.
    for entry in list.pieces.iter().rev() {
        match listed(entry) {
            Some(lesson) => lessons.push(lesson),
            None => {
                let params = split(entry, '[', ']').pieces.first().copied();
                damaged.push(damaged_lesson(params.unwrap_or_default()));
            }
        }
    }
    if !list.is_whole && damaged.is_empty() {
        damaged.push(damaged_lesson(""));
    }
    if let Some(text) = own_game {
        let params = split(text, '{', '}').member("setup");
        match json::parse(params).and_then(|params| read_setup(params.as_object()?)) {
            Some(setup) if setup.deck.is_blank() => {}
            Some(setup) => {
                let index = lessons.iter().position(|lesson| lesson.0.deck == setup.deck);
                let is_used = index.is_some_and(|index| lessons.remove(index).1);
                lessons.push((setup, is_used));
            }
            None => damaged.push(damaged_lesson(params)),
        }
    }
    let record = |(edited, (setup, is_used))| {
        let seed = default_seed();
        let lesson = SavedLesson::new(setup, seed.clone(), edited, &seed).marked_used(is_used);
        (lesson.key.clone(), lesson.to_json().to_string())
    };
    ((1..).zip(lessons).map(record).collect(), damaged)
}

fn listed(entry: &str) -> Option<(Setup, bool)> {
    let (params, is_used): (Object, bool) = json::from_text(entry)?;
    Some((read_setup(&params)?, is_used))
}
