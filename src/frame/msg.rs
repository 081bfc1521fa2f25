//! Everything that can happen to the frame.

use std::fmt::Display;

use derive_more::From;

use super::{LanguageInUse, Notice, ShareChange, settings::Setting};
use crate::{i18n::Tag, input::Message};

/// A message for the frame, or for the page in it.
#[derive(Clone)]
pub enum Input<PageMsg> {
    Frame(Msg),
    Page(PageMsg),
}

#[derive(Clone, From)]
pub enum Msg {
    /// The address bar holds this hash.
    Navigate(String),
    /// The page's timer has run out.
    TimeUp,
    /// The page can no longer be seen.
    Hidden,
    #[from]
    Configure(Setting),
    /// The focus has left a box.
    EndTyping,
    /// With none, the browser's list decides.
    ChooseLanguage(Option<Tag>),
    LanguageLoaded(LanguageInUse),
    /// The answers to a confirmation.
    Confirm,
    Cancel,
    OpenDialog(Dialog),
    CloseDialog,
    /// The browser's Back, which closes the topmost dialog.
    Back,
    #[from]
    ChangeShare(ShareChange),
    /// A form refused its input.
    ShowError(Message),
    /// The same, for one box.
    #[from]
    ShowFieldError(FieldError),
    ClearError,
    /// Put this in the live region.
    Announce(String),
    /// Something outside the page may have changed, such as storage.
    Refresh,
    /// Check the next few stored records for damage.
    CheckRecords,
    Notify(Notice),
    DismissNotices,
}

/// A box's name and its error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError(pub &'static str, pub Message);

/// Each page draws its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Options,
    Share,
    /// Adds to the page's list, such as its players or its cards.
    Add,
    /// Changes the item with this number.
    Edit(usize),
}

impl Msg {
    /// Whether it comes from the browser or a timer, and not from something that a person did.
    pub(super) fn is_unprompted(&self) -> bool {
        use Msg::*;
        matches!(self, Refresh | CheckRecords | TimeUp | Notify(_) | LanguageLoaded(_))
    }

    pub fn error(cause: impl Display + 'static) -> Self {
        Self::ShowError(Message::new(cause))
    }
}
