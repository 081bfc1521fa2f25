use web_sys::HtmlTextAreaElement;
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
    /// The focus has left after a change, or Enter was pressed.
    pub on_leave: Callback<()>,
}

/// A text box that reports each change, and grows to show all of its text. It follows `value` only
/// while no one is typing in it, so that tidying never disturbs the text.
#[component]
pub fn LiveBox(Props { class, label, value, error, on_input, on_leave }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with((value.clone(), node.clone()), |(value, node)| {
        if let Some(area) =
            node.cast::<HtmlTextAreaElement>().filter(|it| !it.matches(":focus").unwrap_or(false))
        {
            area.set_value(value);
            mirrored(&area);
        }
    });
    let oninput = on_input.reform(|event: InputEvent| mirrored(&event.target_unchecked_into()));
    let onkeydown = on_leave.filter_reform(|key: KeyboardEvent| {
        (key.key() == "Enter" && !key.is_composing()).then(|| key.prevent_default())
    });
    html! {
        <>
            <label class="text-box">
                { span(label) }
                <span class="growing">
                    <textarea
                        ref={node}
                        rows="1"
                        class={class.clone()}
                        autocomplete="off"
                        spellcheck="false"
                        aria-invalid={(!error.is_empty()).then_some("true")}
                        {oninput}
                        onkeydown={move |key| _ = onkeydown.emit(key)}
                        onchange={on_leave.reform(|_| ())}
                    />
                </span>
            </label>
            { note(error) }
        </>
    }
}

/// Returns the box's text, and gives it to the unseen copy that sets its height.
fn mirrored(area: &HtmlTextAreaElement) -> String {
    let text = area.value();
    _ = area.parent_element().map(|parent| parent.set_attribute("data-text", &text));
    text
}
