use hunch::app::Model;

use crate::ui::{browser::page, prelude::*};

/// Storage errors, and the offer of a new build. None of them blocks play.
pub fn notices(model: &Model, dispatch: &Dispatch) -> Html {
    let errors = model.notices.iter().map(ToString::to_string).chain(model.translation_notice());
    let update = model
        .is_update_ready
        .then(|| tr("A new version of Hunch is ready. Your games are kept.").into());
    let notices: Vec<_> = errors.chain(update).collect();
    html! {
        if !notices.is_empty() {
            <aside class="notices" aria-label={tr("Notices")}>
                { element("div", "", notices.iter().map(|notice| text("p", "", notice)).collect()) }
                if model.is_update_ready {
                    { button("", tr("Update"), Callback::from(|_| page::accept_update())) }
                }
                { icon_button("tool", icons::CLOSE, tr("Dismiss"), dispatch.on_click(Msg::DismissNotices)) }
            </aside>
        }
    }
}
