//! Format 2 differs only in its lessons. It kept the latest twenty in one list, without their
//! options, and the one in the editor as that activity's own game.

use super::Upgrade;
use crate::{
    json,
    json::{Object, split},
    lesson::{
        SavedLesson, Setup, default_seed,
        records::{damaged_lesson, read_setup},
    },
    random::hash,
};

const LIST: &str = "lesson:setting:recent";
const IN_EDITOR: &str = "lesson:game";

/// Makes a record of each lesson that is valid, and names those that are not.
pub(super) fn migrate(upgrade: &mut Upgrade) {
    let [list, own_game] = [LIST, IN_EDITOR].map(|key| upgrade.records.remove(key));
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
    upgrade.leave_out(LIST, damaged);
    if let Some(text) = &own_game {
        let params = split(text, '{', '}').member("setup");
        match json::parse(params).and_then(|params| read_setup(params.as_object()?)) {
            Some(setup) if setup.deck.is_blank() => {}
            Some(setup) => {
                let index = lessons.iter().position(|lesson| lesson.0.deck == setup.deck);
                let is_used = index.is_some_and(|index| lessons.remove(index).1);
                lessons.push((setup, is_used));
            }
            None => upgrade.leave_out(IN_EDITOR, vec![damaged_lesson(params)]),
        }
    }
    for (edited, (setup, is_used)) in (1..).zip(lessons) {
        // As format 3 made it, so that the lesson is the same one on a device that has had that.
        let id = hash(&format!("{}&{edited}&{}", default_seed().as_str(), setup.params()));
        let mut lesson = SavedLesson::new(setup, default_seed(), id);
        (lesson.edited, lesson.is_used) = (edited, is_used);
        if is_used {
            lesson.remember_cards(&lesson.setup.deck.clone());
        }
        upgrade.add(lesson.key.clone(), lesson.to_json().to_string());
    }
}

fn listed(entry: &str) -> Option<(Setup, bool)> {
    let (params, is_used): (Object, bool) = json::from_text(entry)?;
    Some((read_setup(&params)?, is_used))
}
