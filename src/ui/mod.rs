//! The Yew app. `app` is the root, and `layout` surrounds the page that one of the `routers` draws.
//! `pages` are made of `components`. `store` connects them to the model, and `browser` wraps the Web APIs.

mod app;
mod behaviour;
mod browser;
mod components;
mod dispatch;
mod effects;
mod layout;
mod pages;
mod prelude;
mod routers;
mod store;

use std::{cell::Cell, rc::Rc};

use js_sys::Promise;
use wasm_bindgen::JsValue;
use yew::{AppHandle, Callback, Renderer};

pub use self::routers::Draw;
use self::{
    app::{App, Props},
    browser::{page, presses},
};
use crate::{frame::Handover, json};

/// About 3 KB smaller, with gzip, than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Shows this router's pages until the address leads to the other build's. Takes what that build
/// handed over, if it ran before, and resolves to what it must be given next.
pub fn run<R: Draw>(handover: Option<String>) -> Promise {
    page::report_panics();
    let (mut handover, last_press): (Option<Handover>, _) =
        handover.and_then(|text| json::from_text(&text)).unwrap_or_default();
    presses::start_after(last_press);
    Promise::new(&mut |resolve, _| {
        let running = Rc::new(Cell::new(None));
        let on_leave = Callback::from({
            let running = running.clone();
            move |handover| {
                if let Some(app) = running.take() {
                    AppHandle::destroy(app);
                }
                let text = json::to_value((handover, presses::last())).to_string();
                _ = resolve.call1(&JsValue::NULL, &text.into());
            }
        });
        let props = Props { handover: handover.take().map(Rc::new), on_leave };
        running.set(Some(
            Renderer::<App<R>>::with_root_and_props(page::element("#app"), props).render(),
        ));
    })
}
