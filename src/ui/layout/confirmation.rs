//! The question that comes before anything is discarded or imported.

use crate::{
    frame::Confirmation,
    ui::{components::dialog::Modal, prelude::*},
};

/// A child who cannot read presses the bright button, so that one never removes anything.
pub fn dialog(asked: &Confirmation, alternative: Html, dispatch: &FrameDispatch) -> Html {
    let cancel = |class| button(class, tr("Cancel"), dispatch.on_click(FrameMsg::Cancel));
    let confirm = |class| button(class, tr(asked.yes), dispatch.on_click(FrameMsg::Confirm));
    html! {
        <Modal key={asked.question} title={tr(asked.question)} on_close={dispatch.on(|()| FrameMsg::Cancel)}>
            <div class="stack">
                if let Some(subject) = &asked.subject {
                    <p class="lead">{ text("bdi", "", &subject.to_string()) }</p>
                }
                { text("p", "", tr(asked.warning)) }
                if let Some(details) = &asked.details {
                    { text("p", "lead", &details.to_string()) }
                }
                if asked.is_harmless {
                    <div class="buttons">{ confirm("primary") }{ cancel("") }</div>
                    { alternative }
                } else {
                    <div class="buttons">{ cancel("primary") }{ alternative }{ confirm("") }</div>
                }
            </div>
        </Modal>
    }
}
