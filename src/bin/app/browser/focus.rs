//! Moves the focus. Screens mark the next thing to do with the class `next`, and controls that
//! are used several times running with `keeps-focus`.

use gloo::utils::{document, window};
use hunch::shell::model::Focus;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub fn place(focus: Focus) {
    match focus {
        Focus::NewScreen => {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            next();
        }
        Focus::NextMove if is_kept() => {}
        Focus::NextMove => next(),
        Focus::Refusal => _ = on("dialog .note"),
    }
}

pub fn next() {
    _ = on("main .next") || on("h1[tabindex]");
}

/// Focuses the first match, if there is one.
pub fn on(selector: &str) -> bool {
    let found = document().query_selector(selector).ok().flatten();
    found.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

fn is_kept() -> bool {
    document()
        .active_element()
        .is_some_and(|active| matches!(active.closest(".keeps-focus"), Ok(Some(_))))
}
