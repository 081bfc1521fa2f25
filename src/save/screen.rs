//! The pages that show what is stored, and what a person can do to it there.

use std::rc::Rc;

use super::{SaveFile, SavedLists, check_all, export, import};
use crate::{
    frame::{Confirmation, Frame, Notice, Page, Stop},
    games,
    games::{GameKind, Statistics, Totals},
    i18n::{msgid, phrase},
    input::{Choice, Message},
    lesson,
    storage::Save,
};

#[derive(Clone)]
pub enum Screen {
    Statistics(Rc<Vec<Statistics>>, Rc<games::Settings>),
    Settings {
        /// The text of whatever was too new or too damaged to read.
        unreadable: Option<Rc<str>>,
        /// What the open confirmation offers besides yes and no, with its label in English.
        alternative: Option<(&'static str, Msg)>,
    },
    Saved(Rc<SavedLists>),
}

#[derive(Clone)]
pub enum Msg {
    /// Merge this file into the save.
    Import(Rc<SaveFile>),
    /// Replace the whole save with this file.
    Replace(Rc<SaveFile>),
    Export,
    Erase,
    /// Remove the entry with this key, which has this name.
    Remove(String, Message),
}

impl Screen {
    pub fn statistics(save: &mut Save) -> Self {
        let all = GameKind::all().map(|kind| Totals::Of(kind).load(save).0).collect();
        Self::Statistics(Rc::new(all), games::Settings::load(save).into())
    }

    pub fn settings(save: &mut Save) -> Self {
        check_all(save);
        Self::Settings { unreadable: save.unreadable().map(Rc::from), alternative: None }
    }

    pub fn saved(save: &mut Save) -> Self {
        Self::Saved(SavedLists::load(save).into())
    }

    pub fn update(&mut self, msg: Msg, frame: &mut Frame) -> Result<(), Stop> {
        match msg {
            Msg::Export => export(frame),
            Msg::Import(file) => {
                self.offer(msgid!("Replace everything"), Msg::Replace(file.clone()));
                frame.confirm(import::question())?;
                import::run(frame, &|save| import::add(save, &file));
            }
            Msg::Replace(file) => {
                self.confirm_erasing(
                    msgid!("Replace everything?"),
                    msgid!("Replace everything"),
                    frame,
                )?;
                import::run(frame, &|save| import::replace(save, &file));
            }
            Msg::Erase => {
                self.confirm_erasing(msgid!("Erase everything?"), msgid!("Erase"), frame)?;
                frame.save.erase();
                frame.notices.retain(|notice| !matches!(notice, Notice::Storage(_)));
                frame.show_note(Message::fixed(msgid!(
                    "Everything that Hunch kept in this browser was erased."
                )));
            }
            Msg::Remove(key, name) => {
                let details = lesson::records::also_removed(&mut frame.save, &key);
                frame.confirm(Confirmation { details, ..Confirmation::removal(name) })?;
                lesson::records::remove(&mut frame.save, &key);
                games::records::remove(&mut frame.save, &key);
                frame.after_removal();
            }
        }
        frame.reload_settings();
        self.reload(frame);
        Ok(())
    }

    fn offer(&mut self, label: &'static str, msg: Msg) {
        if let Self::Settings { alternative, .. } = self {
            *alternative = Some((label, msg));
        }
    }

    fn confirm_erasing(
        &mut self,
        question: &'static str,
        yes: &'static str,
        frame: &mut Frame,
    ) -> Result<(), Stop> {
        self.offer(msgid!("Export first"), Msg::Export);
        let warning = msgid!("Everything that Hunch keeps in this browser will be gone for good.");
        let to_be_erased = SavedLists::load(&mut frame.save);
        let details = (!to_be_erased.is_empty()).then(|| {
            Message::with(move || phrase!("That is: {things}.", things = to_be_erased.to_string()))
        });
        frame.confirm(Confirmation { details, ..Confirmation::new(question, warning, yes) })
    }
}

impl Page for Screen {
    fn reload(&mut self, Frame { save, .. }: &mut Frame) {
        match self {
            Self::Statistics(..) => *self = Self::statistics(save),
            Self::Settings { unreadable, .. } => *unreadable = save.unreadable().map(Rc::from),
            Self::Saved(_) => *self = Self::saved(save),
        }
    }
}
