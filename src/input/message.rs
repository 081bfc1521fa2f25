use std::{fmt::Display, rc::Rc};

/// A refusal, a report or a name to show to a person. It stays data until it is shown, so that its
/// words are in the language of that moment.
#[derive(Clone, derive_more::Debug, derive_more::Display)]
#[debug("Message({_0})")]
pub struct Message(Rc<dyn Display>);

impl Message {
    pub fn new(cause: impl Display + 'static) -> Self {
        Self(Rc::new(cause))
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
