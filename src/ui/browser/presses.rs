//! Feeds Pointer Events, keys and renders to the library's [`Presses`], and acts on its verdicts.

use std::cell::{Cell, RefCell};

use gloo::{events::EventListener, timers::callback::Timeout};
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};
use yew::TargetCast;

use super::{dom, focus, page};
use crate::{
    frame::press::{Change, Control, Device, LastPress, Point, Pointer, Presses, Rect, Target},
    ui::behaviour::*,
};

thread_local! {
    static PRESSES: RefCell<Presses<Element>> = RefCell::default();
    /// The last pointer was refused or has had its click, so the browser's own must not follow.
    static IS_SPENT: Cell<bool> = const { Cell::new(false) };
    /// Runs out when the next faded control is ready.
    static FADING: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

pub fn last() -> Option<LastPress> {
    PRESSES.with_borrow(Presses::last)
}

/// Forgets whatever this build showed before.
pub fn start_after(last: Option<LastPress>) {
    PRESSES.set(Presses::after(last));
    IS_SPENT.set(false);
}

pub fn install() -> [EventListener; 6] {
    [
        dom::intercept("keydown", |_: &KeyboardEvent| page::set_touched(false)),
        dom::intercept("pointerdown", down),
        dom::intercept("pointerup", up),
        dom::intercept("pointercancel", |event: &PointerEvent| {
            PRESSES.with_borrow_mut(|presses| presses.cancel(event.pointer_id()));
        }),
        // This is the event that moves the focus.
        dom::intercept("mousedown", |event: &MouseEvent| {
            if IS_SPENT.get() || dom::is_in_class(&event.target_unchecked_into(), TAKES_NO_FOCUS) {
                event.prevent_default();
            }
        }),
        // A click that a key or a script made has no count.
        dom::intercept("click", |event: &MouseEvent| {
            if event.detail() > 0 && IS_SPENT.take() {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        }),
    ]
}

fn down(event: &PointerEvent) {
    page::set_touched(event.pointer_type() == "touch");
    let target = control_under(event).map(|handle| {
        let at = handle.get_bounding_client_rect();
        let bounds =
            Rect { left: at.left(), top: at.top(), right: at.right(), bottom: at.bottom() };
        Target { control: describe(&handle), handle, bounds }
    });
    let is_on_control = target.is_some();
    let begins = PRESSES.with_borrow_mut(|presses| presses.down(pointer(event), target));
    IS_SPENT.set(is_on_control && !begins);
}

fn up(event: &PointerEvent) {
    let Some(pressed) = PRESSES.with_borrow_mut(|presses| presses.up(pointer(event))) else {
        return IS_SPENT.set(control_under(event).is_some());
    };
    // A browser sends no click beside a resting finger or after a slide, so a game makes its own.
    // Long pages wait for the browser's, since only it knows a tap that stops a fling.
    let is_in_game = dom::is_within(&pressed, &format!(".{PLAY}, .bar"));
    IS_SPENT.set(is_in_game);
    if is_in_game {
        focus::follow_press(&pressed);
        dom::click(&pressed);
    }
}

/// A press with another button, or with a key held, is the browser's: it may open a new tab.
fn control_under(event: &PointerEvent) -> Option<Element> {
    let is_plain =
        event.button() == 0 && !(event.ctrl_key() || event.meta_key() || event.shift_key());
    let controls = format!("{}, .{PRESSABLE_PARTS} > *", controls());
    dom::closest(&event.target_dyn_into()?, &controls).filter(|_| is_plain)
}

fn controls() -> String {
    format!("a, button:enabled, summary, [{CONTROL}]")
}

fn pointer(event: &PointerEvent) -> Pointer {
    // A screen reader's pointer has no size, or is a mouse that is down with no pressure.
    let is_weightless = event.pressure() == 0.0 && event.detail() == 0;
    let device = match event.pointer_type().as_str() {
        _ if event.width() < 1 => Device::Key,
        "mouse" if is_weightless => Device::Key,
        "mouse" => Device::Mouse,
        _ => Device::Touch,
    };
    let at = Point { x: event.client_x().into(), y: event.client_y().into() };
    Pointer { id: event.pointer_id(), device, at, time: event.time_stamp() }
}

/// Yew reuses one button for another, so the element itself cannot be the name.
fn describe(element: &Element) -> Control {
    let turn = dom::closest(element, &format!("[{TURN}]")).and_then(|it| it.get_attribute(TURN));
    let name = element.get_attribute(CONTROL).or_else(|| element.text_content());
    Control {
        name: [name, turn].map(Option::unwrap_or_default).concat(),
        repeats: dom::is_in_class(element, REPEATS),
        is_answer: dom::is_in_class(element, AWAITS_MARKS),
        is_skip: dom::is_in_class(element, SKIP),
    }
}

/// Returns whether the key may go on to press the control, if it has one.
pub fn allows_key(key: &KeyboardEvent, control: Option<&Element>) -> bool {
    PRESSES.with_borrow_mut(|presses| match control.map(describe) {
        Some(control) => presses.key(&key.key(), key.repeat(), &control, key.time_stamp()),
        None => {
            presses.other_key();
            true
        }
    })
}

/// For after every render.
pub fn follow_render(change: Change) {
    let elements = dom::all(&format!(".{PLAY} :is({})", controls()));
    let controls: Vec<_> = elements.iter().map(describe).collect();
    let has_cue = dom::first(&format!(".{CUE}")).is_some();
    PRESSES
        .with_borrow_mut(|presses| presses.render(controls.clone(), change, has_cue, page::now()));
    fade(elements.into_iter().zip(controls).collect());
}

/// Marks the controls that are not ready, each until it is.
fn fade(mut controls: Vec<(Element, Control)>) {
    let device = if page::is_touch_screen() { Device::Touch } else { Device::Mouse };
    let (now, mut soonest) = (page::now(), f64::MAX);
    controls.retain(|(element, control)| {
        let wait = PRESSES.with_borrow(|presses| presses.wait(control, device, now));
        _ = element.toggle_attribute_with_force(UNREADY, wait.is_some());
        soonest = soonest.min(wait.unwrap_or(soonest));
        wait.is_some()
    });
    let is_waiting = !controls.is_empty();
    FADING.set(is_waiting.then(|| Timeout::new(soonest.ceil() as u32, || fade(controls))));
}
