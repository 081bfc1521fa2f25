//! The state of the whole page, and its one reducer. The rules are the activities', and the browser
//! effects are `src/ui`'s.

mod climb;
mod language;
mod lessons;
mod msg;
mod play;
mod quiz;
mod route;
mod saves;
mod share;

use std::rc::Rc;

use msg::Status;

use crate::{
    activities::{ActivityKind, Setup, View},
    activity::Context,
    i18n::{Tag, list, phrase, sentences},
    input::Message,
    lesson::PasteReport,
    random::Seed,
    settings::Setting,
    sound::Sound,
    storage::{Contents, OpenLesson, Save, Storage, StorageError, StoredGame},
    timer::Timer,
};

pub use language::LanguageInUse;
pub use msg::{Dialog, Draft, FieldError, Msg};
pub use route::{Address, BrokenLink, Route};
pub use saves::PageData;
pub use share::{ShareChange, ShareLink};

/// It is cheap to clone.
#[derive(Clone)]
pub struct Model {
    pub save: Save,
    pub game: Option<StoredGame>,
    /// While a lesson is open as anything but a quiz.
    pub lesson: Option<OpenLesson>,
    /// The last lesson that this tab showed was a quiz.
    is_with_pupils: bool,
    /// What the last paste of results on this screen did.
    pub paste_report: Option<Rc<PasteReport>>,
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
    /// Counts the moves taken over from other tabs. What was typed before one is out of date.
    pub moves_elsewhere: u32,
    pub dialog: Option<Dialog>,
    draft: Option<Draft>,
    /// Made when Share first opens on this screen.
    pub share_link: Option<ShareLink>,
    /// Loaded when Options opens.
    pub custom_rules: Option<Setup>,
    pub page: PageData,
    /// A message that waits for a yes.
    pub unconfirmed: Option<Rc<Msg>>,
    /// What that message would remove, if it is an erase or a replacement.
    pub at_stake: Contents,
    /// Why the last move or form was refused, or how an import or an erase went.
    note: Option<Message>,
    /// The name of the box that the note is about, if it is about one.
    noted_field: Option<&'static str>,
    /// The live region's text.
    pub announcement: String,
    /// Shown until dismissed.
    pub notices: Vec<StorageError>,
    /// The link's parameters that its game has no place for. They are named until dismissed.
    unused_parameters: Vec<String>,
    is_storage_full: bool,
    pub is_update_ready: bool,
    pub has_offline_failed: bool,
    /// The stored keys, and how many of them have been checked for damage. Start-up does not wait
    /// for the list.
    stored_keys: Option<(Rc<[String]>, usize)>,
    pub focus: FocusRequest,
    /// What the last message sounds like. Any sound, even an empty one, cuts off the one before.
    pub sound: Option<Sound>,
    /// The file that the last message asked for.
    pub export: Option<Rc<str>>,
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
    /// The note in a dialog, where the live region cannot be heard.
    Note,
    /// The box whose text was refused.
    RefusedBox,
}

impl Model {
    /// Starts at home. A [`Msg::Navigate`] comes next.
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            stored_keys: None,
            save: Save::new(storage),
            game: None,
            lesson: None,
            is_with_pupils: false,
            paste_report: None,
            address: Ok(Route::Home.into()),
            address_bar: AddressBar::default(),
            link_language: None,
            language: None,
            lacks_translation: false,
            screen: 0,
            moves_elsewhere: 0,
            dialog: None,
            draft: None,
            share_link: None,
            custom_rules: None,
            page: PageData::default(),
            unconfirmed: None,
            at_stake: Contents::default(),
            note: None,
            noted_field: None,
            announcement: String::new(),
            notices: Vec::new(),
            unused_parameters: Vec::new(),
            is_storage_full: false,
            is_update_ready: false,
            has_offline_failed: false,
            focus: FocusRequest::default(),
            sound: None,
            export: None,
        }
    }

    /// Reloads what another tab has changed, handles the message, and stores what that changed.
    /// `fresh` is for any game that needs a seed.
    pub fn update(&mut self, msg: Msg, fresh: &Seed) {
        (self.sound, self.export) = (None, None);
        let storage_error = self.save.refresh();
        let moved_elsewhere = self.game.as_mut().is_some_and(|game| self.save.reload_game(game))
            || self.follow_lesson();
        self.moves_elsewhere += u32::from(moved_elsewhere);
        if !msg.is_unprompted() && !matches!(msg, Msg::Draft(_)) {
            self.accept_draft();
        }
        let (changes_no_page, dialogs) = (matches!(msg, Msg::CheckRecords), self.open_dialogs());
        match msg {
            Msg::Play(_) | Msg::StartClimb | Msg::StartAttempt(_) if moved_elsewhere => {
                self.refuse(Message::new(Status::MovedElsewhere))
            }
            Msg::Refresh | Msg::CheckRecords | Msg::TimeUp | Msg::Hidden if moved_elsewhere => {
                self.after_unprompted_move()
            }
            msg => self.handle(msg, fresh),
        }
        if self.open_dialogs() > dialogs {
            self.interrupt(fresh);
        }
        if !changes_no_page {
            self.load_page_data();
        }
        let errors = storage_error.into_iter().chain(self.save.take_errors());
        errors.for_each(|error| self.notify(error));
        self.commit();
    }

    fn handle(&mut self, msg: Msg, fresh: &Seed) {
        match msg {
            Msg::Navigate(hash) => self.navigate(hash, fresh),
            Msg::Revisit(hash) => self.revisit(hash, fresh),
            Msg::Play(action) => self.play(&action, fresh),
            Msg::TimeUp => self.time_up(fresh),
            Msg::Hidden => {
                self.interrupt(fresh);
                self.silence();
            }
            Msg::Restart(setup) => self.restart(setup, fresh),
            Msg::ChooseRules(rules) => self.choose_rules(rules, fresh),
            Msg::StartLink(link) => self.start_link(link, fresh),
            Msg::StartClimb => self.start_climb(fresh),
            Msg::FinishRun(results) => self.finish_run(results, fresh),
            Msg::Configure(settings) => self.configure(settings),
            Msg::Draft(draft) => self.set_draft(draft),
            Msg::AcceptDraft => {}
            Msg::NewLesson => self.new_lesson(),
            Msg::CopyLesson => self.copy_lesson(fresh),
            Msg::MakeLesson(setup) => self.make_lesson(setup, fresh),
            Msg::StartAttempt(name) => self.start_attempt(&name, fresh),
            Msg::AddResults(text) => self.add_results(&text),
            Msg::RemoveResults { deck, identity, .. } => self.remove_results(&deck, identity),
            Msg::Remove(key, _) => self.remove(&key),
            Msg::ChooseLanguage(language) => self.choose_language(language),
            Msg::LanguageLoaded(in_use) => self.language_loaded(in_use),
            Msg::Export => self.export(),
            Msg::Import(file) => self.import(&file, Save::add),
            Msg::Replace(file) => self.import(&file, Save::replace),
            Msg::Erase => self.erase(),
            Msg::AskFirst(msg) => self.ask_first(msg, fresh),
            Msg::Cancel => self.unconfirmed = None,
            Msg::OpenDialog(dialog) => self.open_dialog(dialog, fresh),
            Msg::Back if self.unconfirmed.is_some() => self.unconfirmed = None,
            Msg::CloseDialog | Msg::Back => {
                (self.dialog, self.note, self.draft) = (None, None, None)
            }
            Msg::ChangeShareLink(change) => self.change_share_link(change, fresh),
            Msg::ShowError(error) => self.refuse(error),
            Msg::ShowFieldError(FieldError(name, error)) => {
                self.refuse(error);
                self.noted_field = Some(name);
            }
            Msg::ClearError => self.note = None,
            Msg::Announce(sentence) => {
                self.note = None;
                self.announce(sentence);
            }
            Msg::Refresh => self.reload_lesson_list(),
            Msg::CheckRecords => self.check_some_records(),
            Msg::UpdateReady => self.is_update_ready = true,
            Msg::OfflineFailed => self.has_offline_failed = true,
            Msg::DismissNotices => {
                self.notices.clear();
                self.unused_parameters.clear();
                self.has_offline_failed = false;
                (self.is_update_ready, self.lacks_translation) = (false, false);
                self.move_focus(Focus::NextMove);
            }
        }
    }

    fn ask_first(&mut self, msg: Rc<Msg>, fresh: &Seed) {
        if !self.would_discard(&msg) {
            return self.handle(Rc::unwrap_or_clone(msg), fresh);
        }
        if matches!(*msg, Msg::Erase | Msg::Replace(_)) {
            self.at_stake = self.save.contents();
        }
        self.unconfirmed = Some(msg);
    }

    fn open_dialog(&mut self, dialog: Dialog, fresh: &Seed) {
        if matches!(dialog, Dialog::Share | Dialog::QuizOptions) && !self.use_lesson(fresh) {
            return;
        }
        (self.dialog, self.note, self.draft) = (Some(dialog), None, None);
        match (dialog, &self.game) {
            (Dialog::Share, _) => self.make_share_link(fresh),
            (Dialog::Options, Some(game)) => {
                self.custom_rules = self.save.custom_rules(game.kind())
            }
            _ => {}
        }
    }

    fn configure(&mut self, settings: Vec<Setting>) {
        let before = self.describe_screen();
        self.note = None;
        if settings.contains(&Setting::Sound(false)) {
            self.silence();
        }
        settings.into_iter().for_each(|setting| self.save.set(setting));
        // A change that had to be confirmed also closes the dialog that it came from.
        let was_confirmed = self.unconfirmed.take().is_some();
        if was_confirmed || self.dialog.is_none() && self.describe_screen() != before {
            self.dialog = None;
            self.after_move();
        }
    }

    /// Typing that mends a refused draft also clears the refusal that Save gave for it.
    fn set_draft(&mut self, draft: Draft) {
        if matches!(self.draft.replace(draft), Some(Err(_))) {
            self.note = None;
        }
    }

    /// A refused draft is never stored, and stays until it is mended.
    fn accept_draft(&mut self) {
        if let Some(Ok(settings)) = self.draft.take_if(|draft| draft.is_ok()) {
            settings.into_iter().for_each(|setting| self.save.set(setting));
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
        self.announce_move();
        self.move_focus(Focus::NextMove);
    }

    fn announce_move(&mut self) {
        (self.note, self.unconfirmed) = (None, None);
        let description = self.describe_screen();
        // A form is edited key by key, and most keys change nothing worth saying.
        let is_form = self.game.as_ref().is_some_and(|game| game.setup().is_form());
        if !is_form || description != self.announcement {
            self.announce(description);
        }
    }

    /// After a move by a timer or another tab, which leaves any dialog and note alone.
    fn after_unprompted_move(&mut self) {
        let description = self.describe_screen();
        if description != self.announcement {
            self.announce(description);
        }
        self.focus_after_unprompted_move();
    }

    fn focus_after_unprompted_move(&mut self) {
        if self.open_dialogs() == 0 {
            self.move_focus(Focus::NextMove);
            self.focus.is_unprompted = true;
        }
    }

    fn show_note(&mut self, note: Message) {
        self.unconfirmed = None;
        self.announce(note.to_string());
        (self.note, self.noted_field) = (Some(note), None);
    }

    fn refuse(&mut self, error: Message) {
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
            parts.extend_from_slice(found);
        } else if !self.notices.contains(&error) {
            self.also_announce(error.to_string());
            self.notices.push(error);
        }
    }

    /// Cuts off whatever is still sounding.
    fn silence(&mut self) {
        self.sound = Some(Sound::default());
    }

    fn move_focus(&mut self, target: Focus) {
        self.focus = FocusRequest {
            count: self.focus.count + 1,
            target: Some(target),
            is_unprompted: false,
        };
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

    /// While a quiz's link is on offer, the class is looking, and the page behind it has the answers.
    pub fn hides_page(&self) -> bool {
        self.dialog == Some(Dialog::Share)
            && self.share_link.as_ref().is_some_and(|link| link.shared_setup().is_quiz())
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
        self.stored_keys.as_ref().map_or(usize::MAX, |(keys, checked)| keys.len() - checked)
    }

    pub fn open_dialogs(&self) -> usize {
        usize::from(self.dialog.is_some()) + usize::from(self.unconfirmed.is_some())
    }

    pub fn link_notice(&self) -> Option<String> {
        let names = list(Some(&self.unused_parameters).filter(|names| !names.is_empty())?);
        Some(match self.route()?.activity()? {
            ActivityKind::Lab => phrase!(
                "The link names prizes that this lottery does not take, so they are left out: {names}.",
                names
            ),
            _ => phrase!("A game for two does not use this part of the link: {names}.", names),
        })
    }

    pub fn note(&self) -> String {
        self.note.as_ref().map(Message::to_string).unwrap_or_default()
    }

    /// The refusal for a form to show, with the name of its box if it is about one.
    pub fn form_error(&self) -> (String, Option<&'static str>) {
        match (&self.note, &self.draft) {
            (None, Some(Err(FieldError(name, cause)))) => (cause.to_string(), Some(name)),
            _ => (self.note(), self.noted_field),
        }
    }

    fn context<'a>(&'a self, game: &'a StoredGame) -> Context<'a> {
        Context { seed: &game.seed, settings: &self.save.settings }
    }
}
