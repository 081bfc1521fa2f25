use hunch::{
    i18n::tr,
    shell::model::{Model, Msg},
};
use yew::prelude::*;

use crate::ui::{
    browser::page,
    components::{
        controls::button,
        icons::{CLOSE, icon_button},
        text::{element, text},
    },
    sender::Sender,
};

/// Troubles, and the offer of a new build. None of them blocks play.
pub fn notices(model: &Model, send: &Sender) -> Html {
    let troubles = model.notices.iter().map(ToString::to_string).chain(model.translation_notice());
    let update = model
        .update_ready
        .then(|| tr("A new version of Hunch is ready. Your games are kept.").into());
    let notices: Vec<_> = troubles.chain(update).collect();
    html! {
        if !notices.is_empty() {
            <aside class="notices" aria-label={tr("Notices")}>
                { element("div", "", notices.iter().map(|notice| text("p", "", notice)).collect()) }
                if model.update_ready {
                    { button("", tr("Update"), Callback::from(|_| page::accept_update())) }
                }
                { icon_button("tool", CLOSE, tr("Dismiss"), send.on_click(Msg::Dismiss)) }
            </aside>
        }
    }
}
