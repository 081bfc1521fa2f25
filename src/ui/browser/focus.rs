//! Moves the focus. Pages mark the control for the next move with the class `next`, and controls that
//! are used several times running with `keeps-focus`.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Moves to the next control, unless the focused one keeps the focus.
pub fn after_move() {
    let is_kept =
        document().active_element().is_some_and(|active| is_within(&active, ".keeps-focus"));
    if !is_kept && !is_unfocused_frame() {
        next_move();
    }
}

pub fn next_move() {
    _ = on("main .next") || on("#app h1") || on("#home h1");
}

pub fn note() {
    on_unless_framed("dialog .note.said");
}

/// Focuses the first match, unless that would move a page around this one.
pub fn on_unless_framed(selector: &str) {
    _ = is_unfocused_frame() || on(selector);
}

pub fn refused_box() {
    on("main [aria-invalid]");
}

/// Focuses the first match, and returns whether there was one.
pub fn on(selector: &str) -> bool {
    let found = document().query_selector(selector).ok().flatten();
    found.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn is_within(element: &web_sys::Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

/// In a frame that no one is using, taking the focus or scrolling would move the page around it.
pub(super) fn is_unfocused_frame() -> bool {
    let is_framed = window().top().ok().flatten().is_none_or(|top| top != window());
    is_framed && !document().has_focus().unwrap_or(true)
}

pub fn scroll_to_top() {
    if !is_unfocused_frame() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Scrolls only as far as it takes to show the first match.
pub fn scroll_into_view(selector: &str) {
    if let Some(element) =
        document().query_selector(selector).ok().flatten().filter(|_| !is_unfocused_frame())
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
