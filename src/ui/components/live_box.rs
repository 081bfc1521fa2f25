use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::span;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    pub label: &'static str,
    pub value: String,
    /// Returns whether the text was accepted.
    pub on_input: Callback<String, bool>,
}

/// A text box that reports each change. It follows `value` only while no one is typing in it, so
/// that neither tidying nor a refusal disturbs the text.
#[component]
pub fn LiveBox(Props { class, label, value, on_input }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((value.clone(), node.clone()), |(value, node)| {
        if let Some(input) = node
            .cast::<HtmlInputElement>()
            .filter(|input| !input.matches(":focus").unwrap_or(false))
        {
            input.set_value(value);
            _ = input.remove_attribute("aria-invalid");
        }
    });
    let on_input = on_input.clone();
    let oninput = move |event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        _ = match on_input.emit(input.value()) {
            true => input.remove_attribute("aria-invalid"),
            false => input.set_attribute("aria-invalid", "true"),
        };
    };
    html! {
        <label class="text-box">
            { span(label) }
            <input ref={node} type="text" class={*class} autocomplete="off" spellcheck="false" {oninput} />
        </label>
    }
}
