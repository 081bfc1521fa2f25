use std::{
    fmt::{self, Display},
    panic::RefUnwindSafe,
    sync::Arc,
};

/// A value that the rules cannot take. It holds its cause, which becomes a sentence when shown.
#[derive(Clone)]
pub struct BadValue(Arc<dyn Display + Send + Sync + RefUnwindSafe>);

impl BadValue {
    pub fn new(sentence: &dyn Display) -> Self {
        Self::because(sentence.to_string())
    }

    /// Any module can have causes of its own, so these are not one enum.
    #[doc(hidden)]
    pub fn because(cause: impl Display + Send + Sync + RefUnwindSafe + 'static) -> Self {
        Self(Arc::new(cause))
    }
}

impl Display for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for BadValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("BadValue").field(&self.to_string()).finish()
    }
}

/// Two are equal if they say the same.
impl PartialEq for BadValue {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for BadValue {}

impl std::error::Error for BadValue {}
