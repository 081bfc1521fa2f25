//! The lessons' records as a whole: checking, listing and importing them.

use super::{
    Addition, ClassResults, Mode, SESSIONS, SavedLesson,
    library::LESSON_KEY,
    session::LessonSession,
    stored_results::{ATTEMPTS_KEY, Attempts, RESULTS_KEY},
};
use crate::{
    contents::{Contents, Entry, Merged},
    i18n::{msgid, phrase, tr},
    input::Message,
    json,
    json::split,
    session::LINKED_NAME,
    storage::{Damage, Save, text_member},
};

pub(crate) use super::library::read_setup;

pub fn inspect(key: &str, text: &str) -> Option<Damage> {
    let (value, class_results) =
        (|| json::parse(text).unwrap_or_default(), Message::fixed(msgid!("Class results")));
    let part = match key {
        _ if SESSIONS.has_key(key) => {
            return Damage::unless(LessonSession::read(key, &value()).is_some(), LINKED_NAME);
        }
        _ if key.starts_with(LESSON_KEY) && SavedLesson::read(key, &value()).is_none() => {
            damaged_lesson(split(text, '{', '}').member("setup"))
        }
        _ if key.starts_with(RESULTS_KEY) && ClassResults::read(&value()).is_none() => {
            class_results
        }
        _ if key.starts_with(ATTEMPTS_KEY) && json::from_text::<Attempts>(text).is_none() => {
            class_results
        }
        _ => return None,
    };
    Some(Damage { sound: None, parts: vec![part], can_be_left_out: true })
}

/// Names a lesson by the text of its parameters, if its title or its numbers can be read there.
pub(crate) fn damaged_lesson(params: &str) -> Message {
    let counts = || Some(text_member(params, "counts")?.replace('-', " "));
    let title = text_member(params, "title").or_else(counts);
    Message::with(move || match &title {
        Some(title) => phrase!("the lesson “{title}”", title),
        None => tr("a lesson").into(),
    })
}

pub fn lessons(save: &mut Save) -> Vec<Entry> {
    let entry = |lesson: SavedLesson| Entry {
        address: lesson.address(),
        key: lesson.key,
        name: Message::with(move || lesson.setup.deck.name()),
        seed: None,
        summary: None,
    };
    SavedLesson::all(save).into_iter().map(entry).collect()
}

/// The finished quizzes, or else the quizzes and presentations that are under way.
pub fn sessions(save: &mut Save, are_finished: bool) -> Vec<Entry> {
    let entry = |LessonSession { session, lesson }| Entry {
        name: Message::fixed(if lesson.setup.mode == Mode::Quiz {
            msgid!("Quiz")
        } else {
            msgid!("Lesson")
        }),
        address: lesson.setup.address(&session.seed),
        key: session.key,
        seed: None,
        summary: Some(Message::new(lesson.setup)),
    };
    let all = LessonSession::with_work(save).into_iter();
    all.filter(|it| it.lesson.is_finished_quiz() == are_finished).map(entry).collect()
}

pub fn class_result_count(save: &mut Save) -> usize {
    let keys = save.keys(RESULTS_KEY);
    keys.iter()
        .filter_map(|key| save.load(key, ClassResults::read))
        .map(|it| it.results.len())
        .sum()
}

/// Adds one file's records to the save.
pub struct Import {
    /// As they were before the first record was added.
    lessons: Vec<SavedLesson>,
}

impl Import {
    pub fn new(save: &mut Save) -> Self {
        Self { lessons: SavedLesson::all(save) }
    }

    /// Returns whether the record is to be stored as it is, or `None` if it is not the lessons'.
    pub fn record(
        &self,
        save: &mut Save,
        key: &str,
        text: &str,
        merged: &mut Merged,
    ) -> Option<bool> {
        let (value, Merged { added, kept, .. }) = (&json::parse(text)?, merged);
        if key.starts_with(LESSON_KEY) {
            let theirs = SavedLesson::read(key, value)?;
            let is_here = self.lessons.iter().any(|ours| ours.is(&theirs.setup, &theirs.seed));
            let is_new = !is_here && save.get(key).is_none();
            *if is_new { &mut added.lessons } else { &mut kept.lessons } += usize::from(!is_here);
            Some(is_new)
        } else if key.starts_with(RESULTS_KEY) {
            let theirs = ClassResults::read(value)?;
            let mut ours = save
                .load(key, ClassResults::read)
                .unwrap_or_else(|| ClassResults::new(&theirs.deck));
            added.class_results +=
                ours.add(theirs.results).iter().filter(|&&it| it == Addition::Added).count();
            ours.store_at(save, key);
            Some(false)
        } else {
            let theirs = LessonSession::read(key, value).filter(|_| SESSIONS.has_key(key))?.lesson;
            let count = |contents: &mut Contents| match theirs.is_finished_quiz() {
                true => contents.results += 1,
                false => contents.games += usize::from(theirs.holds_work()),
            };
            let ours = LessonSession::load(save, key).map(|it| it.lesson);
            let stays = ours.filter(|ours| ours.holds_work() || !theirs.holds_work());
            match &stays {
                Some(ours) if ours.save() != theirs.save() => count(kept),
                Some(_) => {}
                None => count(added),
            }
            Some(stays.is_none())
        }
    }
}
