//! Everything that can happen to the model.

use std::{fmt, rc::Rc};

use super::{LanguageInUse, ShareChange};
use crate::{
    activities::{Action, GameLink, Setup},
    games::family::Token,
    i18n::{Tag, tr},
    input::Message,
    lab::Results,
    lesson,
    settings::Setting,
    storage::{SaveFile, StorageError},
};

#[derive(Clone)]
pub enum Msg {
    /// The address bar holds this hash.
    Navigate(String),
    /// The same, after Back or Forward.
    Revisit(String),
    /// A move in the open game.
    Play(Action),
    /// The open game's timer has run out.
    TimeUp,
    /// The page can no longer be seen.
    Hidden,
    /// Start the open game again, under these rules.
    Restart(Setup),
    /// A preset: go back to a game under way with these rules, or else ask to restart under them.
    ChooseRules(Setup),
    /// Open this link at its first deal, even if it has been played here.
    StartLink(GameLink),
    /// "Start" or "Play again" in Climb.
    StartClimb,
    /// The lab's workers have finished, failed or been stopped.
    FinishRun(Rc<Results>),
    Configure(Vec<Setting>),
    /// What a dialog's boxes hold as they are typed in. It is stored once the typing has ended.
    Draft(Draft),
    /// The typing has ended.
    AcceptDraft,
    NewLesson,
    CopyLesson,
    /// Open and keep this lesson, which was made from the open one.
    MakeLesson(lesson::Setup),
    /// "Start" in a quiz, with the name that was typed.
    StartAttempt(String),
    /// Add these pasted lines to the class's results.
    AddResults(String),
    /// Remove the result with this identity on these cards, or else all on them. `name` names that.
    RemoveResults {
        deck: lesson::Deck,
        identity: Option<u64>,
        name: Rc<str>,
    },
    /// Remove the lesson or game under this key. The text names it.
    Remove(Rc<str>, Rc<str>),
    /// With none, the browser's list decides.
    ChooseLanguage(Option<Tag>),
    LanguageLoaded(LanguageInUse),
    Export,
    /// Add what this file has and the save lacks.
    Import(Rc<SaveFile>),
    /// Replace the whole save with this file.
    Replace(Rc<SaveFile>),
    Erase,
    /// Handle this message, after asking if it would discard something.
    AskFirst(Rc<Msg>),
    /// The answer to that question is no.
    Cancel,
    OpenDialog(Dialog),
    CloseDialog,
    /// The browser's Back, which closes the topmost dialog.
    Back,
    ChangeShareLink(ShareChange),
    /// A form refused its input.
    ShowError(Message),
    /// The same, for one box.
    ShowFieldError(FieldError),
    ClearError,
    /// Put this in the live region.
    Announce(String),
    /// Something outside the page may have changed, such as storage.
    Refresh,
    /// Check the next few stored records for damage.
    CheckRecords,
    /// A new build is waiting.
    UpdateReady,
    /// No build could be kept for offline play.
    OfflineFailed,
    DismissNotices,
}

/// A box's name and its error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError(pub &'static str, pub Message);

pub type Draft = Result<Vec<Setting>, FieldError>;

impl Msg {
    /// Whether it comes from the browser or a timer, and not from something that a person did.
    pub(super) fn is_unprompted(&self) -> bool {
        use Msg::*;
        matches!(
            self,
            Refresh | CheckRecords | TimeUp | UpdateReady | OfflineFailed | LanguageLoaded(_)
        )
    }

    pub fn error(cause: impl fmt::Display + 'static) -> Self {
        Self::ShowError(Message::new(cause))
    }

    pub fn ask_first(self) -> Self {
        Self::AskFirst(Rc::new(self))
    }
}

impl<A: Into<Action>> From<A> for Msg {
    fn from(action: A) -> Self {
        Self::Play(action.into())
    }
}

impl From<Setting> for Msg {
    fn from(setting: Setting) -> Self {
        Self::Configure(vec![setting])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Options,
    Share,
    AddPlayer,
    EditPlayer(Token),
    /// The lesson's card at this index.
    EditCard(usize),
    FillCards,
    QuizOptions,
}

/// What the model itself has to say about a message.
pub(super) enum Status {
    MovedElsewhere,
    NotImported(StorageError),
    Erased,
    Removed,
    NoTranslation,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::MovedElsewhere => {
                tr("This game has moved on in another tab. Here is where it stands now.")
            }
            Self::NotImported(StorageError::Full) => {
                tr("Storage is full, so nothing was stored. Your earlier save is whole.")
            }
            Self::NotImported(StorageError::Newer) => tr(
                "The save here is from a newer Hunch, so nothing was stored. Please update: go online and reload.",
            ),
            Self::NotImported(StorageError::Sandboxed) => tr("The page around Hunch denies it storage, so nothing was stored."),
            Self::NotImported(_) => tr("This browser blocks storage, so nothing was stored."),
            // It is only ever said in English.
            Self::NoTranslation => "That language could not be loaded, so Hunch carries on in English. Check the connection, then reload.",
            Self::Removed => tr("It was removed."),
            Self::Erased => tr("Everything that Hunch kept in this browser was erased."),
        })
    }
}
