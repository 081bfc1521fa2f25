//! Taking a file's records into the save: all of them, or none.

use std::fmt;

use super::SaveFile;
use crate::{
    contents::Merged,
    frame::{Confirmation, Frame, Notice, settings, settings::Settings},
    games,
    i18n::{list, msgid, phrase, sentences, tr},
    input::Message,
    lesson,
    storage::{Save, StorageError, list_parts},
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

/// Adds whatever the file has and the save lacks.
pub(super) fn add(save: &mut Save, file: &SaveFile) -> Report {
    let (games, lessons) = (games::records::Import::new(save), lesson::records::Import::new(save));
    let (mut merged, before) = (Merged::default(), Settings::load(save));
    for (key, text) in file.records.iter().filter(|(key, _)| key != settings::LANGUAGE) {
        let is_taken = games
            .record(save, key, text, &mut merged)
            .or_else(|| lessons.record(save, key, text, &mut merged));
        let ours = save.get(key);
        merged.kept.settings |=
            settings::KEYS.contains(&&**key) && ours.as_ref().is_some_and(|ours| ours != text);
        if is_taken.unwrap_or(ours.is_none()) {
            save.set(key, Some(text.clone()));
        }
    }
    merged.added.settings |= Settings::load(save) != before;
    Report { merged: Some(merged), damaged: file.damaged.clone() }
}

/// Replaces every record with the file's.
pub(super) fn replace(save: &mut Save, file: &SaveFile) -> Report {
    save.record_keys().iter().for_each(|key| save.set(key, None));
    file.records.iter().for_each(|(key, text)| save.set(key, Some(text.clone())));
    Report { merged: None, damaged: file.damaged.clone() }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Merged { kept, left_out, .. }, damaged) =
            (self.merged.clone().unwrap_or_default(), &self.damaged);
        let outcome = match self.merged.as_ref().map(|merged| merged.added) {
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
            (!damaged.is_empty())
                .then(|| phrase!("Left out as damaged: {parts}.", parts = list_parts(damaged))),
        ];
        f.write_str(&sentences([outcome].into_iter().chain(remarks.into_iter().flatten())))
    }
}
