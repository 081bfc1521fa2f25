//! The state of the whole page, and its one reducer. The rules are the activities', and the browser
//! effects are `src/ui`'s.

mod language;
mod msg;
mod play;
mod route;
mod share;

use std::rc::Rc;

use msg::Status;

use crate::{
    activities::{ActivityKind, Setup, Statistics, View},
    activity::{Context, Sound, Timer},
    i18n::{Tag, phrase, sentences},
    input::{Choice, InputError},
    random::Seed,
    settings::Setting,
    storage::{Records, Storage, StorageError, Store, StoredGame},
};

pub use language::LanguageInUse;
pub use msg::{Dialog, Msg};
pub use route::{Address, BrokenLink, Route};
pub use share::{ShareChange, ShareLink};

/// Replaying this many games takes about one frame on a slow phone.
const RECORDS_CHECKED_AT_ONCE: usize = 5;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Model {
    pub store: Store,
    pub game: Option<StoredGame>,
    /// As it was asked for. A seed that was added to it is only in `game` and `address_bar`.
    pub address: Result<Address, BrokenLink>,
    pub address_bar: AddressBar,
    /// The address's `lang`, which every address that the model writes keeps.
    link_language: Option<Tag>,
    /// The language that is installed.
    pub language: Option<Tag>,
    lacks_translation: bool,
    /// Counts the screens shown. Nothing that is typed or timed on one carries over to the next.
    pub screen: u32,
    pub dialog: Option<Dialog>,
    /// Made when Share first opens on this screen.
    pub share_link: Option<ShareLink>,
    /// Loaded when Options opens.
    pub custom_rules: Option<Setup>,
    /// Loaded while the Statistics page is open.
    pub statistics: Vec<Statistics>,
    /// Loaded while Settings is open: the text of whatever was too new or too damaged to read.
    pub unreadable: Option<Rc<str>>,
    /// A message that waits for a yes.
    pub unconfirmed: Option<Rc<Msg>>,
    /// Why the last move or form was refused, or how an import or an erase went.
    note: Option<InputError>,
    /// The name of the box that the note is about, if it is about one.
    pub noted_field: Option<&'static str>,
    /// The live region's text.
    pub announcement: String,
    /// Shown until dismissed.
    pub notices: Vec<StorageError>,
    is_storage_full: bool,
    pub is_update_ready: bool,
    /// The keys that were stored at start-up, and how many of them have been checked for damage.
    stored_keys: (Rc<[String]>, usize),
    pub focus: FocusRequest,
    /// What the last message sounds like.
    pub sound: Option<Sound>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    NextMove,
    /// The note in a dialog, where the live region cannot be heard.
    Note,
}

impl Model {
    /// Starts at home. A [`Msg::Navigate`] comes next.
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        let store = Store::new(storage);
        Self {
            stored_keys: (store.record_keys().into(), 0),
            store,
            game: None,
            address: Ok(Route::Home.into()),
            address_bar: AddressBar::default(),
            link_language: None,
            language: None,
            lacks_translation: false,
            screen: 0,
            dialog: None,
            share_link: None,
            custom_rules: None,
            statistics: Vec::new(),
            unreadable: None,
            unconfirmed: None,
            note: None,
            noted_field: None,
            announcement: String::new(),
            notices: Vec::new(),
            is_storage_full: false,
            is_update_ready: false,
            focus: FocusRequest::default(),
            sound: None,
        }
    }

    /// Reloads what another tab has changed, handles the message, and stores what that changed.
    /// `fresh` is for any game that needs a seed.
    pub fn update(&mut self, msg: Msg, fresh: &Seed) {
        self.sound = None;
        let storage_error = self.store.refresh();
        let moved_elsewhere = self.game.as_mut().is_some_and(|game| self.store.reload_game(game));
        match msg {
            Msg::Play(_) if moved_elsewhere => self.refuse(InputError::new(Status::MovedElsewhere)),
            Msg::Refresh | Msg::CheckRecords | Msg::TimeUp if moved_elsewhere => {
                self.after_unprompted_move()
            }
            msg => self.handle(msg, fresh),
        }
        self.load_page_data();
        let damage = self.store.take_damage();
        storage_error.into_iter().chain(damage).for_each(|error| self.notify(error));
        if let Some(written) = self.store.commit() {
            self.track_fullness(written);
        }
    }

    fn handle(&mut self, msg: Msg, fresh: &Seed) {
        match msg {
            Msg::Navigate(hash) => self.navigate(hash, fresh),
            Msg::Play(action) => self.play(&action, fresh),
            Msg::TimeUp => self.time_up(fresh),
            Msg::Restart(setup) => self.restart(setup, fresh),
            Msg::StartLink(link) => self.start_link(link, fresh),
            Msg::FinishRun(results) => self.finish_run(results, fresh),
            Msg::Configure(settings) => self.configure(settings),
            Msg::ChooseLanguage(language) => self.choose_language(language),
            Msg::LanguageLoaded(in_use) => self.language_loaded(in_use),
            Msg::Import(records) => self.import(&records),
            Msg::Erase => {
                self.store.erase();
                self.notices.clear();
                self.show_note(InputError::new(Status::Erased));
            }
            Msg::AskFirst(msg) => match self.would_discard(&msg) {
                true => self.unconfirmed = Some(msg),
                false => self.handle(Rc::unwrap_or_clone(msg), fresh),
            },
            Msg::Cancel => self.unconfirmed = None,
            Msg::OpenDialog(dialog) => self.open_dialog(dialog, fresh),
            Msg::Back if self.unconfirmed.is_some() => self.unconfirmed = None,
            Msg::CloseDialog | Msg::Back => (self.dialog, self.note) = (None, None),
            Msg::ChangeShareLink(change) => self.change_share_link(change, fresh),
            Msg::ShowError(error) => self.refuse(error),
            Msg::ShowFieldError(name, error) => {
                self.refuse(error);
                self.noted_field = Some(name);
            }
            Msg::ClearError => self.note = None,
            Msg::Announce(sentence) => {
                self.note = None;
                self.announce(sentence);
            }
            Msg::Refresh => {}
            Msg::CheckRecords => self.check_records(RECORDS_CHECKED_AT_ONCE),
            Msg::UpdateReady => self.is_update_ready = true,
            Msg::DismissNotices => {
                self.notices.clear();
                (self.is_update_ready, self.lacks_translation) = (false, false);
                self.move_focus(Focus::NextMove);
            }
        }
    }

    fn open_dialog(&mut self, dialog: Dialog, fresh: &Seed) {
        (self.dialog, self.note) = (Some(dialog), None);
        match (dialog, &self.game) {
            (Dialog::Share, _) => self.make_share_link(fresh),
            (Dialog::Options, Some(game)) => {
                self.custom_rules = self.store.custom_rules(game.kind())
            }
            _ => {}
        }
    }

    fn configure(&mut self, settings: Vec<Setting>) {
        let before = self.describe_screen();
        self.note = None;
        settings.into_iter().for_each(|setting| self.store.set(setting));
        // A change that had to be confirmed also closes the dialog that it came from.
        let was_confirmed = self.unconfirmed.take().is_some();
        if was_confirmed || self.dialog.is_none() && self.describe_screen() != before {
            self.dialog = None;
            self.after_move();
        }
    }

    fn import(&mut self, records: &Records) {
        let status = match self.store.replace(records) {
            Ok(()) => {
                self.track_fullness(Ok(()));
                Status::Imported
            }
            Err(error) => Status::NotImported(error),
        };
        self.show_note(InputError::new(status));
    }

    /// The two pages that show more than one game's data read it after every message.
    fn load_page_data(&mut self) {
        match self.route() {
            Some(Route::Statistics) => {
                self.statistics =
                    ActivityKind::all().filter_map(|kind| self.store.statistics(kind)).collect();
            }
            Some(Route::Settings) => {
                // An export must hold no damaged record, or it could not be imported.
                self.check_records(usize::MAX);
                self.unreadable = self.store.unreadable().map(Rc::from);
            }
            _ => {}
        }
    }

    fn check_records(&mut self, most: usize) {
        let (keys, checked) = &mut self.stored_keys;
        let next = &keys[*checked..][..most.min(keys.len() - *checked)];
        self.store.check(next);
        *checked += next.len();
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

    /// What the live region says of this screen. A page with no game is announced by its heading,
    /// which takes the focus.
    fn describe_screen(&self) -> String {
        match (&self.address, &self.game) {
            (Err(broken), _) => broken.cause.to_string(),
            (_, Some(game)) => game.state.announcement(self.context(game)),
            _ => String::new(),
        }
    }

    fn after_move(&mut self) {
        (self.note, self.unconfirmed) = (None, None);
        let description = self.describe_screen();
        // A form is edited key by key, and most keys change nothing worth saying.
        let is_form = self.game.as_ref().is_some_and(|game| game.setup().is_form());
        if !is_form || description != self.announcement {
            self.announce(description);
        }
        self.move_focus(Focus::NextMove);
    }

    /// After a move by a timer or another tab, which leaves any dialog and note alone.
    fn after_unprompted_move(&mut self) {
        self.announce(self.describe_screen());
        if self.open_dialogs() == 0 {
            self.move_focus(Focus::NextMove);
        }
    }

    fn show_note(&mut self, note: InputError) {
        self.unconfirmed = None;
        self.announce(note.to_string());
        (self.note, self.noted_field) = (Some(note), None);
    }

    fn refuse(&mut self, error: InputError) {
        self.show_note(error);
        if self.dialog.is_some() {
            self.move_focus(Focus::Note);
        }
    }

    /// Screen readers skip a text that has not changed, so a repeat is marked as one.
    fn announce(&mut self, sentence: String) {
        let is_repeat = !sentence.is_empty() && sentence == self.announcement;
        self.announcement =
            if is_repeat { phrase!("Again: {sentence}", sentence) } else { sentence };
    }

    fn also_announce(&mut self, sentence: String) {
        self.announcement =
            sentences([std::mem::take(&mut self.announcement), sentence]).trim().into();
    }

    fn notify(&mut self, error: StorageError) {
        // Damage is found a few records at a time, and one notice names all of it.
        if let StorageError::Damaged(found) = &error
            && let Some(StorageError::Damaged(parts)) =
                self.notices.iter_mut().find(|notice| matches!(notice, StorageError::Damaged(_)))
        {
            parts.extend(found);
        } else if !self.notices.contains(&error) {
            self.also_announce(error.to_string());
            self.notices.push(error);
        }
    }

    fn move_focus(&mut self, target: Focus) {
        self.focus = FocusRequest { count: self.focus.count + 1, target: Some(target) };
    }
}

/// What the page draws from. None of it reads storage.
impl Model {
    pub fn route(&self) -> Option<&Route> {
        self.address.as_ref().ok().map(|address| &address.route)
    }

    /// A quiz always hides them, whatever its link says.
    pub fn hides_other_games(&self) -> bool {
        self.address.as_ref().is_ok_and(|address| address.only)
            || self.game.as_ref().is_some_and(|game| game.setup().is_quiz())
    }

    pub fn view(&self) -> Option<View> {
        self.game.as_ref().map(|game| game.state.view(self.context(game)))
    }

    pub fn timer(&self) -> Option<Timer> {
        Some(self.game.as_ref()?.state.timer()?.0)
    }

    /// Start-up reads only what the first screen needs. While this is above 0, the page goes on
    /// sending [`Msg::CheckRecords`] between frames.
    pub fn unchecked_records(&self) -> usize {
        self.stored_keys.0.len() - self.stored_keys.1
    }

    pub fn open_dialogs(&self) -> usize {
        usize::from(self.dialog.is_some()) + usize::from(self.unconfirmed.is_some())
    }

    pub fn note(&self) -> String {
        self.note.as_ref().map(InputError::to_string).unwrap_or_default()
    }

    fn context<'a>(&'a self, game: &'a StoredGame) -> Context<'a> {
        Context { seed: &game.seed, settings: &self.store.settings }
    }
}
