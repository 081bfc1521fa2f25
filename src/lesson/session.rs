//! A lesson in use. A presentation is stored; in the other modes, the link holds it all.

use super::{Lesson, Mode, PATH, Setup};
use crate::{
    json::Value,
    random::Seed,
    session::{Record, Session, Sessions},
    storage::Save,
};

pub const SESSIONS: Sessions = Sessions(PATH);

#[derive(Clone)]
pub(crate) struct LessonSession {
    pub(crate) session: Session,
    pub(crate) lesson: Lesson,
}

impl LessonSession {
    pub(crate) fn read(key: &str, value: &Value) -> Option<Self> {
        let (session, record) = Session::read(key, value)?;
        Some(Self {
            session,
            lesson: Lesson::restore(&Setup::stored(&record.setup)?, &record.state)?,
        })
    }

    pub(super) fn load(save: &mut Save, key: &str) -> Option<Self> {
        let mut loaded = save.load(key, |value| Self::read(key, value))?;
        loaded.session.mark_read(save);
        Some(loaded)
    }

    /// Those that hold a place, the latest first.
    pub(super) fn with_work(save: &mut Save) -> Vec<Self> {
        let records = SESSIONS.records(save).into_iter().filter(|(_, record)| !record.disposable);
        records
            .filter_map(|(key, _)| Self::load(save, &key))
            .filter(|it| it.lesson.holds_work())
            .collect()
    }

    /// As it was left, or else at its start.
    pub(super) fn open(save: &mut Save, setup: &Setup, seed: &Seed) -> Self {
        let session = SESSIONS.create(seed, Some(setup.params()));
        let new = Self { session, lesson: Lesson::start(setup) };
        if !new.is_kept() {
            return new;
        }
        let mut open = Self::load(save, &new.session.key).unwrap_or(new);
        if !open.session.is_stored() {
            open.store(save);
        }
        open
    }

    pub(super) fn is_kept(&self) -> bool {
        self.lesson.setup.mode == Mode::Present
    }

    pub(crate) fn record(&self) -> Record {
        let (setup, state) = (self.lesson.setup.params().into_json(), self.lesson.save());
        self.session.record(Record {
            setup,
            state,
            disposable: !self.lesson.holds_work(),
            ..Record::default()
        })
    }

    pub(super) fn store(&mut self, save: &mut Save) {
        if self.is_kept() {
            self.session.store(save, self.record());
        }
    }

    /// Takes over another tab's move, and returns whether there was one.
    pub(super) fn catch_up(&mut self, save: &mut Save) -> bool {
        if !self.is_kept() || !self.session.is_outdated(save) {
            return false;
        }
        self.session.mark_read(save);
        // What is never stored, such as a flash in progress, stays while the rest is the same.
        let stored =
            Self::load(save, &self.session.key).filter(|it| it.lesson.save() != self.lesson.save());
        stored.map(|stored| *self = stored).is_some()
    }
}
