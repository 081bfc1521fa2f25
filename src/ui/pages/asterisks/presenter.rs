//! Running Asterisks for a room: each step on one key, and no guesses typed.

use hunch::{
    games::asterisks::{
        Action, Stage,
        activity::{Asterisks, Board, Move},
    },
    i18n::{tr, tr_in},
    shell::model::Msg,
};
use yew::prelude::*;

use super::reveal::answer;
use crate::ui::{
    components::presenter::{Control, TalkMessage, hold, regroup, regroupings},
    sender::Sender,
};

const TALKER: TalkMessage = |action| Msg::play::<Asterisks>(Move::Talk(action));

pub fn panel(Board { view, picture, talk, .. }: &Board, send: &Sender) -> Html {
    let (waiting, thinking) = (view.stage == Stage::Waiting, view.stage == Stage::Thinking);
    let step = |label, keys, action, is_possible: bool, is_usual| Control {
        label,
        keys,
        msg: is_possible.then(|| Msg::play::<Asterisks>(action)),
        is_usual,
        ..Control::default()
    };
    let flashing = [
        step(tr_in("button", "Flash"), "F", Action::Show, waiting, true),
        step(tr("Show again"), "A", Action::Show, thinking, false),
        hold(talk, waiting || thinking, TALKER),
    ];
    let always = [
        regroup(talk, picture.is_some(), TALKER),
        step(tr("Reveal"), "R", Action::Reveal, waiting || thinking, thinking),
        step(tr("Next round"), "N", Action::Next, true, !waiting && !thinking),
    ];
    let controls = flashing.into_iter().filter(|_| view.rules.flash().is_some()).chain(always);
    html! {
        <div class="result">
            if let Stage::Revealed { count, .. } = view.stage {
                { answer(view, count) }
            }
            <div class="presenter">{ for controls.map(|control| control.html(send)) }</div>
            { regroupings(talk, TALKER, send) }
        </div>
    }
}
