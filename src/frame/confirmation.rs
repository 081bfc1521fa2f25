//! Asking before something is discarded.

use derive_more::From;

use super::Frame;
use crate::{i18n::msgid, input::Message};

/// Its fixed texts are in English, for the page to translate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Confirmation {
    pub question: &'static str,
    /// What a yes does.
    pub warning: &'static str,
    pub yes: &'static str,
    /// The name of what will go.
    pub subject: Option<Message>,
    pub details: Option<Message>,
    /// A yes removes nothing.
    pub is_harmless: bool,
}

/// Why a page has not carried out a message.
#[derive(From)]
pub enum Stop {
    Refused(Message),
    Unconfirmed(Confirmation),
}

impl Confirmation {
    pub const fn new(question: &'static str, warning: &'static str, yes: &'static str) -> Self {
        Self { question, warning, yes, subject: None, details: None, is_harmless: false }
    }

    pub fn removal(name: Message) -> Self {
        let question = Self::new(
            msgid!("Remove this?"),
            msgid!("It will be gone for good."),
            msgid!("Remove"),
        );
        Self { subject: Some(name), ..question }
    }
}

impl Frame {
    /// Stops the message until the person agrees. It is then handled again from its start.
    pub fn confirm(&self, confirmation: Confirmation) -> Result<(), Stop> {
        if self.is_confirmed { Ok(()) } else { Err(confirmation.into()) }
    }
}
