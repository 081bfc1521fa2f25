//! Which language is asked for, and which one the page has.

use super::{AddressBar, Frame, Notice, settings::Setting};
use crate::{i18n::Tag, link::without_language};

/// The language that the page has loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageInUse {
    pub language: Tag,
    /// Another was chosen, and could not be fetched.
    pub is_fallback: bool,
}

impl Frame {
    /// The link's and then the setting's. The page takes the first that it has a file for.
    pub fn requested_languages(&self) -> [Option<Tag>; 2] {
        [self.link_language.clone(), self.settings.language.clone()]
    }

    /// The page's language, if it is the one that the link asked for.
    pub(super) fn language_from_link(&self) -> Option<Tag> {
        let asked = self.link_language.as_ref()?.fallbacks();
        self.language.clone().filter(|language| asked.contains(&language.as_str()))
    }

    /// Takes a new hash's language, and returns whether nothing else in the address changed. If so,
    /// the screen stays as it is, with whatever is typed or running there.
    pub(super) fn follow_language(&mut self, language: Option<Tag>, hash: &str) -> bool {
        let before = std::mem::replace(&mut self.link_language, language);
        before != self.link_language
            && without_language(hash) == without_language(&self.address_bar.hash)
    }

    /// The link's language would overrule the choice, so the address loses it.
    pub(super) fn choose_language(&mut self, language: Option<Tag>) {
        self.configure(Setting::Language(language));
        if self.link_language.take().is_some() {
            self.address_bar =
                AddressBar { hash: without_language(&self.address_bar.hash), is_new: false };
        }
    }

    /// `description` is the page's, in the new language.
    pub(super) fn language_loaded(&mut self, in_use: LanguageInUse, description: String) {
        if self
            .language
            .replace(in_use.language.clone())
            .is_some_and(|before| before != in_use.language)
        {
            self.announcement = if self.note.is_some() { self.note() } else { description };
        }
        self.notices.retain(|notice| *notice != Notice::NoTranslation);
        if in_use.is_fallback {
            self.notices.add(Notice::NoTranslation);
        }
    }
}
