//! The open dialog, and the question that comes before anything is discarded.

use hunch::{activities::Setup, app::Model};

use super::share::Share;
use crate::ui::{components::dialog::Modal, pages, prelude::*};

pub fn title(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::Help => tr("How to play"),
        Dialog::Options => tr("Options"),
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
        Dialog::Share => html! {
            <Share link={model.share_link.clone()?} seeds={features.seeds} error={model.note()} dispatch={dispatch.clone()} />
        },
        _ => pages::dialog_body(dialog, model, dispatch)?,
    };
    let (title, class) = (title(dialog), classes!((dialog == Dialog::Share).then_some("wide")));
    Some(
        html! { <Modal key={title} {class} {title} on_close={dispatch.on(|()| Msg::CloseDialog)}>{ body }</Modal> },
    )
}

/// A child who cannot read presses the bright button, so that one keeps everything.
pub fn confirmation(msg: &Msg, dispatch: &Dispatch) -> Html {
    let (title, warning, yes) = match msg {
        Msg::Erase => (
            tr("Erase everything?"),
            tr("Your games, names, options and statistics will be gone for good."),
            tr("Erase"),
        ),
        Msg::Import(_) => (
            tr("Import this save?"),
            tr("It will replace the games, names, options and statistics here."),
            tr("Import"),
        ),
        // Removing a player is the only change of settings that asks first.
        Msg::Configure(_) => (
            tr("Remove this player?"),
            tr("Their level and progress will be gone for good."),
            tr("Remove"),
        ),
        Msg::Restart(Setup::Lotto(_)) => {
            (tr("Start again?"), tr("The totals will go back to nothing."), tr("Start again"))
        }
        _ => (
            tr("Leave this game?"),
            tr("The game in progress will be discarded."),
            tr("Discard it"),
        ),
    };
    html! {
        <Modal {title} on_close={dispatch.on(|()| Msg::Cancel)}>
            <div class="stack">
                { text("p", "", warning) }
                <div class="buttons">
                    { button("primary", tr("Cancel"), dispatch.on_click(Msg::Cancel)) }
                    { button("", yes, dispatch.on_click(msg.clone())) }
                </div>
            </div>
        </Modal>
    }
}
