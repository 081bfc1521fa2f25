//! What a slide clicker expects of a page that a class is watching.

use web_sys::KeyboardEvent;
use yew::prelude::*;

use super::text::{text, use_language};
use crate::{
    i18n::tr,
    ui::{
        behaviour::NEXT,
        browser::{dom, focus, keys, page, wake_lock::use_wake_lock},
    },
};

/// A clicker's other keys. On a blank screen they only bring the stage back.
const STEPS: [&str; 5] = ["PageDown", "PageUp", "ArrowRight", "ArrowLeft", "Escape"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub children: Html,
}

/// F5 fills the screen and Esc leaves it, `b` or `.` blanks it, and it stays on.
#[component]
pub fn SlideShow(Props { children }: &Props) -> Html {
    use_language();
    use_wake_lock(true);
    let is_blank = use_state_eq(|| false);
    use_effect_with(*is_blank, {
        let set_blank = is_blank.setter();
        move |&is_blank| {
            let listener = dom::intercept("keydown", move |key| {
                if let Some(blank) = take_key(key, is_blank).filter(|_| !key.repeat()) {
                    set_blank.set(blank);
                }
            });
            if is_blank {
                focus::next_move();
            }
            move || {
                drop(listener);
                if is_blank {
                    focus::next_move();
                }
            }
        }
    });
    let onclick = {
        let is_blank = is_blank.setter();
        move |_| is_blank.set(false)
    };
    html! {
        if *is_blank {
            <button type="button" class={classes!("blank-screen", NEXT)} {onclick}>{ text("span", "visually-hidden", tr("Show the screen again")) }</button>
        } else {
            { children.clone() }
        }
    }
}

/// Returns whether the screen is blank after this key, or `None` if it is not a clicker's.
fn take_key(key: &KeyboardEvent, is_blank: bool) -> Option<bool> {
    let is_in_dialog = key.target_dyn_into().is_some_and(|at| dom::is_within(&at, "dialog"));
    let blank = match keys::name(key).filter(|_| keys::is_plain(key))?.as_str() {
        "F5" => {
            page::set_full_screen(true);
            false
        }
        _ if is_in_dialog => return None,
        "b" | "B" | "." => !is_blank,
        name if is_blank && STEPS.contains(&name) => false,
        "Escape" => {
            page::set_full_screen(false);
            false
        }
        _ => return None,
    };
    key.prevent_default();
    Some(blank)
}
