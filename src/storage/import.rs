//! Taking a file's records into the save: all of them, or none.

use std::fmt;

use super::{
    Contents, DamagedPart, Save, SaveFile, SavedLesson, StorageError, StoredGame, buffer::Access,
    format::RecordKind, results::read_results, seen::SeenDeals, statistics::StoredStatistics,
};
use crate::{
    activities::{ActivityKind, Statistics},
    games::family::{Joining, Roster},
    i18n::{list, phrase, sentences, tr},
    input::Choice,
    json::{
        Value, {self},
    },
    lesson::{Addition, ClassResults},
    settings::Setting,
};

/// What an import did. It displays as a few sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// `None` if the file replaced everything.
    added: Option<Contents>,
    /// What the file has a different version of.
    kept: Contents,
    /// The players for whom there was no token.
    left_out: Vec<String>,
    damaged: Vec<DamagedPart>,
}

/// One file being added to a store.
struct Merge<'a> {
    save: &'a mut Save,
    /// These two are as they were before the first record was added.
    lessons: Vec<SavedLesson>,
    with_statistics: Vec<ActivityKind>,
    added: Contents,
    kept: Contents,
    left_out: Vec<String>,
}

impl Save {
    /// Adds whatever the file has and this save lacks.
    pub fn add(&mut self, file: &SaveFile) -> Result<ImportReport, StorageError> {
        self.change_at_once(|save| {
            let mut merge = Merge {
                lessons: save.lessons(),
                with_statistics: ActivityKind::all()
                    .filter(|&it| save.has_statistics(it))
                    .collect(),
                save,
                added: Contents::default(),
                kept: Contents::default(),
                left_out: Vec::new(),
            };
            file.records.iter().for_each(|(key, text)| merge.record(key, text));
            let Merge { added, kept, left_out, .. } = merge;
            ImportReport { added: Some(added), kept, left_out, damaged: file.damaged.clone() }
        })
    }

    /// Replaces every record with the file's.
    pub fn replace(&mut self, file: &SaveFile) -> Result<ImportReport, StorageError> {
        self.change_at_once(|save| {
            save.record_keys().iter().for_each(|key| save.buffer.set(key, None));
            file.records.iter().for_each(|(key, text)| save.buffer.set(key, Some(text.clone())));
            ImportReport { damaged: file.damaged.clone(), ..ImportReport::default() }
        })
    }

    /// Commits a change, or else leaves both storage and this store as they were.
    fn change_at_once(
        &mut self,
        change: impl FnOnce(&mut Self) -> ImportReport,
    ) -> Result<ImportReport, StorageError> {
        if let Access::Denied(error) = &self.buffer.access {
            return Err(error.clone());
        }
        let mut changed = self.clone();
        let report = change(&mut changed);
        changed.commit().unwrap_or(Ok(()))?;
        *self = changed;
        self.has_work = true;
        self.reload_settings();
        Ok(report)
    }
}

impl Merge<'_> {
    fn record(&mut self, key: &str, text: &str) {
        let value = &json::parse(text).unwrap_or_default();
        let is_taken = match RecordKind::of(key) {
            RecordKind::Setting(setting) => setting.with_value(value).map(|it| self.setting(it)),
            RecordKind::Lesson => SavedLesson::read(key, value).map(|lesson| self.lesson(&lesson)),
            RecordKind::OwnGame(kind) | RecordKind::LinkedGame(kind) => {
                StoredGame::read(kind, key, value).map(|game| self.game(game))
            }
            RecordKind::Statistics(kind) => {
                StoredStatistics::read(kind, value).map(|it| self.statistics(kind, &it.statistics))
            }
            RecordKind::Seen => json::read(value).map(|seen| self.seen(key, seen)),
            RecordKind::ClassResults => read_results(value).map(|it| self.class_results(key, it)),
            RecordKind::Attempts | RecordKind::Other => Some(self.save.buffer.get(key).is_none()),
        };
        if is_taken == Some(true) {
            self.save.buffer.set(key, Some(text.into()));
        }
    }

    // Each of these returns whether the file's record is to be stored as it is.

    fn setting(&mut self, theirs: Setting) -> bool {
        let key = theirs.key();
        let ours = self.save.load(key, |value: &Value| theirs.with_value(value));
        match (&theirs, ours) {
            (Setting::Language(_), _) => false,
            (Setting::Roster(theirs), Some(Setting::Roster(ours))) => self.players(ours, theirs),
            (Setting::Roster(theirs), _) => {
                self.added.players = theirs.players().len();
                true
            }
            (_, Some(ours)) if ours == theirs || theirs.is_blank() => false,
            (_, Some(ours)) if !ours.is_blank() => {
                self.kept.settings = true;
                false
            }
            _ => {
                self.added.settings |= !Setting::defaults().contains(&theirs);
                true
            }
        }
    }

    fn players(&mut self, mut ours: Roster, theirs: &Roster) -> bool {
        let joinings = ours.merge(theirs);
        for (player, joining) in joinings {
            match joining {
                Joining::Added => self.added.players += 1,
                Joining::Differs => self.kept.players += 1,
                Joining::NoToken => self.left_out.push(player.display_name().into()),
                Joining::Same => {}
            }
        }
        if self.added.players > 0 {
            self.save.set(Setting::Roster(ours));
        }
        false
    }

    fn lesson(&mut self, theirs: &SavedLesson) -> bool {
        if self.lessons.iter().any(|ours| ours.is(&theirs.setup, &theirs.seed)) {
            return false;
        }
        let is_new = self.save.buffer.get(&theirs.key).is_none();
        *if is_new { &mut self.added.lessons } else { &mut self.kept.lessons } += 1;
        is_new
    }

    fn class_results(&mut self, key: &str, theirs: ClassResults) -> bool {
        let mut ours =
            self.save.load(key, read_results).unwrap_or_else(|| ClassResults::new(&theirs.deck));
        let additions = ours.add(theirs.results);
        self.added.class_results += additions.iter().filter(|&&it| it == Addition::Added).count();
        self.save.put_results(key, ours);
        false
    }

    fn game(&mut self, mut theirs: StoredGame) -> bool {
        let kind = theirs.kind();
        if let Some(ours) = self.save.load_game(kind, &theirs.key) {
            if ours.holds_work() || !theirs.holds_work() {
                if ours.differs_from(&theirs) {
                    self.kept.count(&theirs);
                }
                return false;
            }
            if !ours.log.latest.is_empty() {
                self.save.save_all_results(kind);
            }
        }
        self.added.count(&theirs);
        if !self.with_statistics.contains(&kind) {
            return true;
        }
        // Its results belong to the file's statistics, which are not taken.
        theirs.log.latest.clear();
        self.save.put(&theirs.key, &theirs.to_json());
        false
    }

    fn statistics(&mut self, kind: ActivityKind, theirs: &Statistics) -> bool {
        let has_any = Some(theirs) != Statistics::empty(kind).as_ref();
        if self.with_statistics.contains(&kind) {
            self.kept.statistics |= has_any && self.save.statistics(kind).as_ref() != Some(theirs);
            return false;
        }
        self.added.statistics |= has_any;
        true
    }

    fn seen(&mut self, key: &str, theirs: SeenDeals) -> bool {
        let mut ours: SeenDeals = self.save.load(key, json::read).unwrap_or_default();
        ours.merge(theirs);
        self.save.put(key, &json::to_value(ours));
        false
    }
}

impl fmt::Display for ImportReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { added, kept, left_out, damaged } = self;
        let outcome = match added {
            None => tr("The save was imported.").into(),
            Some(added) if added.is_empty() => tr("There was nothing to add.").into(),
            Some(added) => {
                phrase!("The save was imported. Added: {things}.", things = added.to_string())
            }
        };
        let remarks = [
            (!kept.is_empty()).then(|| {
                phrase!(
                    "Here already, and kept as on this device: {things}.",
                    things = kept.to_string()
                )
            }),
            (!left_out.is_empty()).then(|| {
                phrase!(
                    "Left out, because twelve players is the limit: {names}.",
                    names = list(left_out.iter().map(String::as_str))
                )
            }),
            (!damaged.is_empty()).then(|| {
                phrase!("Left out as damaged: {parts}.", parts = DamagedPart::list(damaged))
            }),
        ];
        f.write_str(&sentences([outcome].into_iter().chain(remarks.into_iter().flatten())))
    }
}
