use serde::{Deserialize, Serialize};

use crate::json::Invalid;

/// A language's name in a link or a setting, such as `de` or `pt-br`. Which ones have a translation
/// is for the page to say, so a link or a save from a release with more languages still opens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Tag(String);

impl Tag {
    /// The longest that BCP 47 asks a reader to allow.
    const LONGEST: usize = 35;

    pub fn new(text: &str) -> Option<Self> {
        let tag = text.trim().to_ascii_lowercase().replace('_', "-");
        let is_subtag =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (tag.len() <= Self::LONGEST && tag.split('-').all(is_subtag)).then_some(Self(tag))
    }

    /// Itself, and then its language alone: `pt-pt`, `pt`.
    pub fn fallbacks(&self) -> [&str; 2] {
        [&self.0, self.0.split('-').next().unwrap_or_default()]
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Tag {
    type Error = Invalid;

    fn try_from(text: String) -> Result<Self, Invalid> {
        Self::new(&text).ok_or(Invalid)
    }
}
