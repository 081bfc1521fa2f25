//! The teacher's lessons. Each is a record of its own, which edits change in place.

use std::{cmp::Reverse, ops::Not, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{ClassResults, Deck, Mode, Setup};
use crate::{
    i18n::phrase,
    input::Message,
    json,
    json::{Object, Value},
    link::Address,
    random::Seed,
    storage::{Save, StorageError},
    version::Version,
};

/// The prefix of each lesson's key.
pub(super) const LESSON_KEY: &str = "lesson:saved:";
pub const MOST_LESSONS: usize = 1_000;
/// How many others the editor lists.
const MOST_LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedLesson {
    pub key: String,
    /// Its mode is `Edit`.
    pub setup: Setup,
    pub seed: Seed,
    /// It has been shared, presented or printed.
    pub(crate) is_used: bool,
    /// A quiz's link from before quizzes had ids is known only by its cards. These are the ones that
    /// the lesson has had, oldest first, and it shows their results.
    earlier_cards: Vec<Deck>,
    /// It was made from another lesson, which has any such results for its present cards.
    is_copy: bool,
    /// The time of its last edit or use.
    pub edited: u64,
    version: Version,
}

#[derive(Serialize, Deserialize)]
struct LessonRecord {
    seed: String,
    setup: Object,
    used: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    copy: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Object>,
    edited: u64,
    version: Version,
}

/// Which saved lesson the screen shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenLesson {
    /// `None` until it is first edited or used.
    pub saved: Option<SavedLesson>,
    /// A used lesson that this one was typed over.
    pub typed_over: Option<SavedLesson>,
    /// The cards that it was opened with, if they have results from a link without an id.
    quizzed: Option<Deck>,
    /// The latest few, the latest first.
    pub others: Rc<Vec<SavedLesson>>,
    /// There are more than those.
    pub has_more: bool,
}

pub(crate) fn read_setup(params: &Object) -> Option<Setup> {
    Setup::stored(params).filter(|setup| setup.mode == Mode::Edit)
}

fn params_of_cards(deck: &Deck) -> Object {
    Setup { deck: deck.untitled(), ..Setup::default() }.params().into_json()
}

/// With their keys, the latest first. Their setups are not read, which takes far longer.
fn records(save: &mut Save) -> Vec<(String, LessonRecord)> {
    let keys = save.keys(LESSON_KEY).into_iter();
    let mut records: Vec<(_, LessonRecord)> =
        keys.filter_map(|key| save.read(&key).map(|it| (key, it))).collect();
    records.sort_by_cached_key(|(_, record)| Reverse(record.edited));
    records
}

pub(super) fn new_key(id: u64) -> String {
    format!("{LESSON_KEY}{id:016x}")
}

impl SavedLesson {
    /// The latest first.
    pub fn all(save: &mut Save) -> Vec<Self> {
        records(save).iter().filter_map(|(key, _)| Self::load(save, key)).collect()
    }

    pub(super) fn latest(save: &mut Save) -> Option<Self> {
        records(save).iter().find_map(|(key, _)| Self::load(save, key))
    }

    pub fn count(save: &Save) -> usize {
        save.keys(LESSON_KEY).len()
    }

    pub(super) fn load(save: &mut Save, key: &str) -> Option<Self> {
        save.load(key, |value| Self::read(key, value))
    }

    pub(crate) fn new(setup: Setup, seed: Seed, id: u64) -> Self {
        let (key, version) = (new_key(id), Version::default());
        Self {
            key,
            setup,
            seed,
            is_used: false,
            earlier_cards: Vec::new(),
            is_copy: false,
            edited: 0,
            version,
        }
    }

    /// The ids that its quizzes may know it by.
    pub(super) fn ids(&self) -> impl Iterator<Item = u64> {
        self.version.ids()
    }

    pub(crate) fn remember_cards(&mut self, deck: &Deck) {
        if !self.earlier_cards.contains(&deck.untitled()) {
            self.earlier_cards.push(deck.untitled());
        }
    }

    /// The cards whose results from links without an id it shows, the latest first.
    pub(super) fn cards_with_results(&self) -> Vec<Deck> {
        let now = (!self.is_copy).then(|| self.setup.deck.untitled());
        let earlier =
            self.earlier_cards.iter().rev().filter(|&deck| Some(deck) != now.as_ref()).cloned();
        now.clone().into_iter().chain(earlier).collect()
    }

    /// It opens in the editor.
    pub fn address(&self) -> Address {
        self.setup.address(&self.seed)
    }

    pub(crate) fn read(key: &str, value: &Value) -> Option<Self> {
        let LessonRecord { seed, setup, used, copy, earlier, edited, version } = json::read(value)?;
        let (setup, seed) = (read_setup(&setup)?, Seed::new(&seed).ok()?);
        let earlier_cards =
            earlier.iter().map(|params| Some(read_setup(params)?.deck)).collect::<Option<_>>()?;
        Some(Self {
            key: key.into(),
            setup,
            seed,
            is_used: used,
            earlier_cards,
            is_copy: copy,
            edited,
            version,
        })
    }

    pub(crate) fn to_json(&self) -> Value {
        json::to_value(LessonRecord {
            seed: self.seed.as_str().into(),
            setup: self.setup.params().into_json(),
            used: self.is_used,
            copy: self.is_copy,
            earlier: self.earlier_cards.iter().map(params_of_cards).collect(),
            edited: self.edited,
            version: self.version.clone(),
        })
    }

    /// Only another setup makes a new version, so using a lesson cannot conflict with editing it.
    fn store(mut self, setup: Setup, save: &mut Save) -> Self {
        if setup != self.setup || self.version == Version::default() {
            self.version.count_edit(save);
            save.insist();
        }
        (self.setup, self.edited) = (setup, save.now());
        save.write(&self.key, self.to_json());
        self
    }
}

fn too_many() -> String {
    phrase!(
        "This lesson is not kept, because the limit on lessons is {most}. Remove some, then come back to it.",
        most = MOST_LESSONS,
    )
}

impl OpenLesson {
    /// Finds the lesson that a link shows. A link holds no identity, so it is found by its values.
    /// The sheet's options are left out, since Back from the sheet leads to a link without them.
    pub(super) fn find(save: &mut Save, setup: &Setup, seed: &Seed) -> Self {
        let (records, setup) = (records(save), setup.in_mode(Mode::Edit));
        let wanted =
            Setup { extra_versions: 0, slips: false, ..setup.clone() }.params().into_json();
        let is_it = |record: &LessonRecord| {
            let params = record
                .setup
                .iter()
                .filter(|(name, _)| !["versions", "slips"].contains(&name.as_str()));
            params.eq(&wanted) && Seed::new(&record.seed).as_ref() == Ok(seed)
        };
        let saved =
            records.iter().find(|it| is_it(&it.1)).and_then(|it| SavedLesson::load(save, &it.0));
        let has_results = !ClassResults::of_cards(&setup, seed).loaded(save).results.is_empty();
        let quizzed =
            (has_results && !saved.as_ref().is_some_and(|it| it.is_copy)).then_some(setup.deck);
        let mut open = Self { saved, quizzed, ..Self::default() };
        open.list_others(&records, save);
        open
    }

    /// For a quiz to know it by. It is 0 if the lesson could not be kept.
    pub(super) fn id(&self) -> u64 {
        self.saved.as_ref().and_then(|saved| saved.ids().next()).unwrap_or(0)
    }

    pub(super) fn reload_others(&mut self, save: &mut Save) {
        self.list_others(&records(save), save);
    }

    fn list_others(&mut self, records: &[(String, LessonRecord)], save: &mut Save) {
        let keys = records.iter().map(|it| &it.0);
        let mut keys =
            keys.filter(|&key| self.saved.as_ref().is_none_or(|saved| saved.key != *key));
        let listed = keys.by_ref().take(MOST_LISTED).filter_map(|key| SavedLesson::load(save, key));
        (self.others, self.has_more) = (Rc::new(listed.collect()), keys.next().is_some());
    }

    /// Returns the lesson's new setup, if another tab has edited it. If one has removed it, the
    /// next edit here saves it again.
    pub(super) fn catch_up(&mut self, save: &mut Save) -> Option<Setup> {
        let before = self.saved.take()?;
        self.saved = SavedLesson::load(save, &before.key);
        Some(self.saved.as_ref()?.setup.clone()).filter(|setup| *setup != before.setup)
    }

    /// Stores a lesson that was made from another, unless it is here already.
    pub(super) fn store_made(save: &mut Save, setup: &Setup, seed: &Seed) {
        let mut open = Self { quizzed: None, ..Self::find(save, setup, seed) };
        if open.saved.is_none() {
            open.saved =
                Self::create(save, setup, seed).map(|new| SavedLesson { is_copy: true, ..new });
        }
        open.store(save, setup, seed, false);
    }

    fn create(save: &mut Save, setup: &Setup, seed: &Seed) -> Option<SavedLesson> {
        if SavedLesson::count(save) >= MOST_LESSONS {
            save.report(StorageError::Limit(Message::with(too_many)));
            return None;
        }
        Some(SavedLesson::new(setup.clone(), seed.clone(), save.new_id()))
    }

    /// With `is_used`, the lesson is being shared, presented or printed.
    pub(super) fn store(&mut self, save: &mut Save, setup: &Setup, seed: &Seed, is_used: bool) {
        let setup = setup.in_mode(Mode::Edit);
        if setup.deck.is_blank() {
            if let Some(emptied) = self.saved.take() {
                save.set(&emptied.key, None);
            }
            return;
        }
        let Some(mut lesson) = self.saved.take().or_else(|| Self::create(save, &setup, seed))
        else {
            return;
        };
        lesson.is_used |= is_used;
        self.quizzed.take().iter().for_each(|deck| lesson.remember_cards(deck));
        self.saved = Some(lesson.store(setup, save));
    }

    /// A lesson that has been used is not typed over. It stays as it was `before`, and the editor
    /// goes on in a new one.
    pub(super) fn leave_if_used(&mut self, save: &mut Save, before: &Setup) {
        if let Some(mut used) = self.saved.take_if(|saved| saved.is_used) {
            self.quizzed.take().iter().for_each(|deck| used.remember_cards(deck));
            self.typed_over = Some(used.store(before.in_mode(Mode::Edit), save));
            self.reload_others(save);
        }
    }

    /// Undoing that edit leads back to it.
    pub(super) fn return_if_undone(&mut self, save: &mut Save, setup: &Setup) {
        let left = self.typed_over.as_ref().and_then(|it| SavedLesson::load(save, &it.key));
        if let Some(left) = left.filter(|left| left.setup == *setup) {
            self.saved.replace(left).iter().for_each(|undone| save.set(&undone.key, None));
            self.typed_over = None;
            self.reload_others(save);
        }
    }
}
