//! Brings a page back as it was left. The browser cannot, since it restores the scroll before the
//! page has been drawn. The history entry keeps the scroll, and which link was followed.

use gloo::{
    events::EventListener,
    utils::{history, window},
};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::TargetCast;

use super::{dom, focus};

const LINK: &str = "a[href^='#']";

pub fn install() -> EventListener {
    EventListener::new(&window(), "click", |click| {
        let link = click.target_dyn_into().and_then(|at| dom::closest(&at, LINK));
        // An entry whose state is a text belongs to a dialog: see `history.rs`.
        if let Some(link) = link.filter(|_| history().state().is_ok_and(|it| !it.is_string())) {
            let top = window().scroll_y().unwrap_or_default();
            let index = dom::all(LINK).iter().position(|each| *each == link);
            let place = Array::of2(&top.into(), &index.unwrap_or_default().into());
            _ = history().replace_state(&place, "");
        }
    })
}

pub fn restore() {
    let place = history().state().ok().and_then(|state| state.dyn_into::<Array>().ok());
    let Some(place) = place.filter(|_| !focus::is_unfocused_frame()) else { return };
    let [top, index] = [0, 1].map(|index| place.get(index).as_f64().unwrap_or_default());
    _ = dom::all(LINK).get(index as usize).map(|link| link.unchecked_ref::<HtmlElement>().focus());
    window().scroll_to_with_x_and_y(0.0, top);
}
