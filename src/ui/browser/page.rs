//! The page outside Yew's tree, and the events shared with `web/boot.js`.

use std::cell::{Cell, RefCell};

use gloo::utils::{body, document, document_element, window};
use hunch::{
    i18n::Tag,
    input::Choice,
    shell::{link::Place, model::Model, setting::THEME},
};
use web_sys::{Element, Event};

use super::{focus, keys, language};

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
    /// The place in it for the choice of language.
    pub corner: Element,
    had_dialog: Cell<bool>,
    wished: RefCell<Option<[Option<Tag>; 2]>>,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self {
            home: element("#home"),
            corner: element("#corner"),
            had_dialog: Cell::new(false),
            wished: RefCell::default(),
        }
    }
}

impl Surroundings {
    pub fn follow(&self, model: &Model, title: &str) {
        if document().title() != title {
            document().set_title(title);
        }
        set_root_attribute("data-theme", model.settings().get(&THEME).word());
        set_root_attribute("data-state", "ready");
        let wished = model.wished_languages();
        if self.wished.replace(Some(wished.clone())).as_ref() != Some(&wished) {
            language::wish(&wished);
        }
        match (model.place() == Some(&Place::Home), self.home.is_connected()) {
            (true, false) => _ = body().prepend_with_node_1(&self.home),
            (false, true) => self.home.remove(),
            _ => {}
        }
        // The browser gives the focus back to the bar, where the game's keys would not work.
        let has_dialog = model.dialog.is_some();
        if self.had_dialog.replace(has_dialog) && !has_dialog && keys::has_shortcuts() {
            focus::next();
        }
    }
}

/// Setting one restyles the whole page, even to the value that it has.
fn set_root_attribute(name: &str, value: &str) {
    if document_element().get_attribute(name).as_deref() != Some(value) {
        _ = document_element().set_attribute(name, value);
    }
}

/// In an `<iframe sandbox>` without `allow-same-origin`, which allows no storage and no workers.
pub fn is_sandboxed() -> bool {
    window().origin() == "null"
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
