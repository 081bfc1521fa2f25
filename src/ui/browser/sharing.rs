//! The clipboard and the system share sheet. Both are missing on plain HTTP.

use gloo::utils::window;
use js_sys::Reflect;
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

pub async fn open_share_sheet(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    // Closing the sheet counts as a failure, and needs no answer.
    _ = window().navigator().share_with_data(&data).await;
}
