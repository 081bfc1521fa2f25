//! What every page shares: the address, the language, dialogs, notices, the live region and the focus.
//!
//! A [`Model`] is the [`Frame`] with one page in it. The page handles its own messages, and uses the
//! frame to reach the save and the person.

mod confirmation;
mod language;
mod model;
mod msg;
mod notices;
mod page;
pub mod press;
pub mod settings;
mod share;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::settings::Settings;
pub use self::{
    confirmation::{Confirmation, Stop},
    language::LanguageInUse,
    model::Model,
    msg::{Dialog, FieldError, Input, Msg},
    notices::{Notice, Notices},
    page::{BrokenLink, Page, Router, Shown},
    share::{ShareChange, ShareOptions, ShareView},
};
use crate::{
    i18n::{Tag, phrase, sentences, tr},
    input::Message,
    link::{Address, without_language},
    random::Seed,
    sound::Sound,
    storage::{Save, Schema, Storage, StorageError, Unstored},
    timer::Timer,
};

/// It is cheap to clone.
#[derive(Clone)]
pub struct Frame {
    pub save: Save,
    pub settings: Rc<Settings>,
    /// A new seed comes with each message, for whatever needs one.
    pub fresh: Seed,
    pub address_bar: AddressBar,
    /// The page leads nowhere else.
    pub stands_alone: bool,
    /// The address's `lang`, which every address that the frame writes keeps.
    link_language: Option<Tag>,
    /// The language that is installed.
    pub language: Option<Tag>,
    /// Counts the screens shown. Nothing that is typed or timed on one carries over to the next.
    pub screen: u32,
    /// Counts the moves taken over from other tabs. What was typed before one is out of date.
    pub moves_elsewhere: u32,
    /// The page has sent the visitor to another.
    must_reopen: bool,
    pub timer: Option<Timer>,
    pub dialog: Option<Dialog>,
    /// Made when Share first opens on this screen.
    pub share: Option<ShareOptions>,
    /// The message that is being handled has been confirmed.
    is_confirmed: bool,
    /// Why the last move or form was refused, or how it went, with the name of any box that it is about.
    note: Option<(Message, Option<&'static str>)>,
    /// Why the text that is being typed in a dialog cannot be accepted.
    pub typing_error: Option<FieldError>,
    /// The live region's text.
    pub announcement: String,
    pub notices: Notices,
    pub focus: FocusRequest,
    /// What the last message sounds like. Any sound, even an empty one, cuts off the one before.
    pub sound: Option<Sound>,
    /// The name and text of a JSON file that the last message asked for.
    pub download: Option<(&'static str, Rc<str>)>,
}

/// What one build gives the other, when the address leads there.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Handover {
    unstored: Unstored,
    notices: Notices,
    screen: u32,
}

/// What the address bar should show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AddressBar {
    pub hash: String,
    /// It gets a history entry of its own, so that Back returns to the last one.
    pub is_new: bool,
}

/// The page moves the focus each time that this changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FocusRequest {
    pub count: u32,
    pub target: Option<Focus>,
    /// A timer or another tab made the move.
    pub is_unprompted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    NextMove,
    /// The note in a dialog, where the live region cannot be heard, or a page's report.
    Note,
    /// The box whose text was refused.
    RefusedBox,
}

impl Frame {
    fn new(storage: Rc<dyn Storage>, schema: Schema, handover: Handover) -> Self {
        let Handover { unstored, notices, screen } = handover;
        Self {
            save: Save::new(storage, schema, unstored),
            settings: Rc::default(),
            fresh: Seed::fresh(0),
            address_bar: AddressBar::default(),
            stands_alone: false,
            link_language: None,
            language: None,
            screen,
            moves_elsewhere: 0,
            must_reopen: false,
            timer: None,
            dialog: None,
            share: None,
            is_confirmed: false,
            note: None,
            typing_error: None,
            announcement: String::new(),
            notices,
            focus: FocusRequest::default(),
            sound: None,
            download: None,
        }
    }

    pub fn handover(&self) -> Handover {
        Handover {
            unstored: self.save.unstored(),
            notices: self.notices.clone(),
            screen: self.screen,
        }
    }

    /// With `is_new`, the page has moved there. Otherwise this corrects the address that it is at.
    pub fn show_address(&mut self, address: Address, is_new: bool) {
        let address = address.with_only(self.stands_alone);
        if address.to_string() != without_language(&self.address_bar.hash) {
            let hash = address.with_language(self.link_language.as_ref()).to_string();
            self.address_bar = AddressBar { hash, is_new };
        }
    }

    /// Opens the page at this address, as a link would, once the message has been handled.
    pub fn go_to(&mut self, address: Address) {
        self.show_address(address, true);
        self.must_reopen = true;
    }

    /// These two take what the live region is to say.
    pub fn show_new_screen(&mut self, description: String) {
        self.screen += 1;
        self.silence();
        self.close_dialog();
        self.share = None;
        self.after_move(description);
    }

    pub fn after_move(&mut self, description: String) {
        self.sound.get_or_insert_default();
        self.announce(description);
        self.move_focus(Focus::NextMove);
    }

    /// After a person has removed something from the save.
    pub fn after_removal(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::Storage(StorageError::Limit(_))));
        self.after_move(tr("It was removed.").into());
    }

    fn close_dialog(&mut self) {
        (self.dialog, self.note, self.typing_error) = (None, None, None);
    }

    pub fn show_note(&mut self, note: Message) {
        self.announce(note.to_string());
        self.note = Some((note, None));
    }

    pub fn clear_note(&mut self) {
        self.note = None;
    }

    fn refuse(&mut self, error: Message, field: Option<&'static str>) {
        self.announce(error.to_string());
        self.note = Some((error, field));
        if self.dialog.is_some() {
            self.move_focus(Focus::Note);
        }
    }

    /// Replaces any note. Screen readers skip a text that has not changed, so a repeat is marked as one.
    pub fn announce(&mut self, sentence: String) {
        let is_repeat = !sentence.is_empty() && sentence == self.announcement;
        self.announcement =
            if is_repeat { phrase!("Again: {sentence}", sentence) } else { sentence };
        self.note = None;
    }

    pub fn announce_if_new(&mut self, sentence: String) {
        (self.announcement, self.note) = (sentence, None);
    }

    fn also_announce(&mut self, sentence: String) {
        self.announcement =
            sentences([std::mem::take(&mut self.announcement), sentence]).trim().into();
    }

    /// Plays as much of a move's sound as the settings allow. Ticks replace the speech.
    pub fn play(&mut self, sound: &dyn Fn(&Self) -> Sound) {
        if self.settings.sound {
            let sound = match sound(self) {
                Sound { ticks, .. } if self.settings.ticks && !ticks.is_empty() => {
                    Sound { ticks, ..Sound::default() }
                }
                sound => Sound { ticks: Vec::new(), ..sound },
            };
            self.sound = Some(sound).filter(|sound| *sound != Sound::default());
        }
    }

    /// Cuts off whatever is still sounding.
    fn silence(&mut self) {
        self.sound = Some(Sound::default());
    }

    pub fn move_focus(&mut self, target: Focus) {
        self.focus = FocusRequest {
            count: self.focus.count + 1,
            target: Some(target),
            is_unprompted: false,
        };
    }

    pub fn note(&self) -> String {
        self.note.as_ref().map(|(note, _)| note.to_string()).unwrap_or_default()
    }

    /// The refusal for a form to show, with the name of its box if it is about one.
    pub fn form_error(&self) -> (String, Option<&'static str>) {
        match (&self.note, &self.typing_error) {
            (Some((note, field)), _) => (note.to_string(), *field),
            (None, Some(FieldError(field, cause))) => (cause.to_string(), Some(field)),
            (None, None) => Default::default(),
        }
    }
}
