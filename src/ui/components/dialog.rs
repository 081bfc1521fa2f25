use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{
    icons::{CLOSE, icon_button},
    text::{text, use_language},
};
use crate::i18n::tr;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    pub title: &'static str,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered. The browser traps and restores the focus.
#[component]
pub fn Modal(Props { class, title, on_close, children }: &Props) -> Html {
    use_language();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        _ = dialog.as_ref().map(HtmlDialogElement::show_modal);
        move || _ = dialog.map(|dialog| dialog.close())
    });
    html! {
        <dialog ref={node} class={class.clone()} aria-label={*title} onclose={on_close.reform(|_| ())}>
            <div class="dialog-head">
                { text("h2", "", title) }
                { icon_button("tool", CLOSE, tr("Close"), on_close.reform(|_| ())) }
            </div>
            { children.clone() }
        </dialog>
    }
}
