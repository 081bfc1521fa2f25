//! "How the cards look": the editor's form for all the cards at once.

use web_sys::HtmlInputElement;

use super::{
    cards::{layout_fields, read_layout},
    prelude::*,
};
use crate::{
    lesson::{Edit, EditorBox, EditorView, Layout},
    ui::components::flash::chosen_flash,
};

const FORM: &str = "look";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: EditorView,
    pub dispatch: Dispatch<Edit>,
}

#[component]
pub fn LookForm(Props { view, dispatch }: &Props) -> Html {
    use_language();
    let (arrangement, flash) =
        (view.shared(|layout| layout.arrangement), view.shared(Layout::flash_ms));
    let size = view.shared(Layout::size).flatten().or(view.layout.size());
    let refusal = view.refused_in(EditorBox::Size).map(|refused| refused.cause.to_string());
    // Undo and a change to one card also change the look, and the fields must then follow.
    use_effect_with((arrangement, size, flash, refusal.is_some()), |&(.., is_refused)| {
        if !is_refused {
            Form::with_id(FORM).reset();
        }
    });
    let error = FormError { text: refusal.unwrap_or_default(), field: Some("size") };
    html! {
        <form id={FORM} onchange={dispatch.on(edit)} onsubmit={|event: SubmitEvent| event.prevent_default()}>
            { details(tr("How the cards look"), false, element("div", "stack", layout_fields(arrangement, size, flash, &error))) }
        </form>
    }
}

/// The edit for the one field that has changed.
fn edit(event: Event) -> Edit {
    let form = Form::of(&event);
    let layout = || {
        form.clear_invalid();
        read_layout(&form).map_err(|FieldError(name, cause)| {
            form.mark_invalid(name);
            cause
        })
    };
    match event.target_unchecked_into::<HtmlInputElement>().name().as_str() {
        "flash" => Edit::Flash(chosen_flash(&form)),
        "size" => Edit::Size(layout()),
        _ => Edit::Arrangement(layout()),
    }
}
