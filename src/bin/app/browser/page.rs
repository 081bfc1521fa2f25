//! The page outside Yew's tree, and the events shared with `web/boot.js`.

use gloo::utils::{body, document, document_element, window};
use hunch::{games::Choice, save::Theme};
use web_sys::{Element, Event};

/// From the start-up script: a new build is waiting.
pub const UPDATE_READY: &str = "hunch:update-ready";

pub fn element(selector: &str) -> Element {
    document().query_selector(selector).ok().flatten().expect("index.html has this element")
}

fn signal(name: &str) {
    _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// After a panic no Rust can run, so the start-up script shows the message.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        signal("hunch:panic");
    }));
}

pub fn accept_update() {
    signal("hunch:update");
}

pub fn show(title: &str, theme: Theme) {
    document().set_title(title);
    let root = document_element();
    for (name, value) in [("data-theme", theme.word()), ("data-state", "ready")] {
        // Setting an attribute here restyles the whole page, even to the same value.
        if root.get_attribute(name).as_deref() != Some(value) {
            _ = root.set_attribute(name, value);
        }
    }
}

/// Home is plain HTML, so that it works before the wasm arrives and never jumps when it does.
pub fn attach_home(home: &Element, attached: bool) {
    match (attached, home.is_connected()) {
        (true, false) => _ = body().prepend_with_node_1(home),
        (false, true) => home.remove(),
        _ => {}
    }
}

pub fn is_touch_screen() -> bool {
    matches!(window().match_media("(any-pointer: coarse)"), Ok(Some(query)) if query.matches())
}

pub fn can_fill_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => _ = document_element().request_fullscreen(),
    }
}
