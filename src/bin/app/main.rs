//! The page. `model` is pure, `screens` and `components` draw it, and `browser` owns every effect.

#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod components;
#[cfg(target_arch = "wasm32")]
mod model;
#[cfg(target_arch = "wasm32")]
mod screens;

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
