//! A held key, a double press or a double tap makes one move. The guards sit on the window, ahead of Yew,
//! because the second press usually lands on a control that the first one has just put there.
//! On the play screens, `touch.rs` guards fingers for longer.

use std::cell::{Cell, RefCell};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};
use yew::TargetCast;

use super::{focus, keys};

const DOUBLE_PRESS_MS: f64 = 300.0;
const DOUBLE_TAP_MS: f64 = 400.0;
const DOUBLE_TAP_PX: i32 = 20;
/// Safari ends a composition just before its Enter, and marks that Enter only by this code.
const COMPOSING: u32 = 229;

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    x: i32,
    y: i32,
}

thread_local! {
    /// The last tap on a button that was let through.
    static LAST_TAP: Cell<Option<Tap>> = const { Cell::new(None) };
    /// When a draw last ended, and gave the focus to the next move.
    static DRAW_ENDED: Cell<f64> = const { Cell::new(f64::MIN) };
    static IS_MOUSE: Cell<bool> = const { Cell::new(false) };
}

/// Listens in the capture phase, before any element.
pub fn intercept(name: &'static str, listener: impl Fn(&Event) + 'static) -> EventListener {
    // Scrolling would wait for a listener that could cancel a touch's start.
    let passive = name == "touchstart";
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive };
    EventListener::new_with_options(&window(), name, options, listener)
}

pub fn install() -> [EventListener; 4] {
    let presses = Presses::default();
    [
        keys::intercept(move |key| presses.guard(key)),
        intercept("pointerdown", |event| {
            IS_MOUSE.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse");
        }),
        // Stopping the press too keeps the focus where the first tap sent it.
        intercept("mousedown", |event| _ = stop_repeat(event.unchecked_ref())),
        intercept("click", |event| guard_click(event.unchecked_ref())),
    ]
}

/// The last key that was let through, and when.
#[derive(Default)]
struct Presses(RefCell<Option<(KeyboardEvent, f64)>>);

impl Presses {
    fn guard(&self, key: &KeyboardEvent) {
        // A key that `type_ahead` replays has already passed this guard.
        if !key.is_trusted() {
            return;
        }
        let is_stray_enter = key.key() == "Enter"
            && (key.repeat() || key.is_composing() || key.key_code() == COMPOSING);
        let is_late_skip = key.time_stamp() - DRAW_ENDED.get() < DOUBLE_PRESS_MS
            && matches!(key.key().as_str(), "Enter" | " ")
            && key.target_dyn_into().is_some_and(|at| focus::is_within(&at, "button.next"));
        if is_stray_enter || is_late_skip || self.is_repeat(key) {
            key.prevent_default();
        } else {
            self.0.replace(Some((key.clone(), key.time_stamp())));
        }
    }

    /// A button with the class `repeats` can be pressed many times running. One with `eager` takes
    /// an Enter straight after the one that gave it the focus, since pressing it skips no result.
    fn is_repeat(&self, key: &KeyboardEvent) -> bool {
        let Some((last, time)) = &*self.0.borrow() else { return false };
        let target: Element = key.target_unchecked_into();
        let makes_a_move = match key.key().as_str() {
            "Enter" => true,
            " " => target.tag_name() == "BUTTON",
            _ => keys::button_for(key).is_some(),
        };
        let shortcut = keys::button_for(key);
        let allowed = if shortcut.is_some() || last.target() == key.target() {
            ".eager, .repeats"
        } else {
            ".eager"
        };
        makes_a_move
            && last.key() == key.key()
            && key.time_stamp() - time < DOUBLE_PRESS_MS
            && !shortcut.map_or(target, Element::from).matches(allowed).unwrap_or(false)
    }
}

fn guard_click(click: &MouseEvent) {
    // A click from a key or from assistive technology has no count.
    if click.detail() > 0 && !stop_repeat(click) {
        let control = click.target_unchecked_into::<Element>().closest("a, button:not(.repeats)");
        let place = (click.client_x(), click.client_y());
        note_tap(click, matches!(control, Ok(Some(_))).then_some(place));
    }
}

/// `place` is `None` for a tap that may be repeated.
pub(super) fn note_tap(event: &Event, place: Option<(i32, i32)>) {
    LAST_TAP.set(place.map(|(x, y)| Tap { time: event.time_stamp(), x, y }));
}

pub(super) fn is_double_tap(event: &Event, x: i32, y: i32) -> bool {
    LAST_TAP.get().is_some_and(|last| {
        event.time_stamp() - last.time < DOUBLE_TAP_MS
            && (x - last.x).abs().max((y - last.y).abs()) < DOUBLE_TAP_PX
    })
}

/// A key that was meant to skip the draw must not skip its result.
pub fn note_end_of_draw() {
    DRAW_ENDED.set(now());
}

fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Whether a finger pressed a link or a button within this time.
pub(super) fn was_just_tapped(milliseconds: u32) -> bool {
    !IS_MOUSE.get() && LAST_TAP.get().is_some_and(|last| now() - last.time < milliseconds.into())
}

/// Stops the second half of a double tap. A mouse counts its own clicks; fingers may not.
fn stop_repeat(event: &MouseEvent) -> bool {
    let is_repeat = is_double_tap(event, event.client_x(), event.client_y())
        && (event.detail() > 1 || !IS_MOUSE.get());
    if is_repeat {
        event.prevent_default();
        event.stop_propagation();
    }
    is_repeat
}
