//! What the frame asks of a page, and of the router that chooses one.

use super::{Dialog, Frame, Stop};
use crate::{
    input::Message,
    link::{Address, Location},
    storage::{Save, Schema},
    timer::Timer,
};

/// The pages of one build, as an enum.
pub trait Router: Clone {
    type Msg: Clone;
    const SCHEMA: Schema;

    fn open(location: &Location, frame: &mut Frame) -> Shown<Self>;

    /// Drops a message that is for another page, as from one that has just been left.
    fn update(&mut self, msg: Self::Msg, frame: &mut Frame) -> Result<(), Stop>;

    fn page(&mut self) -> &mut dyn Page;

    /// Whether its address would now open another page.
    fn is_outdated(&self, _: &Save) -> bool {
        false
    }
}

#[derive(Clone)]
pub enum Shown<Page> {
    Page(Page),
    Broken(BrokenLink),
    /// Nothing: the other build must take over.
    OtherBuild,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BrokenLink {
    pub cause: Message,
    /// Where it was meant to lead, and the English label of the way there.
    pub instead: Address,
    pub label: &'static str,
}

impl<P> From<Result<P, BrokenLink>> for Shown<P> {
    fn from(opened: Result<P, BrokenLink>) -> Self {
        opened.map_or_else(Self::Broken, Self::Page)
    }
}

pub trait Page {
    /// What the live region says of the page as it stands. Without that, its heading is read.
    fn describe(&self, _: &Frame) -> String {
        String::new()
    }

    /// Before each message. Takes over what another tab has done here, and returns whether that shows.
    fn catch_up(&mut self, _: &mut Frame) -> bool {
        false
    }

    /// After storage has changed. Reads again what is too slow to read before each message.
    fn reload(&mut self, _: &mut Frame) {}

    fn timer(&self) -> Option<Timer> {
        None
    }

    fn time_up(&mut self, _: &mut Frame) {}

    /// The page can no longer be seen. Returns whether that cut anything short.
    fn interrupt(&mut self, _: &mut Frame) -> bool {
        false
    }

    /// A person has done something else, so whatever they were typing is final.
    fn end_typing(&mut self, _: &mut Frame) {}

    /// Returns whether the dialog may open. Share calls it again whenever its link changes.
    fn prepare_dialog(&mut self, _: Dialog, _: &mut Frame) -> bool {
        true
    }

    /// A person has closed a dialog without acting on it.
    fn after_dialog(&mut self, _: &mut Frame) {}

    /// The key of the record that it shows.
    fn key(&self) -> &str {
        ""
    }
}

/// A page that only says something.
impl Page for Message {
    fn describe(&self, _: &Frame) -> String {
        self.to_string()
    }
}
