//! The save as a whole: writing, checking, listing, export, import and erase.

use std::rc::Rc;

use super::{Focus, Model, Route, Status};
use crate::{
    activities::{ActivityKind, Statistics},
    games::climb::Record,
    input::{Choice, Message},
    lesson::ClassResults,
    storage::{ImportReport, Save, SaveFile, SavedGame, SavedLesson, StorageError},
};

/// Replaying this many games takes about one frame on a slow phone.
const RECORDS_CHECKED_AT_ONCE: usize = 5;

/// What a page shows of the save, besides its game. It is read again after each message.
#[derive(Clone, Default, PartialEq)]
pub enum PageData {
    #[default]
    None,
    Home {
        /// The activities whose own game is under way.
        under_way: Vec<ActivityKind>,
        has_linked_work: bool,
    },
    /// Until the climb begins.
    Climb(Record),
    /// One for each set of cards that has results.
    ClassResults(Rc<Vec<ClassResults>>),
    Statistics(Rc<Vec<Statistics>>),
    Settings {
        /// The text of whatever was too new or too damaged to read.
        unreadable: Option<Rc<str>>,
    },
    Teachers {
        has_lessons: bool,
    },
    Saved(Rc<Vec<SavedGame>>, Rc<Vec<SavedLesson>>),
}

impl Model {
    pub(super) fn load_page_data(&mut self) {
        self.page = match self.route() {
            Some(Route::Home) => PageData::Home {
                under_way: ActivityKind::all()
                    .filter(|&kind| self.save.is_under_way(kind))
                    .collect(),
                has_linked_work: self.save.has_linked_work(),
            },
            Some(Route::Statistics) => {
                let all = ActivityKind::all().filter_map(|kind| self.save.statistics(kind));
                PageData::Statistics(Rc::new(all.collect()))
            }
            Some(Route::Settings) => {
                self.check_records(usize::MAX);
                PageData::Settings { unreadable: self.save.unreadable().map(Rc::from) }
            }
            Some(Route::Teachers) => {
                PageData::Teachers { has_lessons: self.save.lesson_count() > 0 }
            }
            Some(Route::Saved) => {
                PageData::Saved(self.save.saved_games().into(), self.save.lessons().into())
            }
            Some(route) if route.activity() == Some(ActivityKind::Climb) => {
                self.climb_record().map(PageData::Climb).unwrap_or_default()
            }
            _ => self.quizzes().map_or(PageData::None, |(mut quizzes, _)| {
                quizzes.retain(|class| !class.results.is_empty());
                PageData::ClassResults(quizzes.into())
            }),
        };
    }

    pub(super) fn check_some_records(&mut self) {
        self.check_records(RECORDS_CHECKED_AT_ONCE);
    }

    fn check_records(&mut self, most: usize) {
        let (keys, checked) =
            self.stored_keys.get_or_insert_with(|| (self.save.record_keys().into(), 0));
        let next = &keys[*checked..][..most.min(keys.len() - *checked)];
        self.save.check(next);
        *checked += next.len();
    }

    /// An export must hold no damaged record, or it could not be imported.
    pub(super) fn export(&mut self) {
        self.save.check(&self.save.record_keys());
        self.export = Some(self.save.export().into());
    }

    pub(super) fn import(
        &mut self,
        file: &SaveFile,
        take: fn(&mut Save, &SaveFile) -> Result<ImportReport, StorageError>,
    ) {
        let note = match take(&mut self.save, file) {
            Ok(report) => {
                self.track_fullness(Ok(()));
                Message::new(report)
            }
            Err(error) => {
                if error.needs_room() {
                    self.notify(error.clone());
                }
                Message::new(Status::NotImported(error))
            }
        };
        self.show_note(note);
    }

    pub(super) fn erase(&mut self) {
        self.save.erase();
        self.notices.clear();
        self.show_note(Message::new(Status::Erased));
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.save.remove(key);
        self.notices.retain(|notice| *notice == StorageError::Full || !notice.needs_room());
        if self.lesson.is_some() {
            self.new_lesson();
            self.show_new_screen();
        }
        self.unconfirmed = None;
        self.announce(Status::Removed.to_string());
        self.move_focus(Focus::NextMove);
    }

    /// When storage first turns out to be full, it drops what no one would miss and tries again.
    pub(super) fn commit(&mut self) {
        let Some(mut written) = self.save.commit() else { return };
        // An older format opens whole or not at all.
        if written.is_err() && !self.is_storage_full && !self.save.is_migrating() {
            let mut tidied = self.save.clone();
            tidied.drop_all_disposable(self.game.as_ref());
            if tidied.commit() == Some(Ok(())) {
                (self.save, written) = (tidied, Ok(()));
            }
        }
        self.track_fullness(written);
    }

    /// Tells once that storage is full, and takes that back when a write succeeds.
    fn track_fullness(&mut self, written: Result<(), StorageError>) {
        let was_full = std::mem::replace(&mut self.is_storage_full, written.is_err());
        match written {
            Ok(()) => self.notices.retain(|notice| *notice != StorageError::Full),
            Err(error) if !was_full => self.notify(error),
            Err(_) => {}
        }
    }
}
