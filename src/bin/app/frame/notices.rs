use hunch::{
    language::tr,
    shell::model::{Model, Msg},
};
use yew::prelude::*;

use crate::{
    browser::page,
    components::{
        controls::button,
        icons::{CLOSE, icon_button},
        text::{element, text},
    },
    sender::Sender,
};

/// Storage troubles and the offer of a new build. None of them blocks play.
pub fn notices(model: &Model, send: &Sender) -> Html {
    let troubles = model.notices.iter().map(|trouble| text("p", "", &trouble.to_string()));
    let update = model
        .update_ready
        .then(|| text("p", "", tr("A new version of Hunch is ready. Your games are kept.")));
    html! {
        if model.update_ready || !model.notices.is_empty() {
            <aside class="notices" aria-label={tr("Notices")}>
                { element("div", "", troubles.chain(update).collect()) }
                if model.update_ready {
                    { button("", tr("Update"), Callback::from(|_| page::accept_update())) }
                }
                { icon_button("tool", CLOSE, tr("Dismiss"), send.on_click(Msg::Dismiss)) }
            </aside>
        }
    }
}
