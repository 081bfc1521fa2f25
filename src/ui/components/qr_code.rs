use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::text::text;
use crate::i18n::tr;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub fn qr_code(url: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low) else {
        return text("p", "", tr("This link is too long for a QR code."));
    };
    let mut d = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            d += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={tr("QR code of the link")}>
            <path {d} />
        </svg>
    }
}
