//! The page's language. `web/language.js` chooses and fetches it, since that must begin before the
//! wasm has arrived.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::intl::IntlNotation;
use crate::{
    frame::LanguageInUse,
    i18n,
    i18n::{Catalogue, English, Language, Notation, Tag},
};

/// From that script: it has another language ready, or has failed to fetch one.
pub const CHANGED: &str = "hunch:language";

#[wasm_bindgen]
extern "C" {
    type Current;
    #[wasm_bindgen(method, getter)]
    fn tag(this: &Current) -> String;
    #[wasm_bindgen(method, getter)]
    fn locale(this: &Current) -> String;
    #[wasm_bindgen(method, getter)]
    fn catalogue(this: &Current) -> String;
    #[wasm_bindgen(method, getter, js_name = isFallback)]
    fn is_fallback(this: &Current) -> bool;

    pub type Offered;
    #[wasm_bindgen(method, getter)]
    pub fn tag(this: &Offered) -> String;
    /// The language's name in that language.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Offered) -> String;

    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE)]
    fn current() -> Current;
    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE, js_name = spreadsheetLocale)]
    pub fn spreadsheet_locale() -> String;
    /// English first.
    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE)]
    pub fn offered() -> Vec<Offered>;
    #[wasm_bindgen(js_namespace = HUNCH_LANGUAGE, js_name = request)]
    fn request_tags(linked: Option<&str>, stored: Option<&str>);
}

thread_local! {
    /// Translated texts are `&'static str`, so each language is leaked once and then reused.
    static LOADED: RefCell<Vec<(Tag, &'static Language)>> = RefCell::default();
}

/// Installs the language that the script has ready.
pub fn install() -> Option<LanguageInUse> {
    let ready = current();
    let tag = Tag::new(&ready.tag())?;
    LOADED.with_borrow_mut(|loaded| {
        if loaded.iter().all(|each| each.0 != tag) {
            loaded.push((tag.clone(), Box::leak(Box::new(read(&ready)))));
        }
        i18n::install(loaded.iter().find(|each| each.0 == tag).map(|each| each.1));
    });
    Some(LanguageInUse { language: tag, is_fallback: ready.is_fallback() })
}

/// English has no file, and most of its regions write numbers as the library does.
fn read(ready: &Current) -> Language {
    let locale = ready.locale();
    let notation: Box<dyn Notation> = match locale.as_str() {
        "en" | "en-US" | "en-GB" => Box::new(English),
        _ => Box::new(IntlNotation::new(&locale)),
    };
    Language { catalogue: Catalogue::from_json(&ready.catalogue()).unwrap_or_default(), notation }
}

/// [`CHANGED`] follows, if this changes the choice.
pub fn request([linked, stored]: &[Option<Tag>; 2]) {
    request_tags(linked.as_ref().map(Tag::as_str), stored.as_ref().map(Tag::as_str));
}

/// With the reader's region, or else any that the translation has: `es-MX`, `pt-BR`.
pub fn locale() -> String {
    current().locale()
}
