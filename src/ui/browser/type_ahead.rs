//! Queues keys that are typed before the focus has moved.
//!
//! After a slow render Yew yields to the browser before it runs effects, so the next keys would
//! land on the control that the last move has made obsolete.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};

use gloo::utils::document;
use web_sys::{KeyboardEvent, KeyboardEventInit};

use super::{dom, form, keys};

/// These keys cannot be replayed by script.
const NEVER_HELD: [&str; 2] = ["Tab", "Escape"];

thread_local! {
    static IS_HOLDING: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<VecDeque<KeyboardEvent>> = RefCell::default();
}

/// Holds keys back, because the focus is about to move.
pub fn hold() {
    IS_HOLDING.set(true);
}

/// Returns whether the key was held back.
pub(super) fn take(key: &KeyboardEvent) -> bool {
    let is_held = IS_HOLDING.get() && !NEVER_HELD.contains(&key.key().as_str());
    if is_held {
        key.stop_immediate_propagation();
        HELD.with_borrow_mut(|held| held.push_back(key.clone()));
    }
    is_held
}

/// Replays the held keys, up to the first that makes another move.
pub fn release() {
    IS_HOLDING.set(false);
    while !IS_HOLDING.get()
        && let Some(key) = HELD.with_borrow_mut(VecDeque::pop_front)
    {
        if !keys::take(&key) {
            replay(&key);
        }
    }
}

/// Dispatches a copy of the key. A copy has no default action, so this also types or clicks.
fn replay(key: &KeyboardEvent) -> Option<()> {
    let (name, init) = (key.key(), KeyboardEventInit::new());
    init.set_key(&name);
    init.set_code(&key.code());
    init.set_repeat(key.repeat());
    init.set_bubbles(true);
    init.set_cancelable(true);
    let copy = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).ok()?;
    let focused = document().active_element()?;
    focused.dispatch_event(&copy).ok()?.then_some(())?;
    match (form::text_box(&focused), name.as_str()) {
        (Some(input), "Backspace") => form::type_in(input, ""),
        (Some(input), _) if name.chars().count() == 1 => form::type_in(input, &name),
        (None, "Enter" | " ") => dom::click(&focused),
        _ => {}
    }
    Some(())
}
