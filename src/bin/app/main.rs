//! The page. The library's model decides, `frame` and `activities` draw it from `components`, and
//! `browser` owns every effect.

#[cfg(target_arch = "wasm32")]
mod activities;
#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod components;
#[cfg(target_arch = "wasm32")]
mod frame;
#[cfg(target_arch = "wasm32")]
mod scene;
#[cfg(target_arch = "wasm32")]
mod sender;

/// About 3 KB smaller, with gzip, than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    browser::page::report_panics();
    yew::Renderer::<app::App>::with_root(browser::page::element("#app")).render();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Hunch is a web page. Run scripts/serve to play it.");
}
