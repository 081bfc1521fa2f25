use web_sys::HtmlTextAreaElement;
use yew::{platform::spawn_local, prelude::*};

use super::{controls::button_of, text::span};
use crate::{i18n::tr, ui::browser::sharing};

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    pub label: &'static str,
    pub text: AttrValue,
    /// With this, the text and the link go to the share sheet, and are copied only if there is none.
    #[prop_or_default]
    pub link: Option<AttrValue>,
    #[prop_or_default]
    pub on_press: Callback<()>,
    /// Shown once it has been pressed.
    #[prop_or_default]
    pub children: Html,
}

/// If the browser will not copy, as in a class page's frame, it shows the text and selects it.
#[component]
pub fn CopyButton(Props { class, label, text: message, link, on_press, children }: &Props) -> Html {
    let text = &link.as_ref().map_or(message.clone(), |link| {
        format!("{message}\n{link}").trim_start().to_owned().into()
    });
    // The text of the last press, whether that worked, and how many presses there have been.
    let (last, node) = (use_state(|| (AttrValue::default(), false, 0)), use_node_ref());
    let is_copied = (last.0 == *text).then_some(last.1);
    use_effect_with((node.clone(), last.2), |(node, _)| {
        if let Some(shown) = node.cast::<HtmlTextAreaElement>() {
            _ = shown.focus();
            shown.select();
        }
    });
    let copy = {
        let (parts, presses) = ((text.clone(), message.clone(), link.clone()), last.2 + 1);
        on_press.reform(move |_| {
            let ((text, message, link), last) = (parts.clone(), last.setter());
            spawn_local(async move {
                if let Some(link) = link
                    && sharing::send(&message, &link).await
                {
                    return;
                }
                last.set((text.clone(), sharing::copy(&text).await, presses));
            });
        })
    };
    let face = match is_copied {
        Some(true) => html! { <span data-as-wide-as={*label}>{ span(tr("Copied")) }</span> },
        _ => span(label),
    };
    html! {
        <>
            { button_of(class.clone(), face, copy) }
            if is_copied == Some(false) {
                <label class="text-box to-copy">
                    { span(tr("Copying is blocked here, so copy this yourself")) }
                    <textarea ref={node} readonly=true rows="2" translate="no" value={text.clone()} />
                </label>
            }
            if is_copied.is_some() {
                { children.clone() }
            }
        </>
    }
}
