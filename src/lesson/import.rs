//! Merging a file's lessons, results and attempts into the save.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    Deck, GivenQuiz, LessonSession, SESSIONS, SavedLesson, StoredResult,
    given::QUIZ_KEY,
    library::{LESSON_KEY, new_key},
    quiz::{ATTEMPT_KEY, StoredAttempt},
    records::attempt_name,
    results::RESULT_KEY,
};
use crate::{
    contents::{Merged, Records},
    i18n::phrase,
    input::Message,
    json,
    json::Value,
    session::is_free_for,
    storage::Save,
    version::{Arrival, Versions},
};

/// Takes the records that are the lessons' out of `records`.
pub fn import(
    save: &mut Save,
    records: &mut Records,
    versions: &mut Versions,
    merged: &mut Merged,
) {
    let (mut attempts, mut new_results) = (Vec::new(), Vec::new());
    records.retain(|(key, text)| {
        let value = &json::parse(text).unwrap_or_default();
        match key {
            _ if key.starts_with(LESSON_KEY) => {
                merged.things.extend(import_lesson(save, key, value, versions))
            }
            _ if SESSIONS.has_key(key) => import_presentation(save, key, value, versions),
            _ if key.starts_with(RESULT_KEY) => {
                new_results.extend(
                    StoredResult::read(value).filter(|it| it.store(save)).map(|it| it.attempt_id()),
                );
            }
            _ if key.starts_with(QUIZ_KEY) => merged.things.extend(import_quiz(save, value)),
            _ if key.starts_with(ATTEMPT_KEY) => attempts.extend(StoredAttempt::read(key, value)),
            _ => return true,
        }
        false
    });
    merged.added_results += new_results.len();
    // A result that was on its quiz's screen there is on it here too, unless it is an old one.
    new_results.sort_unstable();
    for shown in attempts.extract_if(.., |it| !it.is_under_way()) {
        if new_results.binary_search(&shown.attempt_id()).is_ok() {
            add_attempt(save, &shown);
        }
    }
    import_attempts(save, attempts, merged);
}

fn name(deck: Deck) -> Message {
    Message::with(
        move || if deck.title().is_empty() { deck.numbers() } else { deck.title().into() },
    )
}

fn import_lesson(
    save: &mut Save,
    key: &str,
    value: &Value,
    versions: &mut Versions,
) -> Option<(Arrival, Message)> {
    let deck = SavedLesson::read(key, value)?.setup.deck;
    let place = |save: &mut Save, _: Option<&Value>| {
        Some(if save.get(key).is_none() { key.into() } else { new_key(save.new_id()) })
    };
    Some((versions.merge(save, key, value, &place), name(deck)))
}

/// Only its label can change, and the later one wins.
fn import_quiz(save: &mut Save, value: &Value) -> Option<(Arrival, Message)> {
    let quiz = GivenQuiz::read(value)?;
    let arrival = if quiz.is_stored(save) { Arrival::Updated } else { Arrival::Added };
    let is_news = quiz.store(save);
    let name = if quiz.label.is_empty() { name(quiz.setup.deck) } else { quiz.label.into() };
    is_news
        .then(|| (arrival, Message::with(move || phrase!("Quiz: {name}", name = name.to_string()))))
}

/// It holds only a place, so where both devices have one, this device's stays.
fn import_presentation(save: &mut Save, key: &str, value: &Value, versions: &mut Versions) {
    let Some(theirs) = LessonSession::read(key, value).map(|it| it.record()) else { return };
    versions
        .merge(save, key, value, &|save, _| is_free_for(save, key, &theirs).then(|| key.into()));
}

/// Of two copies of one attempt, the newer is the one whose answers go on from the other's. If
/// neither's do, both are kept.
fn import_attempts(save: &mut Save, theirs: Vec<StoredAttempt>, merged: &mut Merged) {
    let mut answers = BTreeMap::<u64, Vec<Vec<i64>>>::new();
    for stored in StoredResult::all(save, RESULT_KEY) {
        answers.entry(stored.attempt_id()).or_default().push(stored.result.answers);
    }
    let ours =
        StoredAttempt::all(save, ATTEMPT_KEY).into_iter().filter(StoredAttempt::is_under_way);
    let mut all: Vec<_> =
        ours.map(|it| (it, true)).chain(theirs.into_iter().map(|it| (it, false))).collect();
    all.sort_by_cached_key(|(it, _)| Reverse(it.result().answers.len()));
    for (attempt, is_ours) in all {
        let (given, known) =
            (attempt.result().answers, answers.entry(attempt.attempt_id()).or_default());
        let is_newest = !known.iter().any(|it| it.starts_with(&given));
        known.push(given);
        if is_ours && !is_newest {
            save.set(&attempt.key, None);
        } else if !is_ours && is_newest {
            add_attempt(save, &attempt);
            merged.things.push((Arrival::Added, attempt_name(&attempt)));
        }
    }
}

/// Its key in the file may be that of another version of it here.
fn add_attempt(save: &mut Save, attempt: &StoredAttempt) {
    let key = StoredAttempt::new(&attempt.setup, &attempt.seed, save.new_id()).key;
    save.write(&key, attempt.to_json());
}
