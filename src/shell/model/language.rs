//! Which language is asked for, and which one the page has.

use super::{AddressBar, Model, Remark};
use crate::{
    i18n::Tag,
    shell::{
        link::{self, Address},
        setting::LANGUAGE,
    },
};

/// How the page has answered the wishes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageInUse {
    pub language: Tag,
    /// Another was chosen, and could not be fetched.
    pub is_fallback: bool,
}

impl Model {
    /// The link's and then the setting's. The page takes the first that it has a file for.
    pub fn wished_languages(&self) -> [Option<Tag>; 2] {
        [self.link_language.clone(), self.settings().get(&LANGUAGE)]
    }

    pub fn language(&self) -> Option<&Tag> {
        self.language.as_ref()
    }

    /// The page's language, if it is the one that the link asked for.
    pub(super) fn language_from_link(&self) -> Option<Tag> {
        let asked = self.link_language.as_ref()?.fallbacks();
        self.language.clone().filter(|language| asked.contains(&language.as_str()))
    }

    /// Takes up a hash's language, and says whether that is all that is new in it. If so, the
    /// screen stays as it is, with whatever is typed or running there.
    pub(super) fn follow_link_language(&mut self, hash: &str) -> bool {
        let before = std::mem::replace(&mut self.link_language, link::language_of(hash));
        let read = |hash| Address::parse(hash, self.store.release.activities);
        self.screen > 0
            && before != self.link_language
            && read(hash) == read(&self.address_bar.hash)
    }

    /// The link's language would overrule the choice, so the address loses it.
    pub(super) fn choose_language(&mut self, language: Option<Tag>) {
        LANGUAGE.to(&language).apply(&mut self.store.shelf);
        let shown = Address::parse(&self.address_bar.hash, self.store.release.activities);
        if let (Some(_), Ok(address)) = (self.link_language.take(), shown) {
            self.address_bar = AddressBar { hash: address.to_string(), is_new: false };
        }
    }

    pub(super) fn take_language(&mut self, LanguageInUse { language, is_fallback }: LanguageInUse) {
        if self.language().is_some_and(|before| *before != language) {
            self.spoken = if self.note.is_some() { self.note() } else { self.situation() };
        }
        (self.language, self.lacks_translation) = (Some(language), is_fallback);
        if let Some(notice) = self.translation_notice() {
            self.also_say(notice);
        }
    }

    /// Shown until dismissed.
    pub fn translation_notice(&self) -> Option<String> {
        self.lacks_translation.then(|| Remark::NoTranslation.to_string())
    }
}
