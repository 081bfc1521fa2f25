use std::{
    fmt::{self, Display},
    rc::Rc,
};

/// Why some input was refused. The cause stays data until it is shown, so that its sentence is in
/// the language of that moment.
#[derive(Clone)]
pub struct InputError(Rc<dyn Display>);

impl InputError {
    /// Each module has its own enum of causes.
    pub fn new(cause: impl Display + 'static) -> Self {
        Self(Rc::new(cause))
    }
}

impl Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("InputError").field(&self.to_string()).finish()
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
