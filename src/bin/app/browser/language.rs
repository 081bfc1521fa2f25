//! The translation that `web/language.js` has fetched, with the browser's way of writing numbers.

use std::cell::RefCell;

use gloo::utils::window;
use hunch::language::{self, Catalogue, English, Language, Notation};
use js_sys::{Array, Function, JSON, Reflect};
use wasm_bindgen::prelude::*;

/// Does nothing for English, which has no file.
pub fn install() -> Option<()> {
    let fetched = Reflect::get(&window(), &"HUNCH_LANGUAGE".into()).ok()?;
    let text = |name: &str| Reflect::get(&fetched, &name.into()).ok()?.as_string();
    let notation = Box::new(IntlNotation { locale: text("locale")?, formats: RefCell::default() });
    let language = Language { catalogue: Catalogue::from_json(&text("catalogue")?)?, notation };
    language::install(Some(Box::leak(Box::new(language))));
    Some(())
}

struct IntlNotation {
    locale: String,
    /// Each by its options, since making one is slow.
    formats: RefCell<Vec<(String, JsValue)>>,
}

impl IntlNotation {
    /// `new Intl[kind](locale, options).format(value)`.
    fn format(&self, kind: &str, options: String, value: &JsValue) -> Option<String> {
        let method = |of: &JsValue, name: &str| Reflect::get(of, &name.into()).ok();
        let mut formats = self.formats.borrow_mut();
        if formats.iter().all(|made| made.0 != options) {
            let maker: Function = method(&method(&window(), "Intl")?, kind)?.dyn_into().ok()?;
            let arguments = Array::of2(&self.locale.as_str().into(), &JSON::parse(&options).ok()?);
            formats.push((options.clone(), Reflect::construct(&maker, &arguments).ok()?));
        }
        let (_, format) = formats.iter().find(|made| made.0 == options)?;
        method(format, "format")?
            .unchecked_into::<Function>()
            .call1(format, value)
            .ok()?
            .as_string()
    }

    fn numeral(&self, plain: &str, style: &str) -> Option<String> {
        let places = plain.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let options = format!(r#"{{{style}"minimumFractionDigits":{places}}}"#);
        self.format("NumberFormat", options, &plain.into())
    }
}

impl Notation for IntlNotation {
    fn number(&self, plain: &str) -> String {
        self.numeral(plain, "").unwrap_or_else(|| English.number(plain))
    }

    fn percent(&self, plain: &str) -> String {
        let style = r#""style":"unit","unit":"percent","#;
        self.numeral(plain, style).unwrap_or_else(|| English.percent(plain))
    }

    fn list(&self, items: &[String]) -> String {
        let array: Array = items.iter().map(JsValue::from).collect();
        let options = r#"{"style":"narrow"}"#.into();
        self.format("ListFormat", options, &array).unwrap_or_else(|| English.list(items))
    }
}
