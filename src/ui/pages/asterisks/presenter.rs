//! Running Asterisks for a room: each step on one key, and no guesses typed.

use hunch::games::asterisks::{Action, Stage, View};

use super::reveal::answer;
use crate::ui::{
    components::presenter::{Control, hold, regroup, regroupings},
    prelude::*,
};

pub fn panel(view: &View, dispatch: &Dispatch<Action>) -> Html {
    let (talk, on_talk) = (&view.talk, &dispatch.on(Action::Talk));
    let (waiting, thinking) = (view.stage == Stage::Waiting, view.stage == Stage::Thinking);
    let step = |label, keys, action, is_possible: bool, is_usual| Control {
        label,
        keys,
        onclick: is_possible.then(|| dispatch.on_click(action)),
        is_usual,
        ..Control::default()
    };
    let flashing = [
        step(tr_in("button", "Flash"), "F", Action::Show, waiting, true),
        step(tr("Show again"), "A", Action::Show, thinking, false),
        hold(talk, waiting || thinking, on_talk),
    ];
    let always = [
        regroup(talk, view.picture.is_some(), on_talk),
        step(tr("Reveal"), "R", Action::Reveal, waiting || thinking, thinking),
        step(tr("Next round"), "N", Action::Next, true, !waiting && !thinking),
    ];
    let controls = flashing.into_iter().filter(|_| view.rules.flash().is_some()).chain(always);
    html! {
        <div class="result">
            if let Stage::Revealed { count, .. } = view.stage {
                { answer(view, count) }
            }
            <div class="presenter">{ for controls.map(Control::html) }</div>
            { regroupings(talk, on_talk) }
        </div>
    }
}
