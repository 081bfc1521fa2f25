//! The choice of a flash time.

use hunch::{i18n::tr, picture::words::seconds};
use yew::Html;

use super::controls::radios;
use crate::ui::browser::form::Form;

const FLASHES_MS: [u16; 6] = [500, 1_000, 2_000, 3_000, 5_000, 10_000];
const NO_FLASH: &str = "off";

/// The usual times, and any other that a link has set.
pub fn flash_choices(current: Option<u16>) -> Html {
    let option = |ms: Option<u16>| match ms {
        Some(ms) => (ms.to_string(), seconds(ms)),
        // Translators: no flash: the marks stay.
        None => (NO_FLASH.into(), tr("Off").into()),
    };
    let times = FLASHES_MS.into_iter().chain(current.filter(|ms| !FLASHES_MS.contains(ms)));
    let options: Vec<_> = [None].into_iter().chain(times.map(Some)).map(option).collect();
    radios(tr("Flash"), "flash", &options, &option(current).0)
}

/// In milliseconds.
pub fn chosen_flash(form: &Form) -> Option<i64> {
    form.checked("flash")?.parse().ok()
}
