//! Moves the focus. Screens mark the next thing to do with the class `next`, and controls that
//! are used several times running with `keeps-focus`.

use gloo::utils::{document, window};
use hunch::shell::model::Focus;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn place(focus: Focus) {
    match focus {
        _ if is_idle_guest() => {}
        Focus::NewScreen => {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            next();
        }
        Focus::NextMove if is_kept() => {}
        Focus::NextMove => next(),
        Focus::Refusal => _ = on("dialog .note.said"),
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

/// In a frame that no one is using, taking the focus or scrolling would move the page around it.
fn is_idle_guest() -> bool {
    let is_framed = window().top().ok().flatten().is_none_or(|top| top != window());
    is_framed && !document().has_focus().unwrap_or(true)
}

/// Scrolls only as far as it takes to show the first match.
pub fn bring_into_view(selector: &str) {
    if let Some(element) =
        document().query_selector(selector).ok().flatten().filter(|_| !is_idle_guest())
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
