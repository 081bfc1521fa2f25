use std::{fmt, fmt::Display, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::i18n::tr;

/// A refusal, a report or a name to show to a person. It stays data until it is shown, so that its
/// words are in the language of that moment.
#[derive(Clone, derive_more::Debug, derive_more::Display, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
#[debug("Message({_0})")]
pub struct Message(Rc<dyn Display>);

impl Message {
    pub fn new(cause: impl Display + 'static) -> Self {
        Self(Rc::new(cause))
    }

    /// `words` is called each time that it is shown.
    pub fn with(words: impl Fn() -> String + 'static) -> Self {
        Self::new(Deferred(words))
    }

    /// For a text that is marked with `msgid!`.
    pub fn fixed(english: &'static str) -> Self {
        Self::with(move || tr(english).into())
    }
}

struct Deferred<F>(F);

impl<F: Fn() -> String> Display for Deferred<F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

/// Two are equal if they say the same.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Message {}

impl std::error::Error for Message {}
