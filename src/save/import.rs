//! Taking a file's records into the save: all of them, or none.

use std::fmt;

use super::{SaveFile, lists::result_count};
use crate::{
    contents::Merged,
    frame::{Confirmation, Frame, Notice, settings, settings::Settings},
    games,
    i18n::{list, msgid, phrase, sentences, tr},
    input::Message,
    lesson,
    storage::{Save, StorageError, list_parts},
    version::{Arrival, Versions},
};

/// What an import did. It displays as a few sentences.
pub(super) struct Report {
    /// `None` if the file replaced everything.
    merged: Option<Merged>,
    damaged: Vec<Message>,
}

pub(super) fn question() -> Confirmation {
    let warning = msgid!(
        "Its lessons, players, results and games are added to yours. Nothing here is removed."
    );
    // Translators: a verb: read a save from a file.
    let yes = msgid!("Import");
    Confirmation {
        is_harmless: true,
        ..Confirmation::new(msgid!("Import this save?"), warning, yes)
    }
}

/// Makes the change at once or not at all, and says which.
pub(super) fn run(frame: &mut Frame, change: &dyn Fn(&mut Save) -> Report) {
    let note = match frame.save.transaction(change) {
        Ok(report) => {
            frame.save.has_work = true;
            frame.notices.retain(|notice| *notice != Notice::Storage(StorageError::Full));
            Message::new(report)
        }
        Err(StorageError::Full) => {
            frame.save.report(StorageError::Full);
            Message::fixed(msgid!(
                "Storage is full, so nothing was stored. Your earlier save is whole."
            ))
        }
        Err(StorageError::Newer) => Message::fixed(msgid!(
            "The save here is from a newer Hunch, so nothing was stored. Please update: go online and reload."
        )),
        Err(StorageError::Sandboxed) => Message::fixed(msgid!(
            "The page around Hunch denies it storage, so nothing was stored."
        )),
        Err(_) => Message::fixed(msgid!("This browser blocks storage, so nothing was stored.")),
    };
    frame.show_note(note);
}

/// Each part merges its own records. Of the rest, this device takes only those that it lacks.
pub(super) fn add(save: &mut Save, file: &SaveFile) -> Report {
    let (mut records, mut merged) = (file.records.clone(), Merged::default());
    let (mut versions, before) = (Versions::load(save), Settings::load(save));
    games::import(save, &mut records, &mut versions, &mut merged);
    lesson::import(save, &mut records, &mut versions, &mut merged);
    for (key, text) in records {
        if key != settings::LANGUAGE && save.get(&key).is_none() {
            save.set(&key, Some(text));
        }
    }
    merged.has_added_settings |= Settings::load(save) != before;
    Report { merged: Some(merged), damaged: file.damaged.clone() }
}

/// Replaces every record with the file's.
pub(super) fn replace(save: &mut Save, file: &SaveFile) -> Report {
    save.record_keys().iter().for_each(|key| save.set(key, None));
    file.records.iter().for_each(|(key, text)| save.set(key, Some(text.clone())));
    Report { merged: None, damaged: file.damaged.clone() }
}

impl Merged {
    /// A sentence for each kind of change that there was.
    fn changes(&self) -> Vec<String> {
        let named = |arrival| {
            let names: Vec<_> =
                self.things.iter().filter(|it| it.0 == arrival).map(|it| it.1.clone()).collect();
            (!names.is_empty()).then(|| list_parts(&names))
        };
        let added = [
            named(Arrival::Added),
            (self.added_results > 0).then(|| result_count(self.added_results)),
            self.has_added_statistics.then(|| tr("statistics").into()),
            self.has_added_settings.then(|| tr(settings::NAME).into()),
        ];
        let added = Some(list(added.into_iter().flatten())).filter(|added| !added.is_empty());
        let changes = [
            added.map(|things| phrase!("Added: {things}.", things)),
            named(Arrival::Updated).map(|things| phrase!("Updated: {things}.", things)),
            named(Arrival::KeptBoth).map(|things| phrase!("Kept both: {things}.", things)),
        ];
        changes.into_iter().flatten().collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut said = self.merged.as_ref().map(Merged::changes).unwrap_or_default();
        let is_unchanged = self.merged.is_some() && said.is_empty();
        said.insert(
            0,
            if is_unchanged {
                tr("There was nothing to add.")
            } else {
                tr("The save was imported.")
            }
            .into(),
        );
        let Merged { has_compared_totals, left_out, .. } = self.merged.clone().unwrap_or_default();
        if has_compared_totals {
            said.push(tr("Statistics from an older Hunch may count the same games twice, so the larger of each was kept.").into());
        }
        if !left_out.is_empty() {
            said.push(phrase!(
                "Left out, because twelve players is the limit: {names}.",
                names = list(left_out)
            ));
        }
        if !self.damaged.is_empty() {
            said.push(phrase!("Left out as damaged: {parts}.", parts = list_parts(&self.damaged)));
        }
        f.write_str(&sentences(said))
    }
}
