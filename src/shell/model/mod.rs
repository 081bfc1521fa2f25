//! The page's state and its one reducer. The rules are the activities', and the effects the app's.

mod language;
mod msg;
mod offer;
mod play;

use std::rc::Rc;

use msg::Remark;

use super::{
    activity::{Activity, Context, Timer},
    erased::{AnySetup, Cause, Listing},
    game::Game,
    json::Storable,
    link::{Address, BrokenLink, Place},
    setting::{Change, Settings},
    shelf::Shelf,
    sound::Sound,
    store::{Ledger, Release, Storage, Store, Trouble},
};
use crate::{
    i18n::{Tag, phrase, sentences},
    random::Seed,
};

pub use language::LanguageInUse;
pub use msg::{AddressBar, Dialog, Focus, Msg};
pub use offer::{Offer, OfferChange};

pub struct Model {
    store: Store,
    game: Option<Game>,
    /// As it was asked for: a seed that the shell added is in the game and the address bar.
    pub address: Result<Address, BrokenLink>,
    pub address_bar: AddressBar,
    /// What the address asks for, which every address that is written from here keeps.
    link_language: Option<Tag>,
    /// What the page is in, once it has said.
    language: Option<Tag>,
    lacks_translation: bool,
    /// Counts the screens shown. Nothing that is typed or timed on one carries over to the next.
    pub screen: u32,
    pub dialog: Option<Dialog>,
    /// Made when Share first opens on this screen.
    pub offer: Option<Offer>,
    /// A message that waits for a yes.
    pub unconfirmed: Option<Rc<Msg>>,
    /// Why the last move or form was refused, or how an import or an erase went.
    note: Option<Cause>,
    /// The name of the box that the note is about, if it is about one.
    pub noted_box: Option<&'static str>,
    /// The live region's text.
    pub spoken: String,
    /// Shown until dismissed.
    pub notices: Vec<Trouble>,
    is_full: bool,
    pub update_ready: bool,
    /// Where the focus should go, until the page takes this and puts it there.
    pub focus: Option<Focus>,
    /// What the last move sounds like, until the page takes this and plays it.
    pub sound: Option<Sound>,
}

impl Model {
    /// Home, before anything is read. A [`Msg::Visit`] comes next.
    pub fn new(storage: Box<dyn Storage>, release: Release) -> Self {
        Self {
            store: Store::new(storage, release),
            game: None,
            address: Ok(Place::Home.into()),
            address_bar: AddressBar::default(),
            link_language: None,
            language: None,
            lacks_translation: false,
            screen: 0,
            dialog: None,
            offer: None,
            unconfirmed: None,
            note: None,
            noted_box: None,
            spoken: String::new(),
            notices: Vec::new(),
            is_full: false,
            update_ready: false,
            focus: None,
            sound: None,
        }
    }

    /// Catches up with storage, handles the message, and stores what it changed. `fresh` is for
    /// any game that needs a seed.
    pub fn update(&mut self, msg: Msg, fresh: &Seed) {
        let before = self.stored_game().map(String::from);
        let found = self.store.read();
        let moved_elsewhere = self.stored_game() != before.as_deref() && self.catch_up();
        match msg {
            Msg::Play(_) if moved_elsewhere => self.refuse(Rc::new(Remark::MovedElsewhere)),
            Msg::CatchUp | Msg::TimeUp if moved_elsewhere => self.carry_on(),
            msg => self.handle(msg, fresh),
        }
        self.notify(found);
        if let Some(written) = self.store.write() {
            self.note_write(written);
        }
    }

    fn handle(&mut self, msg: Msg, fresh: &Seed) {
        match msg {
            Msg::Visit(hash) => self.visit(hash, fresh),
            Msg::Play(action) => self.play(&action, fresh),
            Msg::TimeUp => self.time_up(fresh),
            Msg::Restart(setup) => self.restart(setup, fresh),
            Msg::Rewind(link) => self.rewind(link, fresh),
            Msg::Arrive(link, action) => self.arrive(link, &action, fresh),
            Msg::Configure(changes) => self.configure(&changes),
            Msg::ChooseLanguage(language) => self.choose_language(language),
            Msg::Translated(in_use) => self.take_language(in_use),
            Msg::Import(records) => self.import(&records),
            Msg::Erase => {
                self.store.erase();
                self.notices.clear();
                self.report(Rc::new(Remark::Erased));
            }
            Msg::Ask(msg) if self.would_discard(&msg) => self.unconfirmed = Some(msg),
            Msg::Ask(msg) => self.handle(Rc::unwrap_or_clone(msg), fresh),
            Msg::Cancel => self.unconfirmed = None,
            Msg::Open(dialog) => {
                (self.dialog, self.note) = (Some(dialog), None);
                if dialog == Dialog::Share {
                    self.make_offer(fresh);
                }
            }
            Msg::ChangeOffer(change) => self.change_offer(change, fresh),
            Msg::Back if self.unconfirmed.is_some() => self.unconfirmed = None,
            Msg::Close | Msg::Back => (self.dialog, self.note) = (None, None),
            Msg::Refuse(cause) => self.refuse(cause),
            Msg::RefuseBox(name, cause) => {
                self.refuse(cause);
                self.noted_box = Some(name);
            }
            Msg::Forgive => self.note = None,
            Msg::Say(sentence) => {
                self.note = None;
                self.say(sentence);
            }
            Msg::CatchUp => {}
            Msg::UpdateReady => self.update_ready = true,
            Msg::Dismiss => {
                self.notices.clear();
                (self.update_ready, self.lacks_translation) = (false, false);
                self.move_focus(Focus::NextMove);
            }
        }
    }

    fn configure(&mut self, changes: &[Change]) {
        let before = self.situation();
        self.note = None;
        changes.iter().for_each(|change| change.apply(&mut self.store.shelf));
        // A change that had to be confirmed ends the dialog that asked for it.
        let was_confirmed = self.unconfirmed.take().is_some();
        if was_confirmed || self.dialog.is_none() && self.situation() != before {
            self.dialog = None;
            self.settle(Focus::NextMove);
        }
    }

    fn import(&mut self, records: &Shelf) {
        let remark = match self.store.replace(records) {
            Ok(()) => {
                self.note_write(Ok(()));
                Remark::Imported
            }
            Err(trouble) => Remark::NotImported(trouble),
        };
        self.report(Rc::new(remark));
    }

    /// Says once that storage is full, and takes that back when there is room.
    fn note_write(&mut self, written: Result<(), Trouble>) {
        let was_full = std::mem::replace(&mut self.is_full, written.is_err());
        match written {
            Ok(()) => self.notices.retain(|notice| *notice != Trouble::Full),
            Err(trouble) => self.notify((!was_full).then_some(trouble)),
        }
    }

    /// Where the open game stands. Other screens speak through their heading, which takes the focus.
    fn situation(&self) -> String {
        match (&self.address, &self.game) {
            (Err(broken), _) => broken.cause.to_string(),
            (_, Some(game)) => game.state.announcement(self.context(game)),
            _ => String::new(),
        }
    }

    /// Something was done: says where things stand, and moves on.
    fn settle(&mut self, focus: Focus) {
        (self.note, self.unconfirmed) = (None, None);
        let situation = self.situation();
        // A form is edited key by key, and most keys bring no news.
        let is_form = self.game.as_ref().is_some_and(|game| !game.setup().is_game());
        if !is_form || situation != self.spoken {
            self.say(situation);
        }
        self.move_focus(focus);
    }

    /// The game has moved without the player, who may be in the middle of something else.
    fn carry_on(&mut self) {
        self.say(self.situation());
        if self.dialogs() == 0 {
            self.move_focus(Focus::NextMove);
        }
    }

    fn report(&mut self, outcome: Cause) {
        self.unconfirmed = None;
        self.say(outcome.to_string());
        (self.note, self.noted_box) = (Some(outcome), None);
    }

    fn refuse(&mut self, cause: Cause) {
        self.report(cause);
        if self.dialog.is_some() {
            self.move_focus(Focus::Refusal);
        }
    }

    /// Screen readers skip a text that has not changed.
    fn say(&mut self, sentence: String) {
        let is_repeat = !sentence.is_empty() && sentence == self.spoken;
        self.spoken = if is_repeat { phrase!("Again: {sentence}", sentence) } else { sentence };
    }

    fn also_say(&mut self, sentence: String) {
        self.spoken = sentences([std::mem::take(&mut self.spoken), sentence]).trim().into();
    }

    fn notify(&mut self, trouble: Option<Trouble>) {
        if let Some(trouble) = trouble.filter(|trouble| !self.notices.contains(trouble)) {
            self.also_say(trouble.to_string());
            self.notices.push(trouble);
        }
    }

    /// A new screen that has not been drawn yet still has to start at its top.
    fn move_focus(&mut self, focus: Focus) {
        if self.focus != Some(Focus::NewScreen) {
            self.focus = Some(focus);
        }
    }
}

/// What a screen may ask. None of it reads storage.
impl Model {
    pub fn place(&self) -> Option<&Place> {
        self.address.as_ref().ok().map(|address| &address.place)
    }

    /// Whether the link hides the way to the other games.
    pub fn only(&self) -> bool {
        self.address.as_ref().is_ok_and(|address| address.only)
            || self.game.as_ref().is_some_and(|game| game.setup().stands_alone())
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The open game's view, if that game is `A`'s.
    pub fn view<A: Activity>(&self) -> Option<A::View> {
        let game = self.game.as_ref()?;
        Some(game.state.get::<A>()?.view(self.context(game)))
    }

    pub fn timer(&self) -> Option<Timer> {
        Some(self.game.as_ref()?.state.timer()?.0)
    }

    pub fn settings(&self) -> Settings<'_> {
        Settings(&self.store.shelf)
    }

    pub fn records<A: Activity>(&self) -> A::Records {
        let records = Ledger::caught_up(Listing::of::<A>(), &self.store.shelf).records;
        records.as_deref().and_then(Storable::from_json).unwrap_or_default()
    }

    /// The last rules of the visitor's own making, for the open game's activity.
    pub fn custom_rules(&self) -> Option<AnySetup> {
        self.store.shelf.custom_rules(self.game.as_ref()?.activity())
    }

    /// How many dialogs are open, one over another.
    pub fn dialogs(&self) -> usize {
        usize::from(self.dialog.is_some()) + usize::from(self.unconfirmed.is_some())
    }

    pub fn note(&self) -> String {
        self.note.as_ref().map(|note| note.to_string()).unwrap_or_default()
    }

    pub fn export(&self) -> String {
        self.store.export()
    }

    /// The text of whatever was too new or too damaged to read.
    pub fn unreadable(&self) -> Option<String> {
        self.store.unreadable()
    }

    fn context<'a>(&'a self, game: &'a Game) -> Context<'a> {
        Context { seed: &game.seed, settings: self.settings() }
    }
}
