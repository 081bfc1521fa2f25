//! What is shown above any page until it is dismissed. None of it stops play.

use std::fmt;

use derive_more::Deref;
use serde::{Deserialize, Serialize};

use crate::{i18n::tr, input::Message, storage::StorageError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Storage(StorageError),
    /// About the link that opened this page.
    Link(Message),
    NoTranslation,
    UpdateReady,
    OfflineFailed,
}

#[derive(Clone, Default, Deref, Serialize, Deserialize)]
pub struct Notices {
    #[deref]
    shown: Vec<Notice>,
    unspoken: Vec<Notice>,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        let is_damage =
            |notice: &&mut Notice| matches!(notice, Notice::Storage(StorageError::Damaged(_)));
        // Damage is found a few records at a time, and one notice names all of it.
        if let Notice::Storage(StorageError::Damaged(found)) = &notice
            && let Some(Notice::Storage(StorageError::Damaged(parts))) =
                self.shown.iter_mut().find(is_damage)
        {
            parts.extend_from_slice(found);
        } else if !self.shown.contains(&notice) {
            // These two come at any moment, and must not make a screen reader repeat the last move.
            if !matches!(notice, Notice::UpdateReady | Notice::OfflineFailed) {
                self.unspoken.push(notice.clone());
            }
            self.shown.push(notice);
        }
    }

    pub fn retain(&mut self, is_kept: fn(&Notice) -> bool) {
        self.shown.retain(is_kept);
    }

    pub(super) fn take_unspoken(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.unspoken)
    }

    /// Whether removing something from the save would mend any of them.
    pub fn need_room(&self) -> bool {
        self.iter().any(|notice| matches!(notice, Notice::Storage(error) if error.needs_room()))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Storage(error) => return error.fmt(f),
            Self::Link(message) => return message.fmt(f),
            // Translators: in place of “English”, name the language of this translation.
            Self::NoTranslation => tr("That language could not be loaded, so Hunch carries on in English. Check the connection, then reload."),
            Self::UpdateReady => tr("A new version of Hunch is ready. Your games are kept."),
            Self::OfflineFailed => tr("Hunch could not be kept on this device, so it will need a network."),
        })
    }
}
