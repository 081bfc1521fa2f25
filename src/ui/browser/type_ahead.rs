//! Keeps a quick typist from outrunning the focus.
//!
//! After a slow draw Yew gives way to the browser before it runs effects, so the next keys would
//! land on the control that the last move has made obsolete. They wait here until the focus has
//! moved.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, KeyboardEventInit};

use super::{form, keys};

/// Only the browser can do what these do.
const NEVER_HELD: [&str; 2] = ["Tab", "Escape"];

#[derive(Default)]
pub struct TypeAhead {
    is_holding: Cell<bool>,
    held: RefCell<VecDeque<KeyboardEvent>>,
}

impl TypeAhead {
    pub fn install(self: &Rc<Self>) -> EventListener {
        let type_ahead = self.clone();
        keys::intercept(move |key| {
            let is_wanted = keys::is_plain(key) && !NEVER_HELD.contains(&key.key().as_str());
            if type_ahead.is_holding.get() && is_wanted {
                key.prevent_default();
                key.stop_immediate_propagation();
                type_ahead.held.borrow_mut().push_back(key.clone());
            }
        })
    }

    /// The focus is about to move.
    pub fn hold(&self) {
        self.is_holding.set(true);
    }

    /// Plays the keys that waited, up to the first that makes another move.
    pub fn release(&self) {
        self.is_holding.set(false);
        let next = || self.held.borrow_mut().pop_front();
        while !self.is_holding.get()
            && let Some(key) = next()
        {
            replay(&key);
        }
    }
}

/// Listeners hear a copy. The browser does nothing with one, so its part is played here.
fn replay(key: &KeyboardEvent) -> Option<()> {
    let (name, init) = (key.key(), KeyboardEventInit::new());
    init.set_key(&name);
    init.set_code(&key.code());
    init.set_repeat(key.repeat());
    init.set_bubbles(true);
    init.set_cancelable(true);
    let copy = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).ok()?;
    document().active_element()?.dispatch_event(&copy).ok()?.then_some(())?;

    let focused = document().active_element()?;
    match (form::text_box(&focused), name.as_str()) {
        (Some(input), "Enter") => form::submit(input),
        (Some(input), "Backspace") => form::type_in(input, ""),
        (Some(input), _) if name.chars().count() == 1 => form::type_in(input, &name),
        (None, "Enter" | " ") => focused.unchecked_ref::<HtmlElement>().click(),
        _ => {}
    }
    Some(())
}
