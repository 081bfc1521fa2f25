//! The address bar, and the history behind it.
//!
//! A dialog gets a spare entry at the same address, so that Back closes it. Going back by script to
//! remove that entry could race with whatever the visitor does next. So it stays, and is stepped
//! over when the visitor comes to it.

use std::cell::{Cell, RefCell};

use gloo::utils::{history, window};
use hunch::shell::model::AddressBar;
use wasm_bindgen::JsValue;

/// The states of the spare entry and of the one before it.
const SPARE: &str = "spare";
const UNDER_SPARE: &str = "under spare";

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// A hash as a full address, without anything that a chat app added to this one.
pub fn absolute(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{hash}", here.split(['?', '#']).next().unwrap_or_default())
}

fn is_at(entry: &str) -> bool {
    history().state().is_ok_and(|state| state == entry)
}

#[derive(Default)]
pub struct Trail {
    shown: RefCell<AddressBar>,
    was_at_spare: Cell<bool>,
}

impl Trail {
    /// None of this fires `hashchange`: the model is already there.
    pub fn show(&self, address: &AddressBar, has_dialog: bool) {
        if self.shown.replace(address.clone()) != *address && address.hash != hash() {
            let url = Some(address.hash.as_str());
            _ = match address.is_new && !is_at(SPARE) {
                true => history().push_state_with_url(&JsValue::NULL, "", url),
                false => history().replace_state_with_url(&JsValue::NULL, "", url),
            };
        }
        if has_dialog && !is_at(SPARE) {
            _ = history().replace_state(&UNDER_SPARE.into(), "");
            _ = history().push_state(&SPARE.into(), "");
        }
        self.was_at_spare.set(is_at(SPARE));
    }

    /// The visitor has moved through the history. Says whether that closes a dialog.
    pub fn step(&self, has_dialog: bool) -> bool {
        let was_at_spare = self.was_at_spare.replace(is_at(SPARE));
        let is_same_screen = self.shown.borrow().hash == hash();
        match (is_same_screen && was_at_spare && is_at(UNDER_SPARE), has_dialog) {
            (true, true) => return true,
            (true, false) => _ = history().back(),
            _ if is_same_screen && is_at(SPARE) => _ = history().forward(),
            _ => {}
        }
        false
    }
}
