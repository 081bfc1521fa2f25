//! The browser's way of writing a language's numbers and lists.

use std::cell::RefCell;

use gloo::utils::window;
use hunch::i18n::{English, Notation};
use js_sys::{Array, Function, JSON, Reflect};
use wasm_bindgen::prelude::*;

pub struct IntlNotation {
    locale: String,
    /// Each by its options, since making one is slow.
    formats: RefCell<Vec<(String, JsValue)>>,
}

impl IntlNotation {
    pub fn new(locale: String) -> Self {
        Self { locale, formats: RefCell::default() }
    }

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

    fn brief(&self, value: f64) -> String {
        let options =
            r#"{"notation":"compact","maximumSignificantDigits":3,"useGrouping":true}"#.into();
        self.format("NumberFormat", options, &value.into()).unwrap_or_else(|| English.brief(value))
    }

    fn list(&self, items: &[String]) -> String {
        let array: Array = items.iter().map(JsValue::from).collect();
        let options = r#"{"style":"narrow"}"#.into();
        self.format("ListFormat", options, &array).unwrap_or_else(|| English.list(items))
    }
}
