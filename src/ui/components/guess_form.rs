use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    controls::submit,
    icons::{DELETE, icon},
    text::{note, numeral, span, use_language, with_names},
};
use crate::{
    i18n::tr,
    input::Name,
    ui::{
        behaviour::{AWAITS_MARKS, NEXT, REPEATS, TAKES_NO_FOCUS},
        browser::{dom, form::type_in, page},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
    /// Any that the label may have.
    #[prop_or_default]
    pub names: [Name; 2],
    /// The only number that is left, which is in the box already.
    #[prop_or_default]
    pub suggestion: Option<i32>,
    pub submit_label: &'static str,
    /// A change gives a new, empty box for the next masked guess.
    #[prop_or_default]
    pub turn: u64,
    #[prop_or_default]
    pub masked: bool,
    /// The keypad needs a minus sign.
    #[prop_or_default]
    pub signed: bool,
    pub error: String,
    /// Returns whether the text was accepted.
    pub on_submit: Callback<String, bool>,
}

/// The box for a typed answer. On a touch screen its keypad stands in for the system
/// keyboard, which would cover the game.
#[component]
pub fn GuessForm(props: &Props) -> Html {
    use_language();
    let node = use_node_ref();
    use_effect_with((props.suggestion, props.turn), |&(suggestion, _)| {
        suggestion.into_iter().for_each(suggest)
    });
    let onsubmit = {
        let (node, on_submit) = (node.clone(), props.on_submit.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            with_input(&node, &|input| {
                if on_submit.emit(input.value()) {
                    input.set_value("");
                } else {
                    // It stays, ready to be typed over.
                    _ = input.focus();
                    input.select();
                }
            });
        }
    };
    let key = |label: String, face: Html, types: String| {
        let node = node.clone();
        let masked = props.masked;
        let onclick = move |_| with_input(&node, &|input| press(input, &types, masked));
        html! { <button type="button" class={REPEATS} tabindex="-1" aria-label={label} {onclick}>{ face }</button> }
    };
    let digit = |digit: u8| key(numeral(digit), span(&numeral(digit)), numeral(digit));
    let has_keypad = page::is_touch_screen();
    let inputmode = match (has_keypad, props.signed) {
        (true, _) => "none",
        (false, true) => "text",
        (false, false) => "numeric",
    };

    html! {
        <form class={classes!("guess-form", AWAITS_MARKS)} {onsubmit}>
            <label for="guess">{ with_names(&props.label, &props.names) }</label>
            // Each masked turn gets a new box, so that no undo can bring its text back.
            <input
                key={if props.masked { props.turn + 1 } else { 0 }}
                ref={node.clone()}
                id="guess"
                type="text"
                class={classes!(NEXT, props.masked.then_some("masked"))}
                {inputmode}
                autocomplete="off"
                spellcheck="false"
                aria-invalid={(!props.error.is_empty()).then_some("true")}
            />
            { submit("primary", props.submit_label) }
            { note(&props.error) }
            if has_keypad {
                // The focus stays in the box, so no key is left marked as the last one pressed.
                <div class={classes!("keypad", TAKES_NO_FOCUS)} role="group" aria-label={tr("Keypad")}>
                    { for [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(digit) }
                    { key(tr("Delete").into(), icon(DELETE), String::new()) }
                    if props.signed {
                        { key(tr("Minus").into(), span("−"), "-".into()) }
                    }
                </div>
            }
        </form>
    }
}

/// Puts a number in the box, ready to be typed over.
pub fn suggest(number: i32) {
    if let Some(input) = dom::first("#guess").map(JsCast::unchecked_into::<HtmlInputElement>) {
        input.set_value(&numeral(number));
        _ = input.focus();
        input.select();
    }
}

fn with_input(node: &NodeRef, act: &dyn Fn(&HtmlInputElement)) {
    if let Some(input) = node.cast() {
        act(&input);
    }
}

/// No one can see where the caret is among discs, so there a key works at the end, unless a
/// refusal has selected everything to be typed over.
fn press(input: &HtmlInputElement, text: &str, masked: bool) {
    let end = input.value().encode_utf16().count() as u32;
    let selection = (input.selection_start().ok().flatten(), input.selection_end().ok().flatten());
    if masked && (selection != (Some(0), Some(end)) || !input.has_attribute("aria-invalid")) {
        _ = input.set_selection_range(end, end);
    }
    type_in(input, text);
}
