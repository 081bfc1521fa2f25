//! What nearly every page imports.

pub use crate::{
    app::{Dialog, FieldError, Msg},
    i18n::{msgid, phrase, plural, tr, tr_in},
    input::Choice,
};
pub use yew::prelude::*;

pub use super::{
    behaviour::*,
    browser::form::Form,
    components::{
        controls::{
            MAIN_BUTTON, button, choices, details, link, number_box, submit, switch, text_box,
        },
        icons::{
            icon, icon_button, {self},
        },
        text::{FormError, element, note, numeral, paragraphs, span, text, use_language},
    },
    dispatch::Dispatch,
    store::use_settings,
};
