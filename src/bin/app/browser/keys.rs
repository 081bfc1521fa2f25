//! Keys that work wherever the focus is in the game. A button names its own in `aria-keyshortcuts`.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, window},
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::form;

/// Hears each key before any element does.
pub fn intercept(hear: impl Fn(&KeyboardEvent) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        // Autofill sends a `keydown` that is no keyboard event.
        if let Some(key) = event.dyn_ref() {
            hear(key);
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
        if let Some(button) = is_plain(key).then(|| button_for(key)).flatten() {
            key.prevent_default();
            if !key.repeat() {
                button.click();
            }
        }
    })
}

pub fn has_shortcuts() -> bool {
    matches!(document().query_selector("main [aria-keyshortcuts]"), Ok(Some(_)))
}

/// As WCAG asks of one-key shortcuts, none works while a control outside the game has the focus.
fn button_for(key: &KeyboardEvent) -> Option<HtmlElement> {
    let focused = document().active_element()?;
    let is_elsewhere = focused.closest("dialog, .bar :is(a, button), .notices").ok()?.is_some();
    if is_elsewhere || form::text_box(&focused).is_some() {
        return None;
    }
    let name = Some(key.key()).filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric()))?;
    let selector = format!(r#"main [aria-keyshortcuts~="{name}" i]:enabled"#);
    document().query_selector(&selector).ok()?.map(JsCast::unchecked_into)
}
