//! The lessons' records as a whole: checking, listing and removing them.

pub(crate) use super::library::read_setup;
use super::{
    ClassResults, GivenQuiz, LessonSession, SESSIONS, SavedLesson, Setup, StoredResult,
    given::QUIZ_KEY,
    library::LESSON_KEY,
    quiz::{ATTEMPT_KEY, StoredAttempt},
    results::RESULT_KEY,
};
use crate::{
    contents::Entry,
    i18n::{facts, msgid, phrase, plural, tr},
    input::{Message, Name},
    json,
    json::split,
    session::LINKED_NAME,
    storage::{Damage, Save, text_member},
};

pub fn inspect(key: &str, text: &str) -> Option<Damage> {
    let (value, member) =
        (|| json::parse(text).unwrap_or_default(), |name| split(text, '{', '}').member(name));
    let part = match key {
        _ if SESSIONS.has_key(key) => {
            return Damage::unless(LessonSession::read(key, &value()).is_some(), LINKED_NAME);
        }
        _ if key.starts_with(LESSON_KEY) && SavedLesson::read(key, &value()).is_none() => {
            damaged_lesson(member("setup"))
        }
        _ if key.starts_with(RESULT_KEY) && StoredResult::read(&value()).is_none() => {
            damaged_result(member("pupil"))
        }
        _ if key.starts_with(ATTEMPT_KEY) && StoredAttempt::read(key, &value()).is_none() => {
            damaged_result(member("state"))
        }
        _ if key.starts_with(QUIZ_KEY) && GivenQuiz::read(&value()).is_none() => {
            Message::fixed(msgid!("Class results"))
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

/// Takes the text of an object that may have the pupil's name.
pub(crate) fn damaged_result(pupil: &str) -> Message {
    let name = text_member(pupil, "name");
    Message::with(move || match &name {
        Some(name) => phrase!("the quiz result of {name}", name),
        None => tr("a quiz result").into(),
    })
}

/// Whether there is a quiz or a presentation that only its link leads to.
pub fn has_linked_work(save: &mut Save) -> bool {
    !save.keys(ATTEMPT_KEY).is_empty() || SESSIONS.have_other_work(save)
}

pub fn lessons(save: &mut Save) -> Vec<Entry> {
    let entry = |lesson: SavedLesson| {
        let address = lesson.address();
        Entry::new(
            lesson.key,
            Message::with(move || lesson.setup.deck.name()),
            address,
            lesson.edited,
        )
    };
    SavedLesson::all(save).into_iter().map(entry).collect()
}

fn pupil(name: Name) -> Message {
    Message::with(move || name.or(tr("No name")).into())
}

pub(super) fn attempt_name(attempt: &StoredAttempt) -> Message {
    let name = attempt.result().pupil.name;
    Message::with(move || phrase!("Quiz: {name}", name = name.or(tr("No name"))))
}

fn summary(setup: Setup) -> Option<Message> {
    Some(Message::new(setup))
}

/// Presentations, and attempts that have no stored result.
pub fn under_way(save: &mut Save) -> Vec<Entry> {
    let presentation = |LessonSession { session, lesson }| {
        let (name, address) =
            (Message::fixed(msgid!("Lesson")), lesson.setup.address(&session.seed));
        Entry {
            summary: summary(lesson.setup),
            ..Entry::new(session.key, name, address, session.changed)
        }
    };
    let attempt = |it: StoredAttempt| {
        let (name, address) = (attempt_name(&it), it.setup.address(&it.seed));
        Entry { summary: summary(it.setup), ..Entry::new(it.key, name, address, it.changed) }
    };
    let mut attempts = StoredAttempt::all(save, ATTEMPT_KEY);
    attempts.retain(|it| {
        it.is_under_way()
            || StoredResult::on_quiz(save, &it.setup)
                .iter()
                .all(|result| result.attempt_id() != it.attempt_id())
    });
    let presentations = LessonSession::with_work(save).into_iter().map(presentation);
    presentations.chain(attempts.into_iter().map(attempt)).collect()
}

/// Each leads to its table, or else, on a pupil's device, to its quiz.
pub fn results(save: &mut Save) -> Vec<Entry> {
    let stored = StoredResult::all(save, RESULT_KEY);
    let entry = |it: StoredResult| {
        let quiz = it.setup.quiz.and_then(|id| GivenQuiz::load(save, id));
        let address = match (&quiz, it.setup.quiz) {
            (Some(quiz), _) => quiz.table_address(),
            (None, Some(_)) => it.setup.address(&it.seed),
            (None, None) => ClassResults::of_cards(&it.setup, &it.seed).address(),
        };
        let (key, label) =
            (it.key(), quiz.map(|quiz| quiz.label).filter(|label| !label.is_empty()));
        let summary =
            Some(Message::with(move || facts(label.iter().cloned().chain([it.setup.to_string()]))));
        Entry { summary, ..Entry::new(key, pupil(it.result.pupil.name), address, it.time) }
    };
    stored.into_iter().map(entry).collect()
}

/// The tables that the lesson under this key has, and no other.
fn own_tables(save: &mut Save, key: &str) -> Vec<ClassResults> {
    if !key.starts_with(LESSON_KEY) {
        return Vec::new();
    }
    let (quizzes, mut own, mut others) = (GivenQuiz::all(save), Vec::new(), Vec::new());
    for lesson in SavedLesson::all(save) {
        if lesson.key == key { &mut own } else { &mut others }
            .extend(ClassResults::of_lesson(&lesson, &quizzes));
    }
    own.retain(|table| !others.iter().any(|other| table.is(other)));
    own
}

/// Takes an entry's key. Says how many results would go with it, if any would.
pub fn also_removed(save: &mut Save, key: &str) -> Option<Message> {
    let count: usize = own_tables(save, key).iter().map(|table| table.stored(save).len()).sum();
    (count > 0).then(|| {
        Message::with(move || {
            plural!("{count} quiz result goes with it.", "{count} quiz results go with it.", count)
        })
    })
}

/// Takes an entry's key. Whatever else the entry stands for goes with its record.
pub fn remove(save: &mut Save, key: &str) {
    own_tables(save, key).iter().for_each(|table| table.remove(save));
    if key.starts_with(RESULT_KEY) {
        StoredResult::remove(save.load(key, StoredResult::read).as_slice(), save);
    }
    save.set(key, None);
}
