//! The dialogs over a screen, and the question that comes before anything is discarded.

use hunch::{
    i18n::{msgid, tr},
    shell::model::{Dialog, Model, Msg},
};
use yew::prelude::*;

use super::share::Share;
use crate::ui::{
    components::{controls::button, dialog::Modal, icons, text::text},
    pages::AnyScreens,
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

/// The icon and name of a dialog that the bar can offer.
pub fn face(dialog: Dialog) -> Option<(&'static str, &'static str)> {
    match dialog {
        Dialog::Help => Some((icons::HELP, tr("How to play"))),
        Dialog::Options => Some((icons::OPTIONS, tr("Options"))),
        Dialog::Share => Some((icons::SHARE, tr("Share"))),
        Dialog::Own(_) => None,
    }
}

pub fn dialog(dialog: Dialog, screens: &AnyScreens, model: &Model, send: &Sender) -> Option<Html> {
    let (setup, scene) = (model.game()?.setup(), &Scene::new(model, true, send));
    let titled = |body| Some((face(dialog)?.1, body));
    let (title, body) = match dialog {
        Dialog::Help => titled((screens.help)(&setup)?),
        Dialog::Options => titled((screens.options)(&setup.bare(), scene)?),
        Dialog::Share => titled(html! {
            <Share
                offer={model.offer.clone()?}
                can_join={screens.can_join}
                unseeded={screens.unseeded}
                refusal={model.note()}
                send={send.clone()}
            />
        }),
        Dialog::Own(number) => (screens.dialog)(number, model, scene),
    }?;
    let class = classes!((dialog == Dialog::Share).then_some("wide"));
    Some(
        html! { <Modal key={title} {class} {title} on_close={send.on(|()| Msg::Close)}>{ body }</Modal> },
    )
}

/// A child who cannot read presses the bright button, so that one keeps everything.
pub fn confirmation(msg: &Msg, screens: Option<&AnyScreens>, send: &Sender) -> Html {
    let Question { title, warning, yes } = match (msg, screens) {
        (Msg::Erase, _) => BEFORE_ERASE,
        (Msg::Import(_), _) => BEFORE_IMPORT,
        (Msg::Restart(_), Some(screens)) => screens.before_restart,
        (Msg::Configure(_), Some(screens)) => screens.before_change,
        _ => Question::DISCARD,
    };
    html! {
        <Modal title={tr(title)} on_close={send.on(|()| Msg::Cancel)}>
            <div class="stack">
                { text("p", "", tr(warning)) }
                <div class="buttons">
                    { button("primary", tr("Cancel"), send.on_click(Msg::Cancel)) }
                    { button("", tr(yes), send.on_click(msg.clone())) }
                </div>
            </div>
        </Modal>
    }
}
