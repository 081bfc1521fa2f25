//! The open dialog.

use crate::app::Model;

use super::share::Share;
use crate::ui::{components::dialog::Modal, pages, prelude::*};

pub fn title(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Help => tr("How to play"),
        Dialog::Options => tr("Options"),
        // Translators: a verb: give someone the link.
        Dialog::Share => tr("Share"),
        Dialog::AddPlayer => tr("Add a player"),
        Dialog::EditPlayer(_) => tr("Change a player"),
        Dialog::EditCard(_) => tr("Change a card"),
        Dialog::FillCards => tr("Fill at random"),
        Dialog::QuizOptions => tr("Quiz"),
    }
}

pub fn dialog(model: &Model, dispatch: &Dispatch) -> Option<Html> {
    let (dialog, features) = (model.dialog?, pages::features(model.game.as_ref()?.kind()));
    let body = match dialog {
        Dialog::Share => {
            let link = model.share_link.clone()?;
            let is_open_game = model.game.as_ref()?.game_link() == Some(link.own_link());
            html! { <Share {link} {is_open_game} seeds={features.seeds} error={model.note()} dispatch={dispatch.clone()} /> }
        }
        _ => pages::dialog_body(dialog, model, dispatch)?,
    };
    let (title, class) = (title(dialog), classes!((dialog == Dialog::Share).then_some("wide")));
    Some(
        html! { <Modal key={title} {class} {title} on_close={dispatch.on(|()| Msg::CloseDialog)}>{ body }</Modal> },
    )
}
