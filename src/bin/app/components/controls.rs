//! Buttons, links and form fields.

use hunch::{
    games::Choice,
    shell::link::{Address, Place},
};
use yew::prelude::*;

use super::text::{numeral, span, text};

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ span(label) }</button> }
}

pub fn submit(class: &'static str, label: &str) -> Html {
    html! { <button type="submit" {class}>{ span(label) }</button> }
}

pub fn link(class: &'static str, label: &str, place: Place) -> Html {
    html! { <a {class} href={Address::from(place).to_string()}>{ span(label) }</a> }
}

/// A text box that starts with `initial` and is read through [`Form`](crate::browser::form::Form).
pub fn text_box(class: &'static str, label: &str, name: &'static str, initial: &str) -> Html {
    html! {
        <label class="text-box">
            { span(label) }
            <input type="text" {class} {name} ~defaultValue={initial} autocomplete="off" spellcheck="false" />
        </label>
    }
}

pub fn number_box(label: &str, name: &'static str, initial: i64) -> Html {
    text_box("", label, name, &numeral(initial))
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
        <label class="check switch keeps-focus">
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
    let options: Vec<_> =
        T::ALL.iter().map(|&(value, word, _)| (word.into(), value.label().into())).collect();
    radios(legend, name, &options, initial.word())
}

pub fn details(summary: &str, open: bool, body: Html) -> Html {
    html! { <details {open}>{ text("summary", "", summary) }{ body }</details> }
}
