//! Everything that can happen to the model.

use std::rc::Rc;

use hunch::{
    chance::Seed,
    games::{asterisks, guess, lotto},
    link::{GameLink, Page},
    save::{Save, Settings},
    table::{Move, Setup},
};

use super::{Stored, Trouble};

#[derive(Clone)]
pub enum Msg {
    /// The address bar holds this hash.
    Visit(String),
    Play(Move),
    /// Start the open game again, under these rules.
    Restart(Setup),
    /// Open this link at its first deal.
    Rewind(GameLink),
    Configure(Settings),
    Import(Rc<Save>),
    Erase,
    /// Send this message, after asking if it would discard something.
    Ask(Rc<Msg>),
    Cancel,
    Open(Dialog),
    Close,
    /// A form could not take what was typed.
    Refuse(String),
    Say(String),
    /// Storage may have changed.
    CatchUp,
    Wrote(Option<Trouble>),
    UpdateReady,
    Dismiss,
}

impl Msg {
    pub fn asking(self) -> Self {
        Self::Ask(Rc::new(self))
    }
}

impl From<asterisks::Action> for Msg {
    fn from(action: asterisks::Action) -> Self {
        Self::Play(Move::Asterisks(action))
    }
}

impl From<guess::Action> for Msg {
    fn from(action: guess::Action) -> Self {
        Self::Play(Move::Guess(action))
    }
}

impl From<lotto::Action> for Msg {
    fn from(action: lotto::Action) -> Self {
        Self::Play(Move::Lotto(action))
    }
}

/// A message, with what the browser knew when it was sent.
pub struct Event {
    pub msg: Msg,
    /// For any game that needs a seed.
    pub fresh: Seed,
    /// What storage holds, if that is not what this tab last read or wrote.
    pub stored: Option<Stored>,
}

#[derive(Clone)]
pub enum Dialog {
    Help,
    Options,
    Share(Page),
}
