//! A quiz that a teacher has given. Only a device that has this record shows the quiz's table.
//!
//! A pupil's link holds the quiz's id, and the table's link holds the key from which that is made.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Mode, PATH, SavedLesson, Setup,
    setup::{read_id, written_id},
};
use crate::{
    i18n::{msgid, plural},
    input::{Limit, Message, label},
    json,
    json::{Object, Value},
    link::{Address, Query},
    random::{Seed, hash},
    storage::{Save, as_id},
};

/// The prefix of each one's key in storage.
pub(super) const QUIZ_KEY: &str = "lesson:quiz:";
const LONGEST_LABEL: usize = 40;
const GIVEN: Limit = Limit::new(msgid!("The date"), 0, 1 << 42);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenQuiz {
    table_key: u64,
    /// One of the ids of its lesson.
    pub(super) lesson: u64,
    /// Of the pupils' link.
    pub setup: Setup,
    pub seed: Seed,
    pub time: u64,
    /// The teacher's date at that time.
    day: u64,
    /// Such as the name of a class.
    pub label: String,
    /// When that was last changed.
    labelled: u64,
}

#[derive(Serialize, Deserialize)]
struct QuizRecord {
    key: u64,
    lesson: u64,
    link: Object,
    seed: String,
    time: u64,
    day: u64,
    label: String,
    labelled: u64,
}

fn quiz_id(table_key: u64) -> u64 {
    as_id(hash(&format!("quiz {table_key}")))
}

fn key(id: u64) -> String {
    format!("{QUIZ_KEY}{id:x}")
}

fn read_label(text: &str) -> Result<String, Message> {
    label(text, LONGEST_LABEL).ok_or_else(|| {
        Message::with(|| {
            plural!(
                "A name can have at most {count} character.",
                "A name can have at most {count} characters.",
                LONGEST_LABEL
            )
        })
    })
}

impl GivenQuiz {
    /// It is not stored until it is given.
    pub(super) fn new(lesson: u64, setup: &Setup, seed: &Seed, save: &mut Save) -> Self {
        Self::with_key(save.new_id(), lesson, setup, seed, save)
    }

    fn with_key(table_key: u64, lesson: u64, setup: &Setup, seed: &Seed, save: &mut Save) -> Self {
        let setup = Setup { quiz: Some(quiz_id(table_key)), ..setup.as_quiz() };
        let (seed, time, day) = (seed.clone(), save.now(), save.today());
        Self { table_key, lesson, setup, seed, time, day, label: String::new(), labelled: 0 }
    }

    /// The latest that was given today with the lesson's present cards and options.
    pub(super) fn of_today(lesson: &SavedLesson, save: &mut Save) -> Option<Self> {
        let today = save.today();
        let is_it = |it: &Self| {
            it.is_of(lesson) && it.day == today && it.setup.asks_the_same(&lesson.setup)
        };
        let quiz = Self::all(save).into_iter().find(is_it)?;
        // A title that has been corrected since does not make another quiz.
        Some(Self { setup: Setup { quiz: quiz.setup.quiz, ..lesson.setup.as_quiz() }, ..quiz })
    }

    pub(super) fn is_of(&self, lesson: &SavedLesson) -> bool {
        lesson.ids().any(|id| id == self.lesson)
    }

    pub fn id(&self) -> u64 {
        quiz_id(self.table_key)
    }

    pub(super) fn key(&self) -> String {
        key(self.id())
    }

    pub(super) fn read(value: &Value) -> Option<Self> {
        let QuizRecord { key, lesson, link, seed, time, day, label, labelled } = json::read(value)?;
        let setup = Setup::stored(&link).filter(|setup| setup.quiz == Some(quiz_id(key)))?;
        let (seed, label) = (Seed::new(&seed).ok()?, read_label(&label).ok()?);
        Some(Self { table_key: key, lesson, setup, seed, time, day, label, labelled })
    }

    pub(super) fn load(save: &mut Save, id: u64) -> Option<Self> {
        save.load(&key(id), Self::read)
    }

    /// The newest first.
    pub(super) fn all(save: &mut Save) -> Vec<Self> {
        let mut all: Vec<_> =
            save.keys(QUIZ_KEY).iter().filter_map(|key| save.load(key, Self::read)).collect();
        all.sort_by_cached_key(|quiz| Reverse(quiz.time));
        all
    }

    pub(super) fn is_stored(&self, save: &Save) -> bool {
        save.get(&self.key()).is_some()
    }

    /// Unless a copy is stored that was labelled as late. Returns whether it has stored it.
    pub(super) fn store(&self, save: &mut Save) -> bool {
        let order = |quiz: &Self| (quiz.labelled, quiz.label.clone());
        let is_news = Self::load(save, self.id()).is_none_or(|stored| order(&stored) < order(self));
        if is_news {
            let Self { table_key, lesson, time, day, label, labelled, .. } = self.clone();
            let (link, seed) = (self.setup.params().into_json(), self.seed.as_str().into());
            save.write(
                &self.key(),
                QuizRecord { key: table_key, lesson, link, seed, time, day, label, labelled },
            );
            save.insist();
        }
        is_news
    }

    pub(super) fn relabel(&mut self, text: &str, save: &mut Save) -> Result<(), Message> {
        (self.label, self.labelled) = (read_label(text)?, save.now().max(self.labelled + 1));
        Ok(())
    }

    pub fn address(&self) -> Address {
        self.setup.address(&self.seed)
    }

    /// It holds the whole quiz, so it opens the table on any device.
    pub fn table_address(&self) -> Address {
        let mut params = self.setup.in_mode(Mode::Results).params();
        params.maybe("class", Some(&self.label).filter(|label| !label.is_empty()));
        params.put("given", &self.time);
        params.put("table", &written_id(self.table_key));
        Address::new(PATH, Some(&self.seed).filter(|seed| **seed != super::default_seed()), params)
    }

    /// From a table's link, which does not say whose lesson it is.
    pub(super) fn linked(
        query: &Query,
        setup: &Setup,
        seed: &Seed,
        save: &mut Save,
    ) -> Result<Option<Self>, Message> {
        let Some(table_key) = read_id(query, "table")? else { return Ok(None) };
        let quiz = Self::with_key(table_key, 0, setup, seed, save);
        let time = query.number("given", &GIVEN)?.map_or(quiz.time, |time| time as u64);
        let label = query.read("class", read_label)?.unwrap_or_default();
        Ok(Some(Self { time, day: 0, label, ..quiz }))
    }
}
