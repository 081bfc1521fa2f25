//! The lab's worker. It posts its build id, then answers each batch with its result. It links no Yew.

#[cfg(target_arch = "wasm32")]
fn main() {
    use hunch::lab::{Batch, Simulator};
    use js_sys::BigUint64Array;
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    fn post(message: &JsValue) {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        scope.post_message(message).unwrap_throw();
    }

    let mut simulator = Simulator::default();
    let answer = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        let words = event.data().unchecked_into::<BigUint64Array>().to_vec();
        let batch = Batch::decode(&words).expect_throw("the page sent no stretch");
        post(&BigUint64Array::from(&simulator.play(&batch).encode()[..]));
    });
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    post(&env!("HUNCH_BUILD").into());
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is a Web Worker. Run scripts/serve to use it in a browser.");
}
