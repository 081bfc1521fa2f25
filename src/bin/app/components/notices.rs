use yew::prelude::*;

use super::{
    controls::{button, sends},
    icons::{CLOSE, icon_button},
    text::{element, text},
};
use crate::{
    browser::page,
    model::{Model, Msg},
};

/// Storage troubles and the offer of a new build. None of them blocks play.
pub fn notices(model: &Model, send: &Callback<Msg>) -> Html {
    let troubles = model.notices.iter().map(|trouble| text("p", "", &trouble.to_string()));
    let update = model
        .update_ready
        .then(|| text("p", "", "A new version of Hunch is ready. Your games are kept."));
    html! {
        if model.update_ready || !model.notices.is_empty() {
            <aside class="notices" aria-label="Notices">
                { element("div", "", troubles.chain(update).collect()) }
                if model.update_ready {
                    { button("", "Update", Callback::from(|_| page::accept_update())) }
                }
                { icon_button("tool", CLOSE, "Dismiss", sends(send, Msg::Dismiss)) }
            </aside>
        }
    }
}
