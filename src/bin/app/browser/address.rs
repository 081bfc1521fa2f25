//! The address bar.

use gloo::utils::{history, window};
use hunch::shell::{link::Address, model::AddressBar};
use wasm_bindgen::JsValue;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Neither call fires `hashchange`: the model is already there.
pub fn show(address: &AddressBar) {
    if address.hash == hash() {
        return;
    }
    let url = Some(address.hash.as_str());
    _ = match address.is_new {
        true => history().push_state_with_url(&JsValue::NULL, "", url),
        false => history().replace_state_with_url(&JsValue::NULL, "", url),
    };
}

/// An address in full, without anything that a chat app added to this one.
pub fn absolute(address: &Address) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{address}", here.split(['?', '#']).next().unwrap_or_default())
}
