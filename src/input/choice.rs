use crate::i18n::tr;

/// A choice among a few values, each with a word for links and a label for people.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value with its word and its English label. The first is the default in a link.
    const ALL: &'static [(Self, &'static str, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|entry| entry.0)
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::all().find(|value| value.word().eq_ignore_ascii_case(word))
    }

    fn word(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }

    fn label(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| tr(entry.2))
    }
}
