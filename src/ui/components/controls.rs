//! Buttons, links and form fields.

use yew::prelude::*;

use super::text::{numeral, span, text};
use crate::{
    i18n::phrase,
    input::{Choice, whole_number},
    link::Address,
    ui::{
        behaviour::{KEEPS_FOCUS, NEXT, REPEATS},
        browser::{form::Form, page},
    },
};

/// The classes of a stage's one large button, which has the focus.
pub const MAIN_BUTTON: [&str; 3] = ["primary", "large", NEXT];

pub fn button(class: impl Into<Classes>, label: &str, onclick: Callback<MouseEvent>) -> Html {
    button_of(class.into(), span(label), onclick)
}

/// It is not generic, so the wasm holds one copy of the markup.
pub(super) fn button_of(class: Classes, face: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ face }</button> }
}

pub fn submit(class: &'static str, label: &str) -> Html {
    html! { <button type="submit" {class}>{ span(label) }</button> }
}

pub fn link(class: &'static str, label: &str, address: Address) -> Html {
    html! { <a {class} href={address.to_string()}>{ span(label) }</a> }
}

/// A text box that starts with `initial` and is read through [`Form`](crate::ui::browser::form::Form).
pub fn text_box(class: &'static str, label: &str, name: &'static str, initial: &str) -> Html {
    input_box("text", class, label, name, initial)
}

/// The same, with the keyboard that `inputmode` names.
pub fn input_box(
    inputmode: &'static str,
    class: &'static str,
    label: &str,
    name: &'static str,
    initial: &str,
) -> Html {
    html! {
        <label class="text-box">
            { span(label) }
            <input type="text" {inputmode} {class} {name} ~defaultValue={initial} autocomplete="off" spellcheck="false" />
        </label>
    }
}

pub fn number_box(label: &str, name: &'static str, initial: i64) -> Html {
    input_box("numeric", "", label, name, &numeral(initial))
}

/// For a number that may be below zero. Some phones' number keyboards have no minus.
pub fn signed_box(label: &str, name: &'static str, initial: i64) -> Html {
    let onclick = move |click: MouseEvent| {
        let form = Form::of(&click);
        let text = form.text(name);
        form.set_text(name, &whole_number(&text).map_or(text, |number| numeral(-number)));
    };
    html! {
        <div class="signed">
            { number_box(label, name, initial) }
            if page::is_touch_screen() {
                <button type="button" class={REPEATS} aria-label={phrase!("Change the sign: {label}", label)} {onclick}>{ span("±") }</button>
            }
        </div>
    }
}

pub fn check_box(label: &str, name: &'static str, checked: bool) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {name} ~defaultChecked={checked} />
            { span(label) }
        </label>
    }
}

pub fn switch(label: &str, checked: bool, onchange: Callback<Event>) -> Html {
    html! {
        <label class={classes!("check", "switch", KEEPS_FOCUS)}>
            <input type="checkbox" role="switch" {checked} {onchange} />
            { span(label) }
        </label>
    }
}

/// Each option is a value and its label.
pub fn radios(
    legend: &str,
    name: &'static str,
    options: &[(String, String)],
    initial: &str,
) -> Html {
    html! {
        <fieldset class="radios">
            { text("legend", "", legend) }
            <div>
                for (value, label) in options {
                    <label class="check">
                        <input type="radio" {name} value={value.clone()} ~defaultChecked={value == initial} />
                        { span(label) }
                    </label>
                }
            </div>
        </fieldset>
    }
}

pub fn choices<T: Choice>(legend: &str, name: &'static str, initial: T) -> Html {
    optional_choices(legend, name, Some(initial))
}

pub fn optional_choices<T: Choice>(legend: &str, name: &'static str, initial: Option<T>) -> Html {
    let options: Vec<_> =
        T::all().map(|value| (value.word().into(), value.label().into())).collect();
    radios(legend, name, &options, initial.map_or("", T::word))
}

/// The same choice as a list that drops down.
pub fn choice_list<T: Choice>(label: &str, name: &'static str, initial: T) -> Html {
    html! {
        <div class="text-box">
            <label for={name}>{ span(label) }</label>
            <select id={name} {name}>
                for value in T::all() {
                    <option value={value.word()} selected={value.word() == initial.word()}>{ value.label() }</option>
                }
            </select>
        </div>
    }
}

pub fn details(summary: &str, open: bool, body: Html) -> Html {
    html! { <details {open}>{ text("summary", "", summary) }{ body }</details> }
}
