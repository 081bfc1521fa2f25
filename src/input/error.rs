use std::{fmt::Display, rc::Rc};

/// Why some input was refused. The cause stays data until it is shown, so that its sentence is in
/// the language of that moment.
#[derive(Clone, derive_more::Debug, derive_more::Display)]
#[debug("InputError({_0})")]
pub struct InputError(Rc<dyn Display>);

impl InputError {
    /// Each module has its own enum of causes.
    pub fn new(cause: impl Display + 'static) -> Self {
        Self(Rc::new(cause))
    }
}

/// Two are equal if they say the same.
impl PartialEq for InputError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for InputError {}

impl std::error::Error for InputError {}
