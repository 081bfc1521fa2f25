//! A held key, a double press or a double tap makes one move. The guards sit on the window, ahead of Yew,
//! because the second press usually lands on a control that the first one has just put there.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};
use yew::TargetCast;

use super::keys;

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

#[derive(Default)]
struct Taps {
    /// The last tap on a button that was let through.
    last: Cell<Option<Tap>>,
    by_mouse: Cell<bool>,
}

pub fn install() -> [EventListener; 4] {
    let (taps, presses) = (Rc::new(Taps::default()), Presses::default());
    let on = |name, guard: fn(&Taps, &Event)| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let taps = taps.clone();
        EventListener::new_with_options(&window(), name, options, move |event| guard(&taps, event))
    };
    [
        keys::intercept(move |key| presses.guard(key)),
        on("pointerdown", |taps, event| {
            taps.by_mouse.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse");
        }),
        // Stopping the press too keeps the focus where the first tap sent it.
        on("mousedown", |taps, event| _ = taps.stop_repeat(event.unchecked_ref())),
        on("click", |taps, event| taps.click(event.unchecked_ref())),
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
        if is_stray_enter || self.is_repeat(key) {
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

impl Taps {
    fn click(&self, click: &MouseEvent) {
        // A click from a key or from assistive technology has no count.
        if click.detail() > 0 && !self.stop_repeat(click) {
            let control =
                click.target_unchecked_into::<Element>().closest("a, button:not(.repeats)");
            let tap = Tap { time: click.time_stamp(), x: click.client_x(), y: click.client_y() };
            self.last.set(matches!(control, Ok(Some(_))).then_some(tap));
        }
    }

    /// Stops the second half of a double tap. A mouse counts its own clicks; fingers may not.
    fn stop_repeat(&self, event: &MouseEvent) -> bool {
        let is_repeat = self.last.get().is_some_and(|last| {
            event.time_stamp() - last.time < DOUBLE_TAP_MS
                && (event.client_x() - last.x).abs().max((event.client_y() - last.y).abs())
                    < DOUBLE_TAP_PX
                && (event.detail() > 1 || !self.by_mouse.get())
        });
        if is_repeat {
            event.prevent_default();
            event.stop_propagation();
        }
        is_repeat
    }
}
