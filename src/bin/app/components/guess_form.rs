use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    controls::submit,
    icons::{DELETE, icon},
    text::{note, span},
};
use crate::browser::page;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
    pub submit_label: &'static str,
    /// The box empties whenever this changes.
    pub turn: u64,
    pub masked: bool,
    /// The keypad needs a minus sign.
    pub signed: bool,
    pub refusal: String,
    pub on_submit: Callback<String>,
}

/// A number box for both guessing games. On a touch screen its keypad stands in for the system
/// keyboard, which would cover the game.
#[component]
pub fn GuessForm(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((props.turn, node.clone()), |(_, node)| {
        with_input(node, &|input| input.set_value(""))
    });

    let onsubmit = {
        let (node, on_submit) = (node.clone(), props.on_submit.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            with_input(&node, &|input| {
                // If the text is refused it stays, ready to be typed over.
                _ = input.focus();
                input.select();
                on_submit.emit(input.value());
            });
        }
    };
    let key = |label: &'static str, face: Html, types: &'static str| {
        let node = node.clone();
        let onclick = move |_| with_input(&node, &|input| press(input, types));
        html! { <button type="button" class="repeats" tabindex="-1" aria-label={label} {onclick}>{ face }</button> }
    };
    let digit = |digit| key(digit, span(digit), digit);
    let has_keypad = page::is_touch_screen();
    let inputmode = match (has_keypad, props.signed) {
        (true, _) => "none",
        (false, true) => "text",
        (false, false) => "numeric",
    };

    html! {
        <form class="guess-form" {onsubmit}>
            <label for="guess">{ span(&props.label) }</label>
            // Each masked turn gets a new box, so that no undo can bring its text back.
            <input
                key={if props.masked { props.turn + 1 } else { 0 }}
                ref={node.clone()}
                id="guess"
                type="text"
                class={classes!("next", props.masked.then_some("masked"))}
                {inputmode}
                autocomplete="off"
                spellcheck="false"
                aria-invalid={(!props.refusal.is_empty()).then_some("true")}
            />
            { submit("primary", props.submit_label) }
            { note(&props.refusal) }
            if has_keypad {
                // The focus stays in the box, so no key is left marked as the last one pressed.
                <div class="keypad" role="group" aria-label="Keypad" onmousedown={|event: MouseEvent| event.prevent_default()}>
                    { for ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"].map(digit) }
                    { key("Delete", icon(DELETE), "") }
                    if props.signed {
                        { key("Minus", span("−"), "-") }
                    }
                </div>
            }
        </form>
    }
}

fn with_input(node: &NodeRef, act: &dyn Fn(&HtmlInputElement)) {
    if let Some(input) = node.cast() {
        act(&input);
    }
}

/// Types `text` over the selection. No text is a backspace.
fn press(input: &HtmlInputElement, text: &str) {
    let end = input.selection_end().ok().flatten().unwrap_or_default();
    let start = input.selection_start().ok().flatten().unwrap_or_default();
    let start = if text.is_empty() && start == end { start.saturating_sub(1) } else { start };
    let caret = start + text.len() as u32;
    _ = input.set_range_text_with_start_and_end(text, start, end);
    _ = input.set_selection_range(caret, caret);
}
