use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::text::{note, span};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: Classes,
    pub label: &'static str,
    pub value: String,
    /// Why the text was refused, or empty.
    pub error: String,
    pub on_input: Callback<String>,
    /// The text has changed, and the focus has left or Enter was pressed.
    pub on_leave: Callback<()>,
}

/// A text box that reports each change. It follows `value` only while no one is typing in it, so
/// that tidying never disturbs the text.
#[component]
pub fn LiveBox(Props { class, label, value, error, on_input, on_leave }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((value.clone(), node.clone()), |(value, node)| {
        if let Some(input) = node
            .cast::<HtmlInputElement>()
            .filter(|input| !input.matches(":focus").unwrap_or(false))
        {
            input.set_value(value);
        }
    });
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <>
            <label class="text-box">
                { span(label) }
                <input
                    ref={node}
                    type="text"
                    class={class.clone()}
                    autocomplete="off"
                    spellcheck="false"
                    aria-invalid={(!error.is_empty()).then_some("true")}
                    {oninput}
                    onchange={on_leave.reform(|_| ())}
                />
            </label>
            { note(error) }
        </>
    }
}
