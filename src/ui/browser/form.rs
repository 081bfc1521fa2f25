//! Reads a form when it is used. Inputs are uncontrolled, so a refusal never loses what was typed.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, window},
};
use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, HtmlFormElement, HtmlInputElement, HtmlSelectElement};
use yew::TargetCast;

use super::dom;
use crate::{
    frame::{FieldError, Msg},
    input::{Choice, Limit, Message},
    random::Seed,
};

pub struct Form(Option<HtmlFormElement>);

impl Form {
    /// The form around an event's target.
    pub fn of(event: &Event) -> Self {
        Self(dom::closest(&event.target_unchecked_into(), "form").map(JsCast::unchecked_into))
    }

    /// The form being submitted, which stays on this page.
    pub fn submitted(event: &Event) -> Self {
        event.prevent_default();
        Self::of(event)
    }

    pub fn with_id(id: &str) -> Self {
        Self(document().get_element_by_id(id).map(JsCast::unchecked_into))
    }

    /// Afterwards each field follows its initial value again.
    pub fn reset(&self) {
        self.clear_invalid();
        if let Some(form) = &self.0 {
            form.reset();
        }
    }

    fn find(&self, name: &str, state: &str) -> Option<Element> {
        self.0.as_ref()?.query_selector(&format!("[name={name}]{state}")).ok()?
    }

    fn input(&self, name: &str, state: &str) -> Option<HtmlInputElement> {
        self.find(name, state).map(JsCast::unchecked_into)
    }

    pub fn text(&self, name: &str) -> String {
        self.input(name, "").map(|input| input.value()).unwrap_or_default()
    }

    /// A box's text or the checked button's value, if the form has either.
    pub fn value(&self, name: &str) -> Option<String> {
        self.checked(name).or_else(|| Some(self.input(name, "[type=text]")?.value()))
    }

    pub fn set_text(&self, name: &str, text: &str) {
        if let Some(input) = self.input(name, "") {
            input.set_value(text);
        }
    }

    pub fn read<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<T, FieldError> {
        read(&self.text(name)).map_err(|cause| FieldError(name, cause))
    }

    pub fn number(&self, name: &'static str, limit: &Limit) -> Result<i64, FieldError> {
        self.read(name, |text| limit.read(text))
    }

    /// Marks the box as invalid, and returns the message that says why.
    pub fn refuse(&self, error: FieldError) -> Msg {
        self.mark_invalid(error.0);
        Msg::ShowFieldError(error)
    }

    /// Also opens any `<details>` around the box.
    pub fn mark_invalid(&self, name: &str) {
        if let Some(input) = self.input(name, "") {
            _ = input.set_attribute("aria-invalid", "true");
            _ = dom::closest(&input, "details").map(|details| details.set_attribute("open", ""));
        }
    }

    /// Unmarks every box, before the form is read again.
    pub fn clear_invalid(&self) {
        while let Some(Ok(Some(input))) =
            self.0.as_ref().map(|form| form.query_selector("[aria-invalid]"))
        {
            _ = input.remove_attribute("aria-invalid");
        }
    }

    /// The value of the checked box or radio button.
    pub fn checked(&self, name: &str) -> Option<String> {
        self.input(name, ":checked").map(|input| input.value())
    }

    pub fn choice<T: Choice>(&self, name: &str) -> T {
        self.checked(name).and_then(|word| T::from_word(&word)).unwrap_or(T::ALL[0].0)
    }

    /// What is chosen in a list that drops down.
    pub fn selected<T: Choice>(&self, name: &str) -> T {
        let list = self.find(name, "").map(JsCast::unchecked_into::<HtmlSelectElement>);
        list.and_then(|list| T::from_word(&list.value())).unwrap_or(T::ALL[0].0)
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

/// A seed as someone typed it, tidied so that those that look alike deal alike.
pub fn typed_seed(text: &str) -> Result<Seed, Message> {
    let composed = String::from(JsString::from(text).normalize("NFKC"));
    Seed::typed(&composed).map_err(Message::new)
}

/// Submits the form around a control. The page does this itself, because in a sandbox without
/// `allow-forms` the browser will not.
pub fn submit(control: &Element) {
    let init = EventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    let event = Event::new_with_event_init_dict("submit", &init).ok();
    _ = dom::closest(control, "form").zip(event).map(|(form, event)| form.dispatch_event(&event));
}

pub fn submit_button(input: &Element) -> Option<Element> {
    dom::closest(input, "form")?.query_selector("[type=submit]").ok()?
}

/// Makes each submit button go through [`submit`].
pub fn install() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "click", options, |click| {
        let button = click.target_dyn_into().and_then(|at| dom::closest(&at, "[type=submit]"));
        if let Some(button) = button {
            click.prevent_default();
            submit(&button);
        }
    })
}
