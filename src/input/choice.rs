use crate::i18n::tr;

/// A choice among a few values, each with a word for links and a label for people.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value with its word and its English label. The first is the classic one.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn from_word(word: &str) -> Option<Self> {
        let entry = Self::ALL.iter().find(|entry| entry.1.eq_ignore_ascii_case(word));
        entry.map(|entry| entry.0)
    }

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    fn label(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| tr(entry.2))
    }
}
