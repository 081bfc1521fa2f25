//! Everything that can happen to the model, and what it shows in reply.

use std::{fmt, rc::Rc};

use super::{LanguageInUse, OfferChange};
use crate::{
    i18n::{Tag, tr},
    shell::{
        activity::Activity,
        erased::{AnyAction, AnySetup, Cause},
        link::Link,
        setting::Change,
        shelf::Shelf,
        store::Trouble,
    },
};

#[derive(Clone)]
pub enum Msg {
    /// The address bar holds this hash.
    Visit(String),
    Play(AnyAction),
    /// The open game's timer has run out.
    TimeUp,
    /// Start the open game again, under these rules.
    Restart(AnySetup),
    /// Open this link at its first deal.
    Rewind(Link),
    /// The screen has played this link through, and ends it with this action. The address follows.
    Arrive(Link, AnyAction),
    Configure(Vec<Change>),
    /// With none, the browser's list decides.
    ChooseLanguage(Option<Tag>),
    /// The page has installed a language.
    Translated(LanguageInUse),
    Import(Rc<Shelf>),
    Erase,
    /// Send this message, after asking if it would discard something.
    Ask(Rc<Msg>),
    Cancel,
    Open(Dialog),
    Close,
    /// The browser's Back, which closes the dialog that is on top.
    Back,
    ChangeOffer(OfferChange),
    /// A form could not take what was typed.
    Refuse(Cause),
    /// The same, for the box of this name.
    RefuseBox(&'static str, Cause),
    /// What was refused is being put right, so the refusal can go.
    Forgive,
    Say(String),
    /// Storage may have changed.
    CatchUp,
    UpdateReady,
    Dismiss,
}

impl Msg {
    pub fn play<A: Activity>(action: impl Into<A::Action>) -> Self {
        Self::Play(Rc::new(action.into()))
    }

    pub fn restart<A: Activity>(setup: A::Setup) -> Self {
        Self::Restart(AnySetup::of::<A>(setup))
    }

    pub fn refuse(cause: impl fmt::Display + 'static) -> Self {
        Self::Refuse(Rc::new(cause))
    }

    pub fn asking(self) -> Self {
        Self::Ask(Rc::new(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Options,
    Share,
    /// One of the activity's own, by a number of its choosing.
    Own(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    NewScreen,
    NextMove,
    /// The refusal in a dialog, where the live region cannot be heard.
    Refusal,
}

/// What the address bar should show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AddressBar {
    pub hash: String,
    /// It is a new place, which Back should leave.
    pub is_new: bool,
}

/// What the shell itself has to say of a message.
pub(super) enum Remark {
    MovedElsewhere,
    RanOutOfDeals,
    Imported,
    NotImported(Trouble),
    Erased,
    NoTranslation,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::MovedElsewhere => {
                tr("This game has moved on in another tab. Here is where it stands now.")
            }
            Self::RanOutOfDeals => tr("That game has run out of deals, so here is a new one."),
            Self::Imported => tr("The save was imported."),
            Self::NotImported(Trouble::Full) => {
                tr("Storage is full, so nothing was stored. Your earlier save is whole.")
            }
            Self::NotImported(Trouble::Newer) => tr(
                "The save here is from a newer Hunch, so nothing was stored. Please update: go online and reload.",
            ),
            Self::NotImported(Trouble::Sandboxed) => tr("The page around Hunch denies it storage, so nothing was stored."),
            Self::NotImported(_) => tr("This browser blocks storage, so nothing was stored."),
            // It is only ever said in English.
            Self::NoTranslation => "That language could not be loaded, so Hunch carries on in English. Check the connection, then reload.",
            Self::Erased => tr("Everything that Hunch kept in this browser was erased."),
        })
    }
}
