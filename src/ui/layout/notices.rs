use crate::{
    frame::{Frame, Notice},
    link::Location,
    site::Route,
    ui::{browser::page, prelude::*},
};

pub fn notices(frame: &Frame, dispatch: &FrameDispatch) -> Html {
    let (notices, saved) = (&frame.notices, Route::Saved.address());
    let offers_removal = notices.need_room()
        && !frame.stands_alone
        && Location::parse(&frame.address_bar.hash).path() != saved.path;
    html! {
        if !notices.is_empty() {
            <aside class="notices" aria-label={tr("Notices")}>
                { element("div", "", notices.iter().map(|notice| text("p", "", &notice.to_string())).collect()) }
                if offers_removal {
                    { link("button", tr("Choose what to remove"), saved) }
                }
                if notices.contains(&Notice::UpdateReady) {
                    // Translators: a verb: load the new version.
                    { button("", tr("Update"), Callback::from(|_| page::accept_update())) }
                }
                { icon_button("tool", icons::CLOSE, tr("Dismiss"), dispatch.on_click(FrameMsg::DismissNotices)) }
            </aside>
        }
    }
}
