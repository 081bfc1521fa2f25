//! Moves the focus, and scrolls.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{dom, page};
use crate::ui::behaviour::{KEEPS_FOCUS, NEXT, TAKES_NO_FOCUS};

/// Moves to the next control, unless the focused one keeps the focus.
pub fn after_move() {
    let is_kept = document().active_element().is_some_and(|it| dom::is_in_class(&it, KEEPS_FOCUS));
    if !is_kept && !is_unfocused_frame() {
        next_move();
    }
}

pub fn next_move() {
    _ = on(&format!("main .{NEXT}")) || on("#app h1") || on("#home h1");
}

/// Does for a tap what the browser does for a click.
pub(super) fn follow_press(control: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if !dom::is_in_class(control, TAKES_NO_FOCUS) {
        _ = control.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

/// Focuses the first match, unless that would move a page around this one.
pub fn on_unless_framed(selector: &str) {
    _ = is_unfocused_frame() || on(selector);
}

/// Focuses the first match, and puts it at the top of the window.
pub fn jump_to(selector: &str) {
    if let Some(element) = dom::first(selector).filter(|_| on(selector)) {
        element.scroll_into_view();
    }
}

/// Focuses the first match, and returns whether there was one.
pub fn on(selector: &str) -> bool {
    dom::first(selector).is_some_and(|found| found.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// In a frame that no one is using, taking the focus or scrolling would move the page around it.
pub(super) fn is_unfocused_frame() -> bool {
    page::is_framed() && !document().has_focus().unwrap_or(true)
}

pub fn scroll_to_top() {
    if !is_unfocused_frame() {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Scrolls only as far as it takes to show the first match.
pub fn scroll_into_view(selector: &str) {
    if let Some(element) = dom::first(selector).filter(|_| !is_unfocused_frame()) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
