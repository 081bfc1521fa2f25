//! The page's state and its one reducer. Pure: the rules are the library's, the effects the app's.

mod msg;
mod speech;
mod trouble;

use std::rc::Rc;

use hunch::{
    chance::Seed,
    games::asterisks::Mode,
    link::{LinkError, Page, Route, Slot},
    save::{Save, Settings},
    table::{Move, Setup, Table},
};
pub use msg::{Dialog, Event, Msg};
pub use trouble::{Stored, Trouble};
use yew::Reducible;

/// What the address bar should show.
#[derive(Clone, Default, PartialEq)]
pub struct Address {
    pub hash: String,
    /// It is a new place, which Back should leave.
    pub is_new: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
    #[default]
    NewScreen,
    NextMove,
    /// The refusal in a dialog, where the live region cannot be heard.
    Refusal,
}

#[derive(Clone, Default)]
pub struct Model {
    pub save: Save,
    /// `None` only before the first visit.
    pub route: Option<Result<Route, LinkError>>,
    pub address: Address,
    pub dialog: Option<Dialog>,
    /// A message that waits for a yes.
    pub unconfirmed: Option<Rc<Msg>>,
    /// Why the last move or form was refused, or how an import or an erase went.
    pub note: String,
    /// The live region's text.
    pub spoken: String,
    pub write_trouble: Option<Trouble>,
    /// Shown until dismissed.
    pub notices: Vec<Trouble>,
    pub update_ready: bool,
    /// Counts this tab's own changes to the save. Only they are written, so tabs never echo.
    pub edits: u32,
    /// The focus goes to `focus` whenever `focus_turn` changes.
    pub focus: Focus,
    pub focus_turn: u32,
}

impl Reducible for Model {
    type Action = Event;

    fn reduce(self: Rc<Self>, event: Event) -> Rc<Self> {
        Rc::new(Rc::unwrap_or_clone(self).reduced(event))
    }
}

impl Model {
    pub fn page(&self) -> Option<&Page> {
        Some(&self.route.as_ref()?.as_ref().ok()?.page)
    }

    /// Whether the link hides the way to the other games.
    pub fn only(&self) -> bool {
        matches!(self.route, Some(Ok(Route { only: true, .. })))
    }

    pub fn slot(&self) -> Option<&Slot> {
        match self.page()? {
            Page::Game(slot) => Some(slot),
            _ => None,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.save.table(self.slot()?)
    }

    pub fn reduced(mut self, Event { msg, fresh, stored }: Event) -> Self {
        let noticed = self.notices.len();
        let moved_elsewhere = stored.is_some_and(|stored| self.adopt(stored, &fresh));
        match msg {
            Msg::Play(_) if moved_elsewhere => self.refuse(speech::MOVED_ELSEWHERE.into()),
            Msg::CatchUp if moved_elsewhere => self.settle(Focus::NextMove),
            msg => self.update(msg, &fresh),
        }
        for trouble in self.notices.iter().skip(noticed) {
            self.spoken += &format!(" {trouble}");
        }
        self
    }

    fn update(&mut self, msg: Msg, fresh: &Seed) {
        match msg {
            Msg::Visit(hash) => self.visit(hash, fresh),
            Msg::Play(action) => self.play(&action),
            Msg::Restart(setup) => {
                if let Some(slot) = self.slot().cloned() {
                    let slot = self.save.restart(&slot, setup);
                    self.go(slot);
                }
            }
            Msg::Rewind(link) => {
                self.leave();
                self.save.rewind(&link);
                self.go(Slot::Linked(link));
            }
            Msg::Configure(settings) => self.configure(settings),
            Msg::Import(save) => {
                self.save = Rc::unwrap_or_clone(save);
                self.edits += 1;
                self.report(speech::IMPORTED);
            }
            Msg::Erase => {
                self.save = Save::default();
                self.notices.clear();
                self.report(speech::ERASED);
            }
            Msg::Ask(msg) if self.would_discard(&msg) => self.unconfirmed = Some(msg),
            Msg::Ask(msg) => self.update(Rc::unwrap_or_clone(msg), fresh),
            Msg::Cancel => self.unconfirmed = None,
            Msg::Open(dialog) => (self.dialog, self.note) = (Some(dialog), String::new()),
            Msg::Close => self.close_dialog(),
            Msg::Refuse(cause) => self.refuse(cause),
            Msg::Say(sentence) => {
                self.note.clear();
                self.say(sentence);
            }
            Msg::CatchUp => {}
            Msg::Wrote(trouble) => {
                self.notices.retain(|notice| *notice != Trouble::Full);
                self.write_trouble.clone_from(&trouble);
                self.notify(trouble);
            }
            Msg::UpdateReady => self.update_ready = true,
            Msg::Dismiss => {
                self.notices.clear();
                self.update_ready = false;
                self.move_focus(Focus::NextMove);
            }
        }
    }

    /// Takes up what storage holds, and says whether the open game is different for it.
    fn adopt(&mut self, stored: Stored, fresh: &Seed) -> bool {
        let shown = self.table().cloned();
        self.notify(stored.trouble);
        if let Some(save) = stored.save {
            self.save = save;
        }
        if let Some(slot) = self.slot().cloned() {
            self.save.open(&slot, fresh);
        }
        self.table() != shown.as_ref()
    }

    fn visit(&mut self, hash: String, fresh: &Seed) {
        let route = Route::parse(&hash, fresh);
        self.address = Address { hash, is_new: false };
        self.leave();
        if let Ok(route @ Route { page: Page::Game(slot), .. }) = &route {
            self.save.open(slot, fresh);
            self.edits += 1;
            // A link that was just given its seed must carry it, or a reload would deal anew.
            if matches!(slot, Slot::Linked(link) if link.seed == *fresh) {
                self.address.hash = route.to_string();
            }
        }
        // On arrival home is already there to be read, and someone may be tabbing through it.
        let is_arrival_home = self.route.is_none() && route == Ok(Page::Home.into());
        self.route = Some(route);
        self.dialog = None;
        if !is_arrival_home {
            self.settle(Focus::NewScreen);
        }
    }

    fn leave(&mut self) {
        if let Some(slot) = self.slot().cloned() {
            self.save.leave(&slot);
        }
    }

    /// Shows a game that has just started.
    fn go(&mut self, slot: Slot) {
        if self.slot() != Some(&slot) {
            self.leave();
            let route = Route { page: Page::Game(slot), only: self.only() };
            self.address = Address { hash: route.to_string(), is_new: true };
            self.route = Some(Ok(route));
        }
        self.edits += 1;
        self.dialog = None;
        self.settle(Focus::NewScreen);
    }

    fn play(&mut self, action: &Move) {
        let Some(slot) = self.slot().cloned() else { return };
        match self.save.play(&slot, action) {
            Ok(()) => {
                self.edits += 1;
                self.settle(Focus::NextMove);
            }
            Err(refusal) => self.refuse(speech::refusal(refusal, &self.save.settings)),
        }
    }

    fn configure(&mut self, settings: Settings) {
        let is_named_now = self.save.settings.guesser.is_none() && settings.guesser.is_some();
        self.save.settings = settings;
        self.edits += 1;
        if is_named_now {
            self.settle(Focus::NextMove);
        }
    }

    /// The focus goes back to the button that opened it, except for a presenter, whose keys work
    /// only in the game.
    fn close_dialog(&mut self) {
        (self.dialog, self.note) = (None, String::new());
        let rules = self.table().map(Table::rules);
        if matches!(rules, Some(Setup::Asterisks { rules, .. }) if rules.mode == Mode::Class) {
            self.move_focus(Focus::NextMove);
        }
    }

    fn would_discard(&self, msg: &Msg) -> bool {
        let table = match msg {
            Msg::Import(_) | Msg::Erase => return true,
            Msg::Rewind(link) => self.save.table(&Slot::Linked(link.clone())),
            _ => self.table(),
        };
        table.is_some_and(Table::is_under_way)
    }

    /// Something was done: says where things stand, and moves on.
    fn settle(&mut self, focus: Focus) {
        self.note.clear();
        self.unconfirmed = None;
        self.say(speech::situation(self));
        self.move_focus(focus);
    }

    /// Shows and says how an import or an erase went.
    fn report(&mut self, outcome: &str) {
        self.unconfirmed = None;
        self.note = outcome.into();
        self.say(outcome.into());
    }

    fn refuse(&mut self, cause: String) {
        self.note.clone_from(&cause);
        self.unconfirmed = None;
        self.say(cause);
        if self.dialog.is_some() {
            self.move_focus(Focus::Refusal);
        }
    }

    /// Screen readers skip a text that has not changed.
    fn say(&mut self, sentence: String) {
        let is_repeat = !sentence.is_empty() && sentence == self.spoken;
        self.spoken = if is_repeat { format!("Again: {sentence}") } else { sentence };
    }

    fn notify(&mut self, trouble: Option<Trouble>) {
        if let Some(trouble) = trouble.filter(|trouble| !self.notices.contains(trouble)) {
            self.notices.push(trouble);
        }
    }

    fn move_focus(&mut self, focus: Focus) {
        self.focus = focus;
        self.focus_turn += 1;
    }
}
