//! The page outside Yew's tree, and the events shared with `web/boot.js`.

use gloo::{
    events::EventListener,
    utils::{body, document, document_element, window},
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, ResizeObserver};

use super::dom;

/// From the start-up script: a new build is waiting.
pub const UPDATE_READY: &str = "hunch:update-ready";
/// From the start-up script: no build could be kept for offline play.
pub const OFFLINE_FAILED: &str = "hunch:offline-failed";

pub fn element(selector: &str) -> Element {
    dom::first(selector).expect("index.html has this element")
}

/// Keeps `data-touched` on the root from a touch until the next key or click.
pub(super) fn set_touched(is_touched: bool) {
    _ = document_element().toggle_attribute_with_force("data-touched", is_touched);
}

fn signal(name: &str) {
    _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// After a panic no Rust can run, so the start-up script shows the message.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        signal("hunch:panic");
    }));
}

/// A screen has been drawn, and takes input.
pub fn signal_ready() {
    signal("hunch:ready");
}

pub fn accept_update() {
    signal("hunch:update");
}

/// Setting one restyles the whole page, even to the value that it has.
pub fn set_root_attribute(name: &str, value: &str) {
    if document_element().get_attribute(name).as_deref() != Some(value) {
        _ = document_element().set_attribute(name, value);
    }
}

/// In an `<iframe sandbox>` without `allow-same-origin`, which allows no storage and no workers.
pub fn is_sandboxed() -> bool {
    window().origin() == "null"
}

pub fn is_framed() -> bool {
    window().top().ok().flatten().is_none_or(|top| top != window())
}

/// Keeps `data-fits` on the root while there is nothing to pan to: the page is not zoomed in, is no
/// taller than the screen, and has no page around it. The style sheet then lets a finger slide.
pub struct FitWatcher {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _on_zoom: EventListener,
}

impl FitWatcher {
    pub fn new() -> Option<Self> {
        let viewport = window().visual_viewport().filter(|_| !is_framed())?;
        let update = {
            let (viewport, root) = (viewport.clone(), document_element());
            move || {
                let fits = f64::from(root.scroll_height()) <= viewport.height() + 1.0;
                _ = root.toggle_attribute_with_force("data-fits", fits);
            }
        };
        let on_resize = Closure::<dyn Fn()>::new(update.clone());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&body());
        let _on_zoom = EventListener::new(&viewport, "resize", move |_| update());
        Some(Self { observer, _on_resize: on_resize, _on_zoom })
    }
}

impl Drop for FitWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// On the clock of an event's time stamp.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn is_touch_screen() -> bool {
    matches_media("(any-pointer: coarse)")
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(query)) if query.matches())
}

pub fn can_fill_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub fn set_full_screen(is_wanted: bool) {
    match (is_full_screen(), is_wanted) {
        (true, false) => document().exit_fullscreen(),
        (false, true) if can_fill_screen() => _ = document_element().request_fullscreen(),
        _ => {}
    }
}
