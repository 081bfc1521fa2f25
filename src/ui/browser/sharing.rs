//! The clipboard and the system share sheet. Both are missing on plain HTTP.

use gloo::utils::window;
use js_sys::{Error, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::ShareData;

fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Says whether it worked.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard") && window().navigator().clipboard().write_text(text).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

/// Returns whether the sheet opened, whatever was done there.
pub async fn send(text: &str, url: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    let was_closed = |error: JsValue| error.unchecked_into::<Error>().name() == "AbortError";
    has_share_sheet()
        && window().navigator().share_with_data(&data).await.map_or_else(was_closed, |_| true)
}
