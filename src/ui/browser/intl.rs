//! The browser's way of writing a language's numbers and lists.

use std::{cell::RefCell, cmp::Ordering};

use js_sys::{Array, Function, Intl, JSON, Object};
use wasm_bindgen::prelude::*;

use crate::i18n::{English, Notation};

pub struct IntlNotation {
    locales: Array,
    /// Each `Intl.NumberFormat`'s `format` function by its options, since making one is slow.
    numbers: RefCell<Vec<(String, Function)>>,
    lists: Intl::ListFormat,
    lists_with_semicolons: bool,
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_throw().into()
}

impl IntlNotation {
    pub fn new(locale: &str) -> Self {
        let locales = Array::of1(&locale.into());
        let lists = Intl::ListFormat::new(&locales, &options(r#"{"style":"narrow"}"#));
        // As Windows has it for Arabic, Switzerland and Liechtenstein.
        let lists_with_semicolons =
            locale.split('-').any(|part| matches!(part, "ar" | "CH" | "LI"));
        Self { locales, numbers: RefCell::default(), lists, lists_with_semicolons }
    }

    fn format(&self, json: &str, value: &JsValue) -> Option<String> {
        let mut formats = self.numbers.borrow_mut();
        if formats.iter().all(|made| made.0 != json) {
            formats.push((
                json.into(),
                Intl::NumberFormat::new(&self.locales, &options(json)).format(),
            ));
        }
        formats.iter().find(|made| made.0 == json)?.1.call1(&JsValue::NULL, value).ok()?.as_string()
    }

    /// It is given digits and not a float, so that a very large amount stays exact.
    fn digits(&self, plain: &str, style: &str) -> Option<String> {
        let places = plain.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        self.format(&format!(r#"{{{style}"minimumFractionDigits":{places}}}"#), &plain.into())
    }
}

impl Notation for IntlNotation {
    fn number(&self, plain: &str) -> String {
        self.digits(plain, "").unwrap_or_else(|| English.number(plain))
    }

    fn percent(&self, plain: &str) -> String {
        let style = r#""style":"unit","unit":"percent","#;
        self.digits(plain, style).unwrap_or_else(|| English.percent(plain))
    }

    fn lists_with_semicolons(&self) -> bool {
        self.lists_with_semicolons
    }

    fn brief(&self, value: f64) -> String {
        let json = r#"{"notation":"compact","maximumSignificantDigits":3,"useGrouping":true}"#;
        self.format(json, &value.into()).unwrap_or_else(|| English.brief(value))
    }

    fn list(&self, items: &[String]) -> String {
        self.lists.format(&items.iter().map(JsValue::from).collect()).into()
    }
}

/// The day of a time, as the reader writes it.
pub fn date(time: u64) -> String {
    let date = js_sys::Date::new(&(time as f64).into());
    date.to_locale_date_string(&super::language::locale(), &options(r#"{"dateStyle":"medium"}"#))
        .into()
}

/// Puts names in the reader's order, with "Seat 2" before "Seat 10".
pub fn name_order() -> impl Fn(&str, &str) -> Ordering {
    let locales = Array::of1(&super::language::locale().into());
    let compare =
        Intl::Collator::new(&locales, &options(r#"{"numeric":true,"sensitivity":"accent"}"#))
            .compare();
    move |one, other| {
        let order = compare.call2(&JsValue::NULL, &one.into(), &other.into());
        order.ok().and_then(|it| it.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    }
}
