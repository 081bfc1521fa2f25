//! The pages that show what is stored.

mod saved;
mod settings;
mod statistics;

mod prelude {
    pub use crate::{save::Msg, ui::prelude::*};

    pub type Dispatch<Action = Msg> = crate::ui::dispatch::Dispatch<Msg, Action>;
}

use self::{prelude::*, settings::SettingsPage};
use crate::{frame::Frame, save, ui::layout::Screen};

pub fn screen(page: &save::Screen, frame: &Frame, dispatch: &Dispatch) -> Screen {
    let screen = |heading: &'static str, accent, body| Screen {
        heading: heading.into(),
        accent,
        body,
        restores_scroll: true,
        ..Screen::default()
    };
    match page {
        save::Screen::Statistics(all, settings) => {
            screen(tr("Statistics"), "stats", statistics::page(all, settings))
        }
        save::Screen::Settings { unreadable, alternative } => {
            let (languages, unreadable) = (frame.requested_languages(), unreadable.clone());
            let body = html! { <SettingsPage {languages} {unreadable} note={frame.note()} dispatch={dispatch.clone()} /> };
            let class = |msg: &Msg| if matches!(msg, Msg::Export) { "" } else { "plain" };
            let other = |(label, msg)| button(class(&msg), tr(label), dispatch.on_click(msg));
            Screen {
                alternative: alternative.clone().map(other).unwrap_or_default(),
                ..screen(tr("Settings"), "settings", body)
            }
        }
        save::Screen::Saved(lists) => screen(
            tr("Saved here"),
            "saved",
            html! { <saved::SavedPage lists={lists.clone()} dispatch={dispatch.clone()} /> },
        ),
    }
}
