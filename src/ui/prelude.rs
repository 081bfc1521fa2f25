//! What nearly every page imports.

pub use yew::prelude::*;

pub use super::{
    behaviour::*,
    browser::form::Form,
    components::{
        controls::{
            MAIN_BUTTON, button, choices, details, link, number_box, submit, switch, text_box,
        },
        icons,
        icons::{icon, icon_button},
        text::{FormError, element, note, numeral, paragraphs, span, text, use_language},
    },
    dispatch::FrameDispatch,
    store::use_settings,
};
pub use crate::{
    frame::{Dialog, FieldError, Msg as FrameMsg},
    i18n::{phrase, plural, tr, tr_in},
    input::Choice,
};
