//! The page's language. `web/language.js` chooses and fetches it, since that must begin before the
//! wasm has arrived.

use std::cell::RefCell;

use hunch::{
    i18n::{self, Catalogue, English, Language, Tag},
    shell::model::LanguageInUse,
};
use wasm_bindgen::prelude::*;

use super::intl::IntlNotation;

/// From that script: it has another language ready, or has failed to fetch one.
pub const CHANGED: &str = "hunch:language";

#[wasm_bindgen]
extern "C" {
    type Spoken;
    #[wasm_bindgen(method, getter)]
    fn tag(this: &Spoken) -> String;
    #[wasm_bindgen(method, getter)]
    fn locale(this: &Spoken) -> String;
    #[wasm_bindgen(method, getter)]
    fn catalogue(this: &Spoken) -> String;
    #[wasm_bindgen(method, getter, js_name = isFallback)]
    fn is_fallback(this: &Spoken) -> bool;

    pub type Offered;
    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Offered) -> String;
    /// In its own words.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Offered) -> String;

    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE)]
    fn spoken() -> Spoken;
    /// English first.
    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE)]
    pub fn offered() -> Vec<Offered>;
    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE, js_name = wish)]
    fn wish_for(linked: Option<&str>, stored: Option<&str>);
}

/// Texts borrow from a language for good, so each is kept, and is read only once.
#[derive(Default)]
pub struct Languages(RefCell<Vec<(Tag, &'static Language)>>);

impl Languages {
    /// Installs the one that the script has ready.
    pub fn install(&self) -> Option<LanguageInUse> {
        let (spoken, mut known) = (spoken(), self.0.borrow_mut());
        let tag = Tag::new(&spoken.tag())?;
        if known.iter().all(|each| each.0 != tag) {
            known.push((tag.clone(), Box::leak(Box::new(read(&spoken)))));
        }
        language::install(known.iter().find(|each| each.0 == tag).map(|each| each.1));
        Some(LanguageInUse { language: tag, is_fallback: spoken.is_fallback() })
    }
}

/// English has no file.
fn read(spoken: &Spoken) -> Language {
    match Catalogue::from_json(&spoken.catalogue()) {
        Some(catalogue) => {
            Language { catalogue, notation: Box::new(IntlNotation::new(spoken.locale())) }
        }
        None => Language { catalogue: Catalogue::default(), notation: Box::new(English) },
    }
}

/// [`CHANGED`] follows, if this changes the choice.
pub fn wish([linked, stored]: &[Option<Tag>; 2]) {
    wish_for(linked.as_ref().map(Tag::as_str), stored.as_ref().map(Tag::as_str));
}

/// With its region, if the translation has one: `pt-BR`.
pub fn locale() -> String {
    spoken().locale()
}
