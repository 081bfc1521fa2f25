//! The address bar.

use gloo::utils::{history, window};
use hunch::link::Route;
use wasm_bindgen::JsValue;

use crate::model::Address;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// Neither call fires `hashchange`: the model is already there.
pub fn show(address: &Address) {
    if address.hash == hash() {
        return;
    }
    let url = Some(address.hash.as_str());
    _ = match address.is_new {
        true => history().push_state_with_url(&JsValue::NULL, "", url),
        false => history().replace_state_with_url(&JsValue::NULL, "", url),
    };
}

/// The full address of a route, without anything that a chat app added to this one.
pub fn absolute(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{route}", here.split(['?', '#']).next().unwrap_or_default())
}
