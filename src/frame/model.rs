//! The frame with a page in it, and the reducer of the two.

use std::rc::Rc;

use super::{
    AddressBar, Confirmation, Dialog, FieldError, Focus, Frame, Handover, Input, Msg, Notice, Page,
    Router, Shown, Stop, settings::Setting,
};
use crate::{
    i18n::msgid,
    input::Message,
    link::Location,
    random::Seed,
    storage::{Committed, Moment, Storage, StorageError},
};

/// Replaying this many games takes about one frame on a slow phone.
const RECORDS_CHECKED_AT_ONCE: usize = 5;
const MOVED_ELSEWHERE: &str =
    msgid!("This game has moved on in another tab. Here is where it stands now.");

/// It is cheap to clone.
#[derive(Clone)]
pub struct Model<R: Router> {
    pub frame: Frame,
    pub shown: Shown<R>,
    /// A question, and the message that waits for its yes.
    waiting: Option<(Confirmation, R::Msg)>,
    /// The stored keys, and how many of them have been checked for damage. Start-up does not wait
    /// for the list.
    checked: Option<(Rc<[String]>, usize)>,
}

impl<R: Router> Model<R> {
    /// It shows nothing until a [`Msg::Navigate`].
    pub fn new(storage: Rc<dyn Storage>, handover: Handover) -> Self {
        let frame = Frame::new(storage, R::SCHEMA, handover);
        Self { frame, shown: Shown::OtherBuild, waiting: None, checked: None }
    }

    pub fn is_leaving(&self) -> bool {
        matches!(self.shown, Shown::OtherBuild)
    }

    pub fn confirmation(&self) -> Option<&Confirmation> {
        Some(&self.waiting.as_ref()?.0)
    }

    pub fn open_dialogs(&self) -> usize {
        usize::from(self.frame.dialog.is_some()) + usize::from(self.waiting.is_some())
    }

    /// Start-up reads only what the first screen needs. While this is above 0, the page goes on
    /// sending [`Msg::CheckRecords`] between frames.
    pub fn unchecked_records(&self) -> usize {
        self.checked.as_ref().map_or(usize::MAX, |(keys, checked)| keys.len() - checked)
    }

    /// Reloads what another tab has changed, handles the message, and stores what that changed.
    pub fn update(&mut self, input: Input<R::Msg>, moment: Moment) {
        let fresh = Seed::fresh(moment.entropy as u32);
        (self.frame.fresh, self.frame.sound, self.frame.download) = (fresh, None, None);
        if self.frame.save.refresh(moment).is_err() {
            if let Input::Frame(Msg::Navigate(hash)) = input {
                self.frame.address_bar = AddressBar { hash, is_new: false };
            }
            self.shown = Shown::OtherBuild;
            return;
        }
        // An open tab keeps its settings when a newer release takes the save over.
        if self.is_leaving() || self.frame.save.denial().is_none() {
            self.frame.reload_settings();
        }
        let is_stale =
            self.reopen_if_outdated() || self.with_page(|page, frame| page.catch_up(frame));
        if is_stale {
            self.frame.moves_elsewhere += 1;
            self.after_unprompted_move();
        }
        let (screen, dialogs) = (self.frame.screen, self.open_dialogs());
        match input {
            Input::Page(_) | Input::Frame(Msg::Confirm) if is_stale => {
                self.waiting = None;
                self.frame.refuse(Message::fixed(MOVED_ELSEWHERE), None);
            }
            Input::Frame(Msg::TimeUp) if is_stale => {}
            Input::Page(msg) => self.update_page(msg),
            Input::Frame(msg) => self.update_frame(msg),
        }
        self.reopen_if_outdated();
        if self.frame.screen != screen {
            self.waiting = None;
        } else if self.open_dialogs() > dialogs {
            self.interrupt();
        }
        self.frame.timer = self.with_page(|page, _| page.timer());
        self.commit();
    }

    fn with_page<T: Default>(&mut self, act: impl FnOnce(&mut dyn Page, &mut Frame) -> T) -> T {
        match &mut self.shown {
            Shown::Page(router) => act(router.page(), &mut self.frame),
            Shown::Broken(link) => act(&mut link.cause, &mut self.frame),
            Shown::OtherBuild => T::default(),
        }
    }

    fn describe(&mut self) -> String {
        self.with_page(|page, frame| page.describe(frame))
    }

    fn update_page(&mut self, msg: R::Msg) {
        let Shown::Page(router) = &mut self.shown else { return };
        match router.update(msg.clone(), &mut self.frame) {
            Ok(()) => {}
            Err(Stop::Refused(error)) => self.frame.refuse(error, None),
            Err(Stop::Unconfirmed(confirmation)) => self.waiting = Some((confirmation, msg)),
        }
    }

    fn update_frame(&mut self, msg: Msg) {
        if !msg.is_unprompted() {
            self.with_page(|page, frame| page.end_typing(frame));
        }
        let frame = &mut self.frame;
        match msg {
            Msg::Navigate(hash) => self.navigate(hash),
            Msg::TimeUp => self.time_up(),
            Msg::Hidden => {
                self.interrupt();
                self.frame.silence();
            }
            Msg::Configure(setting) => {
                if setting == Setting::Sound(false) {
                    frame.silence();
                }
                frame.configure(setting);
            }
            Msg::EndTyping => {}
            Msg::ChooseLanguage(language) => frame.choose_language(language),
            Msg::LanguageLoaded(in_use) => {
                let description = self.describe();
                self.frame.language_loaded(in_use, description);
            }
            Msg::Confirm => self.confirm(),
            Msg::Cancel => self.waiting = None,
            Msg::Back if self.waiting.is_some() => self.waiting = None,
            Msg::Back | Msg::CloseDialog if frame.dialog.is_none() => {}
            Msg::Back | Msg::CloseDialog => {
                frame.close_dialog();
                self.with_page(|page, frame| page.after_dialog(frame));
            }
            Msg::OpenDialog(dialog) => {
                if self.with_page(|page, frame| page.prepare_dialog(dialog, frame)) {
                    self.frame.close_dialog();
                    self.frame.dialog = Some(dialog);
                }
            }
            Msg::ChangeShare(change) => {
                frame.change_share(change);
                self.with_page(|page, frame| page.prepare_dialog(Dialog::Share, frame));
            }
            Msg::ShowError(error) => frame.refuse(error, None),
            Msg::ShowFieldError(FieldError(field, error)) => frame.refuse(error, Some(field)),
            Msg::ClearError => frame.clear_note(),
            Msg::Announce(sentence) => frame.announce(sentence),
            Msg::Refresh => self.with_page(|page, frame| page.reload(frame)),
            Msg::CheckRecords => self.check_some_records(),
            Msg::Notify(notice) => frame.notices.add(notice),
            Msg::DismissNotices => {
                frame.notices.retain(|_| false);
                frame.move_focus(Focus::NextMove);
            }
        }
    }

    fn navigate(&mut self, hash: String) {
        let location = Location::parse(&hash);
        let is_same_screen = self.frame.follow_language(location.language(), &hash);
        self.frame.address_bar = AddressBar { hash, is_new: false };
        if !is_same_screen || self.is_leaving() {
            self.open(&location);
        }
    }

    /// Returns whether it has.
    fn reopen_if_outdated(&mut self) -> bool {
        let is_outdated = std::mem::take(&mut self.frame.must_reopen)
            || matches!(&self.shown, Shown::Page(page) if page.is_outdated(&self.frame.save));
        if is_outdated {
            self.waiting = None;
            self.open(&Location::parse(&self.frame.address_bar.hash));
        }
        is_outdated
    }

    fn open(&mut self, location: &Location) {
        self.frame.stands_alone = false;
        self.frame.silence();
        self.frame.notices.retain(|notice| !matches!(notice, Notice::Link(_)));
        self.shown = R::open(location, &mut self.frame);
        match self.describe() {
            _ if self.is_leaving() => {}
            // At start-up home is on the screen already, and someone may be tabbing through it.
            _ if self.frame.screen == 0 && location.path().is_empty() => self.frame.screen += 1,
            description => self.frame.show_new_screen(description),
        }
    }

    /// A yes also closes the dialog that the question came from.
    fn confirm(&mut self) {
        let Some((_, msg)) = self.waiting.take() else { return };
        self.frame.close_dialog();
        self.frame.is_confirmed = true;
        self.update_page(msg);
        self.frame.is_confirmed = false;
    }

    fn time_up(&mut self) {
        let Some(timer) = self.frame.timer else { return };
        self.with_page(|page, frame| page.time_up(frame));
        match timer.is_flash {
            // A flash's description takes longer to hear than the flash lasts, so nothing replaces it.
            true => self.focus_after_unprompted_move(),
            false => self.after_unprompted_move(),
        }
    }

    fn interrupt(&mut self) {
        if self.with_page(|page, frame| page.interrupt(frame)) {
            self.frame.silence();
            self.after_unprompted_move();
        }
    }

    /// After a move by a timer or another tab, which leaves any dialog and note alone.
    fn after_unprompted_move(&mut self) {
        self.frame.announcement = self.describe();
        self.focus_after_unprompted_move();
    }

    fn focus_after_unprompted_move(&mut self) {
        if self.open_dialogs() == 0 {
            self.frame.move_focus(Focus::NextMove);
            self.frame.focus.is_unprompted = true;
        }
    }

    fn check_some_records(&mut self) {
        let save = &mut self.frame.save;
        let (keys, checked) = self.checked.get_or_insert_with(|| (save.record_keys().into(), 0));
        for key in keys.iter().skip(*checked).take(RECORDS_CHECKED_AT_ONCE) {
            save.check(key);
            *checked += 1;
        }
    }

    fn commit(&mut self) {
        let (spared, is_leaving) =
            (self.with_page(|page, _| page.key().to_owned()), self.is_leaving());
        let frame = &mut self.frame;
        if frame.save.commit(&spared) == Committed::Written {
            frame.notices.retain(|notice| *notice != Notice::Storage(StorageError::Full));
        }
        for error in frame.save.take_errors() {
            frame.notices.add(Notice::Storage(error));
        }
        if !is_leaving {
            for notice in frame.notices.take_unspoken() {
                frame.also_announce(notice.to_string());
            }
        }
    }
}
