//! Keeps the screen on.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::{platform::spawn_local, prelude::*};

use super::dom;

// `web-sys` has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// It is released when it is dropped, even if it has not been granted yet.
struct WakeLock {
    request: Promise,
    is_refused: Rc<Cell<bool>>,
}

impl WakeLock {
    /// `None` in a browser that has none.
    fn new() -> Option<Self> {
        let lock = Self { request: request("screen").ok()?, is_refused: Rc::default() };
        let (request, is_refused) = (lock.request.clone(), lock.is_refused.clone());
        spawn_local(async move { is_refused.set(request.await.is_err()) });
        Some(lock)
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let request = self.request.clone();
        spawn_local(async {
            _ = request.await.map(|lock| lock.unchecked_into::<Sentinel>().release())
        });
    }
}

#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |&is_wanted| {
        let lock = Rc::new(RefCell::new(is_wanted.then(WakeLock::new).flatten()));
        // A hidden page loses its lock, and Safari refuses one that no gesture came before.
        let renew_on = |name| {
            let lock = lock.clone();
            dom::intercept(name, move |_: &Event| {
                let is_held = lock.borrow().as_ref().is_some_and(|lock| !lock.is_refused.get());
                if document().hidden() {
                    lock.take();
                } else if !is_held {
                    lock.replace(WakeLock::new());
                }
            })
        };
        let listeners =
            is_wanted.then(|| ["visibilitychange", "keydown", "pointerup"].map(renew_on));
        || drop(listeners)
    });
}
