//! The clipboard and the system share sheet. Both are missing on plain HTTP.

use gloo::utils::window;
use js_sys::Reflect;
use web_sys::ShareData;
use yew::Callback;

use super::promise::when_settled;

fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// `done` hears whether it worked.
pub fn copy(text: &str, done: Callback<bool>) {
    if navigator_has("clipboard") {
        let copying = window().navigator().clipboard().write_text(text);
        when_settled(&copying, done.reform(|value: Option<_>| value.is_some()));
    } else {
        done.emit(false);
    }
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub fn open_share_sheet(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    // Closing the sheet counts as a failure, and needs no answer.
    when_settled(&window().navigator().share_with_data(&data), Callback::noop());
}
