//! Line icons on a 24-unit grid.

use yew::prelude::*;

use super::{controls::button_of, text::span};

/// Six arms, 100 units across with its stroke.
pub const ASTERISK: &str = "M0-39V39M-34-19.5 34 19.5M-34 19.5 34-19.5";
/// In the same space as the asterisk. It is stroked in the same way, so its edge is inside that.
pub const DISC: &str = "M-30 0a30 30 0 1 0 60 0 30 30 0 1 0-60 0";

pub const HOME: &str = "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z";
pub const HELP: &str =
    "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v.01";
pub const OPTIONS: &str = "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2";
pub const FULL_SCREEN: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const GLOBE: &str =
    "M12 3a9 9 0 100 18 9 9 0 000-18c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18M3 12h18";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const RESET: &str = "M5 5v5h5M5.5 10a7 7 0 11.3 5";
pub const DELETE: &str = "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5";
pub const TICK: &str = "M5 13l5 5 9-11";
pub const SOUND_ON: &str = "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12";
pub const SOUND_OFF: &str = "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM16 9.5l5 5M21 9.5l-5 5";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const PENCIL: &str = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";
pub const EYE: &str = "M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0";
pub const PLAY: &str = "M8 5l11 7-11 7z";
pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const ONWARD: &str = "M5 12h14M13 6l6 6-6 6";
pub const LEFT_SIDE: &str = "M18 18 6 6M6 15V6h9";
pub const RIGHT_SIDE: &str = "M6 18 18 6M9 6h9v9";
pub const EARLIER: &str = "M19 12H5M11 6l-6 6 6 6";
pub const UP: &str = "M12 19V5M6 11l6-6 6 6";
pub const DOWN: &str = "M12 5v14M6 13l6 6 6-6";

pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// A button whose label shows beside its icon where there is room.
pub fn icon_button(
    class: impl Into<Classes>,
    path: &'static str,
    label: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    button_of(class.into(), html! { <>{ icon(path) }{ span(label) }</> }, onclick)
}
