//! The teacher's lessons. Each is a record of its own, which edits change in place.

use std::{cmp::Reverse, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Deck, Mode, Setup, stored_results};
use crate::{
    i18n::phrase,
    input::Message,
    json,
    json::{Object, Value},
    link::Address,
    random::{Seed, hash},
    storage::{Save, StorageError},
};

/// The prefix of each lesson's key.
pub(super) const LESSON_KEY: &str = "lesson:saved:";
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

pub(crate) fn read_setup(params: &Object) -> Option<Setup> {
    Setup::stored(params).filter(|setup| setup.mode == Mode::Edit)
}

pub(super) fn params_of_cards(deck: &Deck) -> Object {
    Setup { deck: deck.untitled(), ..Setup::default() }.params().into_json()
}

impl SavedLesson {
    /// The latest first.
    pub fn all(save: &mut Save) -> Vec<Self> {
        let mut lessons: Vec<_> =
            save.keys(LESSON_KEY).iter().filter_map(|key| Self::load(save, key)).collect();
        lessons.sort_unstable_by_key(|lesson| Reverse(lesson.edited));
        lessons
    }

    pub fn count(save: &Save) -> usize {
        save.keys(LESSON_KEY).len()
    }

    fn load(save: &mut Save, key: &str) -> Option<Self> {
        save.load(key, |value| Self::read(key, value))
    }

    /// `salt` tells it from a lesson that began the same on another device.
    pub(crate) fn new(setup: Setup, seed: Seed, edited: u64, salt: &Seed) -> Self {
        let id = hash(&format!("{}&{edited}&{}", salt.as_str(), setup.params()));
        Self {
            key: format!("{LESSON_KEY}{id:016x}"),
            setup,
            seed,
            used: None,
            earlier_cards: Vec::new(),
            edited,
        }
    }

    pub(crate) fn marked_used(self, is_used: bool) -> Self {
        Self { used: if is_used { Some(self.setup.clone()) } else { self.used }, ..self }
    }

    /// Notes cards that pupils may have had as a quiz, unless they are the ones last used.
    fn remember(&mut self, deck: &Deck) {
        let is_it = |other: &Deck| other.cards() == deck.cards();
        if !self.used.iter().map(|used| &used.deck).chain(&self.earlier_cards).any(is_it) {
            self.earlier_cards.push(deck.untitled());
        }
    }

    /// It opens in the editor.
    pub fn address(&self) -> Address {
        self.setup.address(&self.seed)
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

    pub(crate) fn to_json(&self) -> Value {
        json::to_value(LessonRecord {
            seed: self.seed.as_str().into(),
            setup: self.setup.params().into_json(),
            used: self.used.as_ref().map(|used| used.params().into_json()),
            earlier: self.earlier_cards.iter().map(params_of_cards).collect(),
            edited: self.edited,
        })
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
        let (mut lessons, setup) = (SavedLesson::all(save), setup.in_mode(Mode::Edit));
        let is_it = |lesson: &SavedLesson| {
            let Setup { extra_versions, slips, .. } = lesson.setup;
            lesson.setup.deck == setup.deck
                && lesson.is(&Setup { extra_versions, slips, ..setup.clone() }, seed)
        };
        let saved = lessons.iter().position(is_it).map(|index| lessons.remove(index));
        let quizzed = stored_results::has_results(save, &setup.deck, seed).then_some(setup.deck);
        Self { saved, typed_over: None, quizzed, others: lessons.into() }
    }

    pub(super) fn reload_others(&mut self, save: &mut Save) {
        let mut lessons = SavedLesson::all(save);
        lessons.retain(|lesson| self.saved.as_ref().is_none_or(|saved| saved.key != lesson.key));
        self.others = lessons.into();
    }

    /// Returns the lesson's new setup, if another tab has edited it. If one has removed it, the
    /// next edit here saves it again.
    pub(super) fn catch_up(&mut self, save: &mut Save) -> Option<Setup> {
        let before = self.saved.take()?;
        self.saved = SavedLesson::load(save, &before.key);
        Some(self.saved.as_ref()?.setup.clone()).filter(|setup| *setup != before.setup)
    }

    /// Stores an edit. With `is_used`, the lesson is being shared, presented or printed.
    pub(super) fn store(
        &mut self,
        save: &mut Save,
        (setup, seed): (&Setup, &Seed),
        is_used: bool,
        fresh: &Seed,
    ) {
        let setup = setup.in_mode(Mode::Edit);
        self.separate_from_used(save, &setup);
        if setup.deck.is_blank() {
            if let Some(emptied) = self.saved.take() {
                save.set(&emptied.key, None);
            }
            return;
        }
        let latest = self.others.first().map_or(0, |lesson| lesson.edited);
        let edited = latest + 1;
        let last_used = self.saved.as_ref().and_then(|saved| Some(saved.used.clone()?.deck));
        let lesson = match self.saved.take() {
            Some(mut saved) => {
                // A change of looks or options is part of the same use.
                if saved.used.as_ref().is_some_and(|used| used.deck.has_same_text(&setup.deck)) {
                    saved.used = Some(setup.clone());
                }
                SavedLesson { setup, edited, ..saved }
            }
            None if SavedLesson::count(save) < MOST_LESSONS => {
                SavedLesson::new(setup, seed.clone(), edited, fresh)
            }
            None => return save.report(StorageError::Limit(Message::with(too_many))),
        };
        let mut lesson = lesson.marked_used(is_used);
        self.quizzed.take().iter().chain(&last_used).for_each(|deck| lesson.remember(deck));
        save.write(&lesson.key, lesson.to_json());
        (self.saved, save.has_work) = (Some(lesson), true);
    }

    /// A lesson that was used and is now typed over stays as it was used, and the editor goes on in
    /// a new one. Undoing that edit leads back to it.
    fn separate_from_used(&mut self, save: &mut Save, setup: &Setup) {
        let earlier = self.typed_over.as_ref().and_then(|key| SavedLesson::load(save, key));
        let returned_to = earlier.filter(|earlier| earlier.setup == *setup);
        let used = self.saved.as_ref().and_then(|saved| saved.used.clone());
        let replaced = used.filter(|used| !setup.deck.keeps_most_of(&used.deck));
        if replaced.is_none() && returned_to.is_none() {
            return;
        }
        self.typed_over = None;
        match (std::mem::replace(&mut self.saved, returned_to), replaced) {
            (Some(saved), Some(setup)) => {
                let as_used = SavedLesson { setup, ..saved };
                save.write(&as_used.key, as_used.to_json());
                self.typed_over = Some(as_used.key);
            }
            (Some(undone), None) => save.set(&undone.key, None),
            (None, _) => {}
        }
        self.reload_others(save);
    }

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
