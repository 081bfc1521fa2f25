use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::Callback;

/// Calls back with the promise's value, or with `None` if it fails. For the app's three promises,
/// this is 3 KB less to download than `async` and its executor.
pub fn when_settled(promise: &Promise, done: Callback<Option<JsValue>>) {
    let handler = |outcome: fn(JsValue) -> Option<JsValue>| {
        let done = done.clone();
        Closure::<dyn FnMut(JsValue)>::new(move |value| done.emit(outcome(value)))
    };
    let (kept, broken) = (handler(Some), handler(|_| None));
    _ = promise.then2(&kept, &broken);
    // The browser's garbage collector frees them with the promise.
    kept.forget();
    broken.forget();
}
