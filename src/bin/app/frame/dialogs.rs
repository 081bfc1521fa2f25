//! The dialogs over a screen, and the question that comes before anything is discarded.

use hunch::{
    language::{msgid, tr},
    shell::model::{Dialog, Model, Msg},
};
use yew::prelude::*;

use super::share::Share;
use crate::{
    activities::AnyScreens,
    components::{controls::button, dialog::Modal, icons, text::text},
    scene::{Question, Scene},
    sender::Sender,
};

const BEFORE_ERASE: Question = Question {
    title: msgid!("Erase everything?"),
    warning: msgid!("Your games, names, options and statistics will be gone for good."),
    yes: msgid!("Erase"),
};
const BEFORE_IMPORT: Question = Question {
    title: msgid!("Import this save?"),
    warning: msgid!("It will replace the games, names, options and statistics here."),
    yes: msgid!("Import"),
};

/// A dialog's icon and name.
pub fn face(dialog: Dialog) -> (&'static str, &'static str) {
    match dialog {
        Dialog::Help => (icons::HELP, tr("How to play")),
        Dialog::Options => (icons::OPTIONS, tr("Options")),
        Dialog::Share => (icons::SHARE, tr("Share")),
    }
}

pub fn dialog(dialog: Dialog, screens: &AnyScreens, model: &Model, send: &Sender) -> Html {
    let body = model.game().and_then(|game| match dialog {
        Dialog::Help => (screens.help)(&game.setup()),
        Dialog::Options => (screens.options)(&game.setup().bare(), &Scene::new(model, true, send)),
        Dialog::Share => Some(html! {
            <Share
                offer={model.offer.clone()?}
                can_join={screens.tools.contains(&Dialog::Share)}
                refusal={model.note()}
                send={send.clone()}
            />
        }),
    });
    html! {
        <Modal class={classes!((dialog == Dialog::Share).then_some("wide"))} title={face(dialog).1} on_close={send.on(|()| Msg::Close)}>
            { body }
        </Modal>
    }
}

pub fn confirmation(msg: &Msg, screens: Option<&AnyScreens>, send: &Sender) -> Html {
    let Question { title, warning, yes } = match (msg, screens) {
        (Msg::Erase, _) => BEFORE_ERASE,
        (Msg::Import(_), _) => BEFORE_IMPORT,
        (Msg::Restart(_), Some(screens)) => screens.before_restart,
        _ => Question::DISCARD,
    };
    html! {
        <Modal title={tr(title)} on_close={send.on(|()| Msg::Cancel)}>
            <div class="stack">
                { text("p", "", tr(warning)) }
                <div class="buttons">
                    { button("", tr("Cancel"), send.on_click(Msg::Cancel)) }
                    { button("primary", tr(yes), send.on_click(msg.clone())) }
                </div>
            </div>
        </Modal>
    }
}
