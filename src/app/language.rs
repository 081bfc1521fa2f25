//! Which language is asked for, and which one the page has.

use super::{Address, AddressBar, Model, Status, route};
use crate::{i18n::Tag, settings::Setting};

/// The language that the page has loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageInUse {
    pub language: Tag,
    /// Another was chosen, and could not be fetched.
    pub is_fallback: bool,
}

impl Model {
    /// The link's and then the setting's. The page takes the first that it has a file for.
    pub fn requested_languages(&self) -> [Option<Tag>; 2] {
        [self.link_language.clone(), self.save.settings.language.clone()]
    }

    /// The page's language, if it is the one that the link asked for.
    pub(super) fn language_from_link(&self) -> Option<Tag> {
        let asked = self.link_language.as_ref()?.fallbacks();
        self.language.clone().filter(|language| asked.contains(&language.as_str()))
    }

    /// Reads a hash's `lang`, and returns whether nothing else in the address changed. If so, the
    /// screen stays as it is, with whatever is typed or running there.
    pub(super) fn follow_link_language(&mut self, hash: &str) -> bool {
        let before = std::mem::replace(&mut self.link_language, route::language_of(hash));
        self.screen > 0
            && before != self.link_language
            && Address::parse(hash) == Address::parse(&self.address_bar.hash)
    }

    /// The link's language would overrule the choice, so the address loses it.
    pub(super) fn choose_language(&mut self, language: Option<Tag>) {
        self.save.set(Setting::Language(language));
        let shown = Address::parse(&self.address_bar.hash);
        if let (Some(_), Ok(address)) = (self.link_language.take(), shown) {
            self.address_bar = AddressBar { hash: address.to_string(), is_new: false };
        }
    }

    pub(super) fn language_loaded(
        &mut self,
        LanguageInUse { language, is_fallback }: LanguageInUse,
    ) {
        if self.language.as_ref().is_some_and(|before| *before != language) {
            self.announcement =
                if self.note.is_some() { self.note() } else { self.describe_screen() };
        }
        (self.language, self.lacks_translation) = (Some(language), is_fallback);
        if let Some(notice) = self.translation_notice() {
            self.also_announce(notice);
        }
    }

    /// Shown until dismissed.
    pub fn translation_notice(&self) -> Option<String> {
        self.lacks_translation.then(|| Status::NoTranslation.to_string())
    }
}
