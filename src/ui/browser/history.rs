//! The address bar, and the history behind it.
//!
//! A dialog gets a spare entry at the same address, so that Back closes it. Going back by script to
//! remove that entry could race with whatever the visitor does next. So it stays, and is stepped
//! over when the visitor comes to it.

use std::cell::{Cell, RefCell};

use gloo::{
    timers::callback::Timeout,
    utils::{history, window},
};
use wasm_bindgen::JsValue;

use crate::frame::{AddressBar, Msg};

/// The states of the spare entry and of the one before it.
const SPARE: &str = "spare";
const UNDER_SPARE: &str = "under spare";
const RETRY_MS: u32 = 500;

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

thread_local! {
    /// What the address bar last showed for the model.
    static SHOWN: RefCell<AddressBar> = RefCell::default();
    static WAS_AT_SPARE: Cell<bool> = const { Cell::new(false) };
    static RETRY: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// None of this fires `hashchange`, since the model is at this address already.
pub fn show(address: &AddressBar, has_dialog: bool) {
    let before = hash();
    if SHOWN.with_borrow(|shown| shown != address) && address.hash != before {
        let url = Some(address.hash.as_str());
        _ = match address.is_new && !is_at(SPARE) {
            true => history().push_state_with_url(&JsValue::NULL, "", url),
            false => history().replace_state_with_url(&JsValue::NULL, "", url),
        };
        // Past a number of calls in ten seconds, Safari throws and Chrome does nothing.
        if hash() == before {
            let address = address.clone();
            return RETRY.set(Some(Timeout::new(RETRY_MS, move || show(&address, has_dialog))));
        }
    }
    SHOWN.set(address.clone());
    RETRY.take();
    if has_dialog && !is_at(SPARE) {
        _ = history().replace_state(&UNDER_SPARE.into(), "");
        _ = history().push_state(&SPARE.into(), "");
    }
    WAS_AT_SPARE.set(is_at(SPARE));
}

/// The message for a change of address that the model did not make.
pub fn arrival() -> Msg {
    SHOWN.set(AddressBar { hash: hash(), is_new: false });
    Msg::Navigate(hash())
}

/// Handles Back or Forward, and returns whether it should close a dialog.
pub fn step(has_dialog: bool) -> bool {
    let was_at_spare = WAS_AT_SPARE.replace(is_at(SPARE));
    let is_same_screen = SHOWN.with_borrow(|shown| shown.hash == hash());
    match (is_same_screen && was_at_spare && is_at(UNDER_SPARE), has_dialog) {
        (true, true) => return true,
        (true, false) => _ = history().back(),
        _ if is_same_screen && is_at(SPARE) => _ = history().forward(),
        _ => {}
    }
    false
}
