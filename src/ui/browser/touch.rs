//! Taps on the play screens, which are read from the touch itself. A browser sends no click while
//! another finger rests on the glass, or after a slide.
//!
//! A slip must never answer or skip. So for a moment after the stage changes, the controls that
//! have just appeared take no touch, and nor does the one that was pressed. Keys, a mouse, dialogs
//! and assistive technology do not come through here.

use std::cell::RefCell;

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, MouseEvent, MouseEventInit, PointerEvent, Touch,
    TouchEvent,
};

use super::{focus::is_within, guards, page};

const SETTLING_MS: u32 = 800;
/// A finger that moved the page further than this was scrolling.
const SCROLL_PX: f64 = 15.0;
const TAPPABLE: &str =
    "main .play :is(a, button:enabled, [data-control], .marks > *, .targets > *)";
/// The picker's balls are always there, and "Skip" passes over no result.
const CONTROLS: &str = "main .play :is(a, button, [data-control]):not(.ball, .skip)";
/// The style sheet fades a control that has this attribute.
const UNREADY: &str = "data-unready";

#[derive(Default)]
struct Touches {
    fingers: Vec<Finger>,
    /// The last pointer had no size, so it was a screen reader's.
    is_virtual: bool,
    /// What tells each control at the last render from any other.
    shown: Vec<String>,
    unready: Vec<Element>,
    /// The control that was tapped last, unless it may be tapped many times running.
    pressed: Option<Element>,
    /// When this ends, those two take a touch again.
    settling: Option<Timeout>,
}

/// One that is down on a control.
struct Finger {
    id: i32,
    control: Element,
    scroll: f64,
    is_slip: bool,
}

thread_local! {
    static TOUCHES: RefCell<Touches> = RefCell::default();
}

pub fn install() -> [EventListener; 4] {
    let each_touch = |name, handle: fn(&Event, &Touch)| {
        guards::intercept(name, move |event| {
            let changed = event.unchecked_ref::<TouchEvent>().changed_touches();
            (0..changed.length())
                .filter_map(|at| changed.get(at))
                .for_each(|it| handle(event, &it));
        })
    };
    [
        guards::intercept("pointerdown", |event| {
            let is_virtual = event.unchecked_ref::<PointerEvent>().width() < 1;
            TOUCHES.with_borrow_mut(|touches| touches.is_virtual = is_virtual);
        }),
        each_touch("touchstart", start),
        each_touch("touchend", end),
        each_touch("touchcancel", |_, touch| _ = lift(touch)),
    ]
}

fn scroll() -> f64 {
    window().scroll_y().unwrap_or_default()
}

fn start(event: &Event, touch: &Touch) {
    let target = touch.target().and_then(|target| target.dyn_into::<Element>().ok());
    let control = target.and_then(|target| target.closest(TAPPABLE).ok()?);
    TOUCHES.with_borrow_mut(|touches| {
        let Some(control) = control.filter(|_| !touches.is_virtual) else { return };
        let is_slip = control.has_attribute(UNREADY)
            || touches.pressed.as_ref() == Some(&control)
            || guards::is_double_tap(event, touch.client_x(), touch.client_y());
        if is_slip {
            // The wait lasts as long as the drumming does.
            touches.settle();
        }
        touches.fingers.push(Finger { id: touch.identifier(), control, scroll: scroll(), is_slip });
    });
}

fn lift(touch: &Touch) -> Option<Finger> {
    TOUCHES.with_borrow_mut(|Touches { fingers, .. }| {
        Some(fingers.swap_remove(fingers.iter().position(|it| it.id == touch.identifier())?))
    })
}

fn end(event: &Event, touch: &Touch) {
    let Some(Finger { control, scroll: scroll_before, is_slip, .. }) = lift(touch) else { return };
    // This stops the browser's own click. A touch that scrolled has none, and cannot be cancelled.
    if event.cancelable() {
        event.prevent_default();
    }
    let (x, y, bounds) = (touch.client_x(), touch.client_y(), control.get_bounding_client_rect());
    // A browser gives a touch that just misses a control to that control.
    let is_near = |at: i32, from: f64, to: f64| (from - 8.0..=to + 8.0).contains(&at.into());
    let is_within_reach =
        is_near(x, bounds.left(), bounds.right()) && is_near(y, bounds.top(), bounds.bottom());
    // A pseudo-element can stretch a target past those bounds.
    let is_on_it = || document().element_from_point(x as f32, y as f32).as_ref() == Some(&control);
    let is_tap = (is_within_reach || is_on_it()) && (scroll() - scroll_before).abs() <= SCROLL_PX;
    // Another finger may have changed the stage since this one came down.
    if is_tap && !is_slip && !control.has_attribute(UNREADY) {
        let is_once = !is_within(&control, ".repeats");
        TOUCHES.with_borrow_mut(|touches| {
            touches.pressed = is_once.then(|| control.clone());
            if touches.unready.is_empty() {
                touches.settle();
            }
        });
        guards::note_tap(event, is_once.then_some((x, y)));
        activate(&control);
    }
}

fn activate(control: &Element) {
    let button = control.dyn_ref::<HtmlElement>();
    if let Some(button) = button.filter(|button| !is_within(button, ".takes-no-focus")) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = button.focus_with_options(&options);
    }
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    _ = MouseEvent::new_with_mouse_event_init_dict("click", &init)
        .map(|click| control.dispatch_event(&click));
}

/// What a render has done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    None,
    Move,
    Screen,
}

/// For after every render. Yew reuses one button for another, so a control is known by its label
/// or its `data-control`, and by the `data-turn` around it if the same label asks something new each turn.
pub fn guard_new_controls(change: Change) {
    if !page::is_touch_screen() {
        return;
    }
    let found = document().query_selector_all(CONTROLS).map(|found| Array::from(&found));
    let controls: Vec<Element> =
        found.unwrap_or_default().iter().map(JsCast::unchecked_into).collect();
    let identity = |control: &Element| {
        let around = control.closest("[data-turn]").ok().flatten();
        let turn = around.and_then(|around| around.get_attribute("data-turn"));
        let name = control.get_attribute("data-control").or_else(|| control.text_content());
        [name, turn].map(Option::unwrap_or_default).concat()
    };
    let shown: Vec<_> = controls.iter().map(identity).collect();
    TOUCHES.with_borrow_mut(|touches| {
        let is_new = |identity: &String| match change {
            Change::None => false,
            Change::Move => !touches.shown.contains(identity),
            Change::Screen => guards::was_just_tapped(SETTLING_MS),
        };
        let new: Vec<_> = controls.iter().zip(&shown).filter(|each| is_new(each.1)).collect();
        for (control, _) in &new {
            _ = control.set_attribute(UNREADY, "");
            touches.unready.push((*control).clone());
        }
        if !new.is_empty() {
            touches.settle();
        }
        touches.shown = shown;
    });
}

impl Touches {
    /// Starts the wait again.
    fn settle(&mut self) {
        self.settling = Some(Timeout::new(SETTLING_MS, || {
            TOUCHES.with_borrow_mut(|touches| {
                touches.pressed = None;
                touches.unready.drain(..).for_each(|control| _ = control.remove_attribute(UNREADY));
            });
        }));
    }
}
