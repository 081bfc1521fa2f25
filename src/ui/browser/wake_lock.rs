//! Keeps the screen on.

use gloo::{events::EventListener, utils::document};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::{platform::spawn_local, prelude::*};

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
struct WakeLock(Promise);

impl WakeLock {
    /// `None` in a browser that has none.
    fn new() -> Option<Self> {
        let asked = request("screen").ok()?;
        // A refusal, as on a low battery, would otherwise be logged as unhandled.
        let awaited = asked.clone();
        spawn_local(async { _ = awaited.await });
        Some(Self(asked))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let asked = self.0.clone();
        spawn_local(async {
            _ = asked.await.map(|lock| lock.unchecked_into::<Sentinel>().release())
        });
    }
}

#[hook]
pub fn use_wake_lock(is_wanted: bool) {
    use_effect_with(is_wanted, |&is_wanted| {
        let holder = is_wanted.then(|| {
            let mut lock = WakeLock::new();
            // The browser takes the lock away from a page that is hidden.
            EventListener::new(&document(), "visibilitychange", move |_| {
                lock.take();
                lock = (!document().hidden()).then(WakeLock::new).flatten();
            })
        });
        || drop(holder)
    });
}
