//! The teacher's lessons. Each is a record of its own, which edits change in place.

use std::{cmp::Reverse, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Deck, Mode, Setup, StoredResult};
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
    /// The lesson as it was last shared, presented or printed.
    used: Option<Setup>,
    /// The other cards that it has had while in use, oldest first. Each may have results.
    earlier_cards: Vec<Deck>,
    /// The time of its last edit or use.
    pub edited: u64,
    version: Version,
}

#[derive(Serialize, Deserialize)]
struct LessonRecord {
    seed: String,
    setup: Object,
    used: Option<Object>,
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
    /// The cards that it was opened with, if they have results.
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

    fn load(save: &mut Save, key: &str) -> Option<Self> {
        save.load(key, |value| Self::read(key, value))
    }

    pub(crate) fn new(setup: Setup, seed: Seed, id: u64) -> Self {
        let (key, version) = (new_key(id), Version::default());
        Self { key, setup, seed, used: None, earlier_cards: Vec::new(), edited: 0, version }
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

    pub(crate) fn read(key: &str, value: &Value) -> Option<Self> {
        let LessonRecord { seed, setup, used, earlier, edited, version } = json::read(value)?;
        let used = match used {
            Some(params) => Some(read_setup(&params)?),
            None => None,
        };
        let (setup, seed) = (read_setup(&setup)?, Seed::new(&seed).ok()?);
        let earlier_cards =
            earlier.iter().map(|params| Some(read_setup(params)?.deck)).collect::<Option<_>>()?;
        Some(Self { key: key.into(), setup, seed, used, earlier_cards, edited, version })
    }

    pub(crate) fn to_json(&self) -> Value {
        json::to_value(LessonRecord {
            seed: self.seed.as_str().into(),
            setup: self.setup.params().into_json(),
            used: self.used.as_ref().map(|used| used.params().into_json()),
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
        let quizzed = (!StoredResult::on_deck(save, &setup.deck).is_empty()).then_some(setup.deck);
        let mut open = Self { saved, quizzed, ..Self::default() };
        open.list_others(&records, save);
        open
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

    /// Stores an edit. With `is_used`, the lesson is being shared, presented or printed.
    pub(super) fn store(&mut self, save: &mut Save, setup: &Setup, seed: &Seed, is_used: bool) {
        let setup = setup.in_mode(Mode::Edit);
        self.separate_from_used(save, &setup);
        if setup.deck.is_blank() {
            if let Some(emptied) = self.saved.take() {
                save.set(&emptied.key, None);
            }
            return;
        }
        let mut lesson = match self.saved.take() {
            Some(saved) => saved,
            None if SavedLesson::count(save) < MOST_LESSONS => {
                SavedLesson::new(setup.clone(), seed.clone(), save.new_id())
            }
            None => return save.report(StorageError::Limit(Message::with(too_many))),
        };
        let last_used = lesson.used.clone().map(|used| used.deck);
        // A change of looks or options is part of the same use.
        if is_used || last_used.as_ref().is_some_and(|deck| deck.has_same_text(&setup.deck)) {
            lesson.used = Some(setup.clone());
        }
        self.quizzed.take().iter().chain(&last_used).for_each(|deck| lesson.remember(deck));
        self.saved = Some(lesson.store(setup, save));
    }

    /// A lesson that was used and is now typed over stays as it was used, and the editor goes on in
    /// a new one. Undoing that edit leads back to it.
    fn separate_from_used(&mut self, save: &mut Save, setup: &Setup) {
        let earlier = self.typed_over.as_ref().and_then(|it| SavedLesson::load(save, &it.key));
        let returned_to = earlier.filter(|earlier| earlier.setup == *setup);
        let used = self.saved.as_ref().and_then(|saved| saved.used.clone());
        let replaced = used.filter(|used| !setup.deck.keeps_most_of(&used.deck));
        if replaced.is_none() && returned_to.is_none() {
            return;
        }
        self.typed_over = None;
        match (std::mem::replace(&mut self.saved, returned_to), replaced) {
            (Some(saved), Some(as_used)) => self.typed_over = Some(saved.store(as_used, save)),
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
}
