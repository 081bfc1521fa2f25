//! Finding elements, and sending and hearing events.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, window},
};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, MouseEventInit};

pub fn first(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn all(selector: &str) -> Vec<Element> {
    let found = document().query_selector_all(selector).map(|found| Array::from(&found));
    found.unwrap_or_default().iter().map(JsCast::unchecked_into).collect()
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

pub fn is_within(element: &Element, selector: &str) -> bool {
    closest(element, selector).is_some()
}

pub fn is_in_class(element: &Element, class: &str) -> bool {
    is_within(element, &format!(".{class}"))
}

/// An SVG element has no `click` method.
pub fn click(element: &Element) {
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    let click = MouseEvent::new_with_mouse_event_init_dict("click", &init);
    _ = click.and_then(|click| element.dispatch_event(&click));
}

/// Hears an event before any element does. One of another type, such as autofill's `keydown`, is
/// passed over.
pub fn intercept<E: JsCast>(name: &'static str, listener: impl Fn(&E) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, move |event| {
        _ = event.dyn_ref().map(&listener);
    })
}
