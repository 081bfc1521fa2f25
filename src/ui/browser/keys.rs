//! Keys that work wherever the focus is in the game. A button names its own in `aria-keyshortcuts`.

use gloo::{events::EventListener, utils::document};
use web_sys::{Element, KeyboardEvent};

use super::{dom, focus, form, presses, type_ahead};
use crate::ui::behaviour::{NEXT, TAKES_DIGITS};

/// Safari ends a composition just before its Enter, and marks that Enter only by this code.
const COMPOSING: u32 = 229;

pub fn install() -> EventListener {
    dom::intercept("keydown", |key: &KeyboardEvent| {
        let is_composed =
            key.key() == "Enter" && (key.is_composing() || key.key_code() == COMPOSING);
        // A copy that `type_ahead` sends has been through `take` already.
        let is_ours = key.is_trusted() && is_plain(key);
        if is_composed || is_ours && (type_ahead::take(key) || take(key)) {
            key.prevent_default();
        }
    })
}

/// Neither the browser's own shortcut, nor part of a composed character, nor already dealt with.
pub fn is_plain(key: &KeyboardEvent) -> bool {
    let has_modifier = key.ctrl_key() || key.meta_key() || key.alt_key();
    !(has_modifier || key.is_composing() || key.default_prevented())
}

/// Acts on a key or refuses it. Returns false if it is left to the browser.
pub(super) fn take(key: &KeyboardEvent) -> bool {
    if let Some(button) = button_for(key) {
        if presses::allows_key(key, Some(&button)) {
            dom::click(&button);
        }
        return true;
    }
    let name = key.key();
    let Some(focused) = redirect(&name) else { return false };
    let submits = name == "Enter" && form::text_box(&focused).is_some();
    let control = match name.as_str() {
        _ if submits => form::submit_button(&focused).or(Some(focused.clone())),
        "Enter" if focused.tag_name() != "TEXTAREA" => Some(focused.clone()),
        " " if focused.tag_name() == "BUTTON" => Some(focused.clone()),
        _ => None,
    };
    let is_allowed = presses::allows_key(key, control.as_ref());
    if is_allowed && submits {
        form::submit(&focused);
    }
    submits || !is_allowed
}

/// After a stray click, moves the focus to where the key was meant to go. Returns what has it then.
fn redirect(key: &str) -> Option<Element> {
    let focused = document().active_element()?;
    if form::text_box(&focused).is_some() || dom::is_within(&focused, "dialog, textarea") {
        return Some(focused);
    }
    if key.chars().count() == 1 && key != " " || key == "Backspace" {
        let is_digit = key.chars().all(char::is_numeric);
        _ = focus::on(&format!("main :is(input, textarea).{NEXT}"))
            || is_digit && focus::on(&format!("main .{TAKES_DIGITS}"));
    } else if key == "Enter" && !dom::is_within(&focused, "a, button, input, summary") {
        focus::on(&format!("main .{NEXT}"));
    }
    document().active_element()
}

pub fn has_shortcuts() -> bool {
    dom::first("main [aria-keyshortcuts]").is_some()
}

/// On a layout in another script, a key goes by the Latin letter or digit that shares its place.
pub fn name(key: &KeyboardEvent) -> Option<String> {
    let (name, place) = (key.key(), key.code());
    let latin = || place.strip_prefix("Key").or(place.strip_prefix("Digit")).map(String::from);
    let stop = || (place == "Period").then(|| ".".into());
    if name.is_ascii() { Some(name) } else { latin().or_else(stop) }
}

/// As WCAG asks of one-key shortcuts, none works while a control outside the game has the focus.
fn button_for(key: &KeyboardEvent) -> Option<Element> {
    let focused = document().active_element()?;
    let is_elsewhere = dom::is_within(&focused, "dialog, .bar :is(a, button), .notices");
    if is_elsewhere || form::text_box(&focused).is_some() {
        return None;
    }
    let name = name(key).filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric()))?;
    dom::first(&format!(r#"main [aria-keyshortcuts~="{name}" i]:enabled"#))
}
