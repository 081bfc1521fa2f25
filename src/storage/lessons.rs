//! The teacher's lessons. Each is a record of its own, which edits change in place.

use std::{cmp::Reverse, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Save, StorageError, format::LESSON_KEY};
use crate::{
    activities::GameLink,
    activity::Setup as _,
    json::{
        Object, Value, {self},
    },
    lesson::{Deck, Mode, Setup},
    link::{Params, Query},
    random::{Seed, hash},
};

pub const MOST_LESSONS: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedLesson {
    /// Its identity, which is the same on every device that imports it.
    pub key: String,
    /// Its mode is `Edit`.
    pub setup: Setup,
    pub seed: Seed,
    /// The lesson as it was last shared, presented or printed.
    used: Option<Setup>,
    /// The other cards that it has had while in use, oldest first. Each may have results.
    earlier_cards: Vec<Deck>,
    /// Higher than that of every lesson that was edited earlier.
    edited: u64,
}

#[derive(Serialize, Deserialize)]
struct LessonRecord {
    seed: String,
    setup: Object,
    used: Option<Object>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Object>,
    edited: u64,
}

/// Which saved lesson the screen shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenLesson {
    /// `None` until it is first edited or used.
    pub saved: Option<SavedLesson>,
    /// The key of a used lesson that this one was typed over.
    typed_over: Option<String>,
    /// The cards that it was opened with, if they have results.
    quizzed: Option<Deck>,
    /// The latest first.
    pub others: Rc<Vec<SavedLesson>>,
}

pub(super) fn read_setup(params: &Object) -> Option<Setup> {
    Setup::read(&Query::from_json(params)?).ok().filter(|setup| setup.mode == Mode::Edit)
}

fn params_of(setup: &Setup) -> Params {
    let mut params = Params::default();
    setup.write(&mut params);
    params
}

pub(super) fn params_of_cards(deck: &Deck) -> Object {
    params_of(&Setup { deck: deck.untitled(), ..Setup::default() }).into_json()
}

impl SavedLesson {
    /// `salt` tells it from a lesson that began the same on another device.
    pub(super) fn new(setup: Setup, seed: Seed, edited: u64, salt: &Seed) -> Self {
        let id = hash(&format!("{}&{edited}&{}", salt.as_str(), params_of(&setup)));
        Self {
            key: format!("{LESSON_KEY}{id:016x}"),
            setup,
            seed,
            used: None,
            earlier_cards: Vec::new(),
            edited,
        }
    }

    pub(super) fn marked_used(self, is_used: bool) -> Self {
        Self { used: if is_used { Some(self.setup.clone()) } else { self.used }, ..self }
    }

    /// Notes cards that pupils may have had as a quiz, unless they are the ones last used.
    fn remember(&mut self, deck: &Deck) {
        let is_it = |other: &Deck| other.cards() == deck.cards();
        if !self.used.iter().map(|used| &used.deck).chain(&self.earlier_cards).any(is_it) {
            self.earlier_cards.push(deck.untitled());
        }
    }

    /// The link that opens it in the editor.
    pub fn link(&self) -> GameLink {
        GameLink { setup: self.setup.clone().into(), seed: Some(self.seed.clone()) }
    }

    pub(super) fn is(&self, setup: &Setup, seed: &Seed) -> bool {
        self.setup == *setup && self.seed == *seed
    }

    pub(super) fn read(key: &str, value: &Value) -> Option<Self> {
        let LessonRecord { seed, setup, used, earlier, edited } = json::read(value)?;
        let used = match used {
            Some(params) => Some(read_setup(&params)?),
            None => None,
        };
        let (setup, seed) = (read_setup(&setup)?, Seed::new(&seed).ok()?);
        let earlier_cards =
            earlier.iter().map(|params| Some(read_setup(params)?.deck)).collect::<Option<_>>()?;
        Some(Self { key: key.into(), setup, seed, used, earlier_cards, edited })
    }

    pub(super) fn to_json(&self) -> Value {
        json::to_value(LessonRecord {
            seed: self.seed.as_str().into(),
            setup: params_of(&self.setup).into_json(),
            used: self.used.as_ref().map(|used| params_of(used).into_json()),
            earlier: self.earlier_cards.iter().map(params_of_cards).collect(),
            edited: self.edited,
        })
    }
}

impl Save {
    /// The latest first.
    pub fn lessons(&mut self) -> Vec<SavedLesson> {
        let keys = self.buffer.keys(LESSON_KEY);
        let mut lessons: Vec<_> = keys.iter().filter_map(|key| self.load_lesson(key)).collect();
        lessons.sort_unstable_by_key(|lesson| Reverse(lesson.edited));
        lessons
    }

    pub fn lesson_count(&self) -> usize {
        self.buffer.keys(LESSON_KEY).len()
    }

    fn load_lesson(&mut self, key: &str) -> Option<SavedLesson> {
        self.load(key, |value| SavedLesson::read(key, value))
    }

    /// Finds the lesson that a link shows. A link holds no identity, so it is found by its values.
    /// The sheet's options are left out, since Back from the sheet leads to a link without them.
    pub fn find_lesson(&mut self, setup: &Setup, seed: &Seed) -> OpenLesson {
        let (mut lessons, setup) = (self.lessons(), setup.in_mode(Mode::Edit));
        let is_it = |lesson: &SavedLesson| {
            let Setup { extra_versions, slips, .. } = lesson.setup;
            lesson.setup.deck == setup.deck
                && lesson.is(&Setup { extra_versions, slips, ..setup.clone() }, seed)
        };
        let saved = lessons.iter().position(is_it).map(|index| lessons.remove(index));
        let quizzed = self.has_results(&setup.deck, seed).then_some(setup.deck);
        OpenLesson { saved, typed_over: None, quizzed, others: lessons.into() }
    }

    pub fn reload_other_lessons(&mut self, open: &mut OpenLesson) {
        let mut lessons = self.lessons();
        lessons.retain(|lesson| open.saved.as_ref().is_none_or(|saved| saved.key != lesson.key));
        open.others = lessons.into();
    }

    /// Returns the lesson's new setup, if another tab has edited it. If one has removed it, the
    /// next edit here saves it again.
    pub fn reload_lesson(&mut self, open: &mut OpenLesson) -> Option<Setup> {
        let before = open.saved.take()?;
        open.saved = self.load_lesson(&before.key);
        Some(open.saved.as_ref()?.setup.clone()).filter(|setup| *setup != before.setup)
    }

    /// Stores an edit. With `is_used`, the lesson is being shared, presented or printed.
    pub fn save_lesson(
        &mut self,
        open: &mut OpenLesson,
        link: (&Setup, &Seed),
        is_used: bool,
        fresh: &Seed,
    ) {
        let (setup, seed) = (link.0.in_mode(Mode::Edit), link.1);
        self.separate_from_used(open, &setup);
        if setup.deck.is_blank() {
            if let Some(emptied) = open.saved.take() {
                self.remove(&emptied.key);
            }
            return;
        }
        let latest = open.others.first().map_or(0, |lesson| lesson.edited);
        let edited = latest + 1;
        let last_used = open.saved.as_ref().and_then(|saved| Some(saved.used.clone()?.deck));
        let lesson = match open.saved.take() {
            Some(mut saved) => {
                // A change of looks or options is part of the same use.
                if saved.used.as_ref().is_some_and(|used| used.deck.has_same_text(&setup.deck)) {
                    saved.used = Some(setup.clone());
                }
                SavedLesson { setup, edited, ..saved }
            }
            None if self.lesson_count() < MOST_LESSONS => {
                SavedLesson::new(setup, seed.clone(), edited, fresh)
            }
            None => return self.errors.push(StorageError::TooManyLessons),
        };
        let mut lesson = lesson.marked_used(is_used);
        open.quizzed.take().iter().chain(&last_used).for_each(|deck| lesson.remember(deck));
        self.put(&lesson.key, &lesson.to_json());
        (open.saved, self.has_work) = (Some(lesson), true);
    }

    /// A lesson that was used and is now typed over stays as it was used, and the editor goes on in
    /// a new one. Undoing that edit leads back to it.
    fn separate_from_used(&mut self, open: &mut OpenLesson, setup: &Setup) {
        let earlier = open.typed_over.as_ref().and_then(|key| self.load_lesson(key));
        let returned_to = earlier.filter(|earlier| earlier.setup == *setup);
        let used = open.saved.as_ref().and_then(|saved| saved.used.clone());
        let replaced = used.filter(|used| !setup.deck.keeps_most_of(&used.deck));
        if replaced.is_none() && returned_to.is_none() {
            return;
        }
        open.typed_over = None;
        match (std::mem::replace(&mut open.saved, returned_to), replaced) {
            (Some(saved), Some(setup)) => {
                let as_used = SavedLesson { setup, ..saved };
                self.put(&as_used.key, &as_used.to_json());
                open.typed_over = Some(as_used.key);
            }
            (Some(undone), None) => self.remove(&undone.key),
            (None, _) => {}
        }
        self.reload_other_lessons(open);
    }
}

impl OpenLesson {
    /// `now`, and then the other cards that the lesson has had while in use, the latest first.
    pub fn versions(&self, now: &Deck) -> Vec<Deck> {
        let used = self.saved.iter().flat_map(|saved| {
            saved.used.iter().map(|used| &used.deck).chain(saved.earlier_cards.iter().rev())
        });
        let mut versions = vec![now.untitled()];
        for deck in used.map(Deck::untitled) {
            if !versions.contains(&deck) {
                versions.push(deck);
            }
        }
        versions
    }

    /// The used lesson that this one was typed over.
    pub fn typed_over(&self) -> Option<&SavedLesson> {
        let key = self.typed_over.as_ref()?;
        self.others.iter().find(|lesson| lesson.key == *key)
    }
}
