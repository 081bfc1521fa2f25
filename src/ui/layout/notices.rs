use crate::{
    app::{Model, Route},
    storage::StorageError,
};

use crate::ui::{browser::page, prelude::*};

/// Storage errors, and the offer of a new build. None of them blocks play.
pub fn notices(model: &Model, dispatch: &Dispatch) -> Html {
    let errors = model.notices.iter().map(ToString::to_string);
    let errors = errors.chain(model.translation_notice()).chain(model.link_notice());
    let update = model
        .is_update_ready
        .then(|| tr("A new version of Hunch is ready. Your games are kept.").into());
    let offline = model
        .has_offline_failed
        .then(|| tr("Hunch could not be kept on this device, so it will need a network.").into());
    let notices: Vec<_> = errors.chain(update).chain(offline).collect();
    // A quiz, or a link that hides the other games, leads nowhere else.
    let offers_removal = model.notices.iter().any(StorageError::needs_room)
        && !model.hides_other_games()
        && model.route() != Some(&Route::Saved);
    html! {
        if !notices.is_empty() {
            <aside class="notices" aria-label={tr("Notices")}>
                { element("div", "", notices.iter().map(|notice| text("p", "", notice)).collect()) }
                if offers_removal {
                    { link("button", tr("Choose what to remove"), Route::Saved) }
                }
                if model.is_update_ready {
                    // Translators: a verb: load the new version.
                    { button("", tr("Update"), Callback::from(|_| page::accept_update())) }
                }
                { icon_button("tool", icons::CLOSE, tr("Dismiss"), dispatch.on_click(Msg::DismissNotices)) }
            </aside>
        }
    }
}
