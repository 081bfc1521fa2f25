//! The build with lessons, the lab and the pages about the save. `web/boot.js` runs it.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn run(handover: Option<String>) -> js_sys::Promise {
    hunch::ui::run::<hunch::site::ToolsPage>(handover)
}

fn main() {}
