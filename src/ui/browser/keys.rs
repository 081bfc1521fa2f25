//! Keys that work wherever the focus is in the game. A button names its own in `aria-keyshortcuts`.

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use super::{
    focus::{self, is_within},
    form, guards,
};

/// Hears each key before any element does.
pub fn intercept(listener: impl Fn(&KeyboardEvent) + 'static) -> EventListener {
    guards::intercept("keydown", move |event| {
        // Autofill sends a `keydown` that is no keyboard event.
        if let Some(key) = event.dyn_ref() {
            listener(key);
        }
    })
}

/// Neither the browser's own shortcut, nor part of a composed character, nor already dealt with.
pub fn is_plain(key: &KeyboardEvent) -> bool {
    !(key.ctrl_key()
        || key.meta_key()
        || key.alt_key()
        || key.is_composing()
        || key.default_prevented())
}

pub fn install() -> EventListener {
    intercept(|key| {
        let Some(focused) = document().active_element().filter(|_| is_plain(key)) else { return };
        if let Some(button) = button_for(key) {
            key.prevent_default();
            if !key.repeat() {
                button.click();
            }
        } else if let Some(input) = form::text_box(&focused) {
            if key.key() == "Enter" {
                key.prevent_default();
                form::submit(input);
            }
        } else if !is_within(&focused, "dialog, textarea") {
            redirect(&key.key(), &focused);
        }
    })
}

/// After a stray click, moves the focus to where the key was meant to go, just ahead of the key.
fn redirect(key: &str, focused: &Element) {
    let is_character = key.chars().count() == 1 && key != " ";
    if is_character || key == "Backspace" {
        let is_digit = key.chars().all(char::is_numeric);
        _ = focus::on("main input.next") || is_digit && focus::on("main input.takes-digits");
    } else if key == "Enter" && !is_within(focused, "a, button, input, summary") {
        focus::on("main .next");
    }
}

pub fn has_shortcuts() -> bool {
    matches!(document().query_selector("main [aria-keyshortcuts]"), Ok(Some(_)))
}

/// On a layout in another script, a key goes by the Latin letter or digit that shares its place.
pub fn name(key: &KeyboardEvent) -> Option<String> {
    let (name, place) = (key.key(), key.code());
    let latin = || place.strip_prefix("Key").or(place.strip_prefix("Digit")).map(String::from);
    let stop = || (place == "Period").then(|| ".".into());
    if name.is_ascii() { Some(name) } else { latin().or_else(stop) }
}

/// As WCAG asks of one-key shortcuts, none works while a control outside the game has the focus.
pub fn button_for(key: &KeyboardEvent) -> Option<HtmlElement> {
    let focused = document().active_element()?;
    let is_elsewhere = is_within(&focused, "dialog, .bar :is(a, button), .notices");
    if is_elsewhere || form::text_box(&focused).is_some() {
        return None;
    }
    let name = name(key)?;
    name.chars().all(|c| c.is_ascii_alphanumeric()).then_some(())?;
    let selector = format!(r#"main [aria-keyshortcuts~="{name}" i]:enabled"#);
    document().query_selector(&selector).ok()?.map(JsCast::unchecked_into)
}
