//! The choice of a flash time, and the cover that follows a flash.

use yew::{Callback, Html, MouseEvent};

use super::{
    controls::{MAIN_BUTTON, radios},
    icons::{EYE, icon_button},
    text::{element, text},
};
use crate::{
    i18n::tr,
    picture::{Look, words::seconds},
    ui::browser::form::Form,
};

const FLASHES_MS: [u16; 6] = [500, 1_000, 2_000, 3_000, 5_000, 10_000];
const NO_FLASH: &str = "off";

/// The usual times, and any other that a link has set.
pub fn flash_choices(current: Option<u16>) -> Html {
    shared_flash_choices(Some(current))
}

/// The same for several cards. With `None` their times differ, and none is chosen.
pub fn shared_flash_choices(shared: Option<Option<u16>>) -> Html {
    let current = shared.flatten();
    let option = |ms: Option<u16>| match ms {
        Some(ms) => (ms.to_string(), seconds(ms)),
        // Translators: no flash: the marks stay.
        None => (NO_FLASH.into(), tr("Off").into()),
    };
    let times = FLASHES_MS.into_iter().chain(current.filter(|ms| !FLASHES_MS.contains(ms)));
    let options: Vec<_> = [None].into_iter().chain(times.map(Some)).map(option).collect();
    radios(tr("Flash"), "flash", &options, &shared.map(|ms| option(ms).0).unwrap_or_default())
}

/// In milliseconds.
pub fn chosen_flash(form: &Form) -> Option<i64> {
    form.checked("flash")?.parse().ok()
}

/// What stands in for the marks once their flash is over, or was cut short.
pub fn cover(question: &str, look: Look, look_again: Callback<MouseEvent>) -> Html {
    match look.offer() {
        Some(_) => {
            element("div", "cover", icon_button(MAIN_BUTTON, EYE, tr("Look again"), look_again))
        }
        None => text("p", "cover", question),
    }
}
