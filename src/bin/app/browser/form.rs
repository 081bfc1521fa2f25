//! Reads a form when it is used. Inputs are uncontrolled, so a refusal never loses what was typed.

use hunch::{
    games::Choice,
    typed::{BadValue, Limit},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlFormElement, HtmlInputElement};
use yew::TargetCast;

pub struct Form(Option<HtmlFormElement>);

impl Form {
    /// The form around an event's target.
    pub fn of(event: &Event) -> Self {
        let form = event.target_unchecked_into::<Element>().closest("form");
        Self(form.ok().flatten().map(JsCast::unchecked_into))
    }

    /// The form being submitted, which stays on this page.
    pub fn submitted(event: &Event) -> Self {
        event.prevent_default();
        Self::of(event)
    }

    pub fn reset(&self) {
        if let Some(form) = &self.0 {
            form.reset();
        }
    }

    fn input(&self, name: &str, state: &str) -> Option<HtmlInputElement> {
        let found = self.0.as_ref()?.query_selector(&format!("[name={name}]{state}"));
        found.ok()?.map(JsCast::unchecked_into)
    }

    pub fn text(&self, name: &str) -> String {
        self.input(name, "").map(|input| input.value()).unwrap_or_default()
    }

    pub fn set_text(&self, name: &str, text: &str) {
        if let Some(input) = self.input(name, "") {
            input.set_value(text);
        }
    }

    pub fn number(&self, name: &str, limit: &Limit) -> Result<i64, BadValue> {
        limit.read(&self.text(name))
    }

    /// The value of the checked box or radio button.
    pub fn checked(&self, name: &str) -> Option<String> {
        self.input(name, ":checked").map(|input| input.value())
    }

    pub fn choice<T: Choice>(&self, name: &str) -> T {
        self.checked(name).and_then(|word| T::from_word(&word)).unwrap_or(T::ALL[0].0)
    }
}

/// The element, if it is a box to type in.
pub fn text_box(element: &Element) -> Option<&HtmlInputElement> {
    element.dyn_ref::<HtmlInputElement>().filter(|input| input.type_() == "text")
}

/// Types `text` over the selection. No text is a backspace.
pub fn type_in(input: &HtmlInputElement, text: &str) {
    let end = input.selection_end().ok().flatten().unwrap_or_default();
    let start = input.selection_start().ok().flatten().unwrap_or_default();
    let start = if text.is_empty() && start == end { start.saturating_sub(1) } else { start };
    let caret = start + text.encode_utf16().count() as u32;
    _ = input.set_range_text_with_start_and_end(text, start, end);
    _ = input.set_selection_range(caret, caret);
}
