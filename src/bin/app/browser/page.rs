//! The page outside Yew's tree, and the events shared with `web/boot.js`.

use std::cell::{Cell, RefCell};

use gloo::utils::{body, document, document_element, window};
use hunch::{games::Choice, link::Page};
use web_sys::{Element, Event};

use super::{address, focus};
use crate::model::{Address, Model};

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

/// Keeps all that is outside Yew's tree in step with the model.
pub struct Surroundings {
    /// Home is plain HTML, so that it works before the wasm arrives and never jumps when it does.
    home: Element,
    address: RefCell<Address>,
    focus_turn: Cell<u32>,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self { home: element("#home"), address: RefCell::default(), focus_turn: Cell::new(0) }
    }
}

impl Surroundings {
    pub fn follow(&self, model: &Model, title: &str) {
        if self.address.replace(model.address.clone()) != model.address {
            address::show(&model.address);
        }
        if document().title() != title {
            document().set_title(title);
        }
        set_root_attribute("data-theme", model.save.settings.theme.word());
        set_root_attribute("data-state", "ready");
        match (matches!(model.page(), Some(Page::Home)), self.home.is_connected()) {
            (true, false) => _ = body().prepend_with_node_1(&self.home),
            (false, true) => self.home.remove(),
            _ => {}
        }
        if self.focus_turn.replace(model.focus_turn) != model.focus_turn {
            focus::place(model.focus);
        }
    }
}

/// Setting one restyles the whole page, even to the value that it has.
fn set_root_attribute(name: &str, value: &str) {
    if document_element().get_attribute(name).as_deref() != Some(value) {
        _ = document_element().set_attribute(name, value);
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
