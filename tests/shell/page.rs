//! A tab, and the storage that tabs share.

use std::{
    cell::{Cell, RefCell},
    ops::Deref,
    rc::Rc,
};

use hunch::{
    activities::RELEASE,
    games::{
        asterisks::{self, activity::Asterisks},
        guess::{self, activity::Guess},
        lotto::activity::{Lotto, Move},
    },
    random::Seed,
    shell::{
        model::{Dialog, Model, Msg},
        shelf::Shelf,
        store::{Release, Storage, Trouble},
    },
};
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Disk(Rc<Drive>);

#[derive(Default)]
pub struct Drive {
    pub shelf: RefCell<Shelf>,
    /// Each key written, in order.
    pub writes: RefCell<Vec<String>>,
    pub reads: Cell<usize>,
    pub is_blocked: Cell<bool>,
    /// The most characters that it holds.
    pub quota: Cell<Option<usize>>,
    /// After this many writes the power goes, and the rest are lost.
    pub power: Cell<Option<usize>>,
    seeds: Cell<u32>,
}

impl Deref for Disk {
    type Target = Drive;

    fn deref(&self) -> &Drive {
        &self.0
    }
}

impl Storage for Disk {
    fn read(&self) -> Result<Shelf, Trouble> {
        self.reads.set(self.reads.get() + 1);
        if self.is_blocked.get() { Err(Trouble::Blocked) } else { Ok(self.contents()) }
    }

    fn write(&self, key: &str, text: Option<&str>) -> bool {
        if self.power.get().is_some_and(|writes| self.writes.borrow().len() >= writes) {
            return true;
        }
        let mut shelf = self.contents();
        shelf.set(key, text);
        let fits = self.quota.get().is_none_or(|quota| size(&shelf) <= quota);
        if fits {
            self.shelf.replace(shelf);
            self.writes.borrow_mut().push(key.into());
        }
        fits
    }
}

pub fn size(shelf: &Shelf) -> usize {
    shelf.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Disk {
    pub fn holding(key: &str, text: &str) -> Self {
        let disk = Self::default();
        disk.put(key, text);
        disk
    }

    /// Another disk with the same contents.
    pub fn copy(&self) -> Self {
        let copy = Self::default();
        copy.shelf.replace(self.contents());
        copy
    }

    pub fn put(&self, key: &str, text: &str) {
        self.shelf.borrow_mut().put(key, text);
    }

    pub fn contents(&self) -> Shelf {
        self.shelf.borrow().clone()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.shelf.borrow().get(key).map(String::from)
    }

    pub fn edit(&self, key: &str, pointer: &str, value: Value) {
        let mut record: Value = serde_json::from_str(&self.get(key).unwrap()).unwrap();
        *record.pointer_mut(pointer).unwrap() = value;
        self.put(key, &record.to_string());
    }

    /// Leaves room for only this many more characters.
    pub fn fill(&self, room: usize) {
        self.quota.set(Some(size(&self.contents()) + room));
    }

    pub fn open(&self, hash: &str) -> Tab {
        self.open_in(RELEASE, hash)
    }

    pub fn open_in(&self, release: Release, hash: &str) -> Tab {
        let mut tab =
            Tab { model: Model::new(Box::new(self.clone()), release), disk: self.clone() };
        tab.visit(hash);
        tab
    }
}

pub struct Tab {
    pub model: Model,
    disk: Disk,
}

impl Deref for Tab {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

impl Tab {
    /// Each message gets a seed of its own, and finds the focus placed.
    pub fn send(&mut self, msg: Msg) -> &mut Self {
        self.disk.seeds.set(self.disk.seeds.get() + 1);
        (self.model.focus, self.model.sound) = (None, None);
        self.model.update(msg, &Seed::fresh(self.disk.seeds.get()));
        self
    }

    pub fn visit(&mut self, hash: &str) -> &mut Self {
        self.send(Msg::Visit(hash.into()))
    }

    pub fn count(&mut self, action: asterisks::Action) -> &mut Self {
        self.send(Msg::play::<Asterisks>(action))
    }

    pub fn guess(&mut self, number: i32) -> &mut Self {
        self.send(Msg::play::<Guess>(guess::Action::Guess(number.to_string())))
    }

    pub fn draw(&mut self) -> &mut Self {
        self.send(Msg::play::<Lotto>(Move::DrawTyped("1 2 3 4 5 6".into())))
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.send(Msg::Import(RELEASE.import(text.as_bytes()).unwrap().into()))
    }

    /// Opens Share, and closes it with the link that it offered.
    pub fn share(&mut self) -> String {
        self.send(Msg::Open(Dialog::Share)).send(Msg::Close).offer.as_ref().unwrap().hash()
    }

    /// In the open lotto game.
    pub fn tickets(&self) -> i64 {
        self.view::<Lotto>().unwrap().totals.tickets()
    }

    pub fn guesses(&self) -> usize {
        self.view::<Guess>().unwrap().steps.len()
    }

    pub fn notice(&self) -> String {
        self.notices.iter().map(ToString::to_string).collect()
    }
}
