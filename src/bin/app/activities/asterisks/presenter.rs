//! Running Asterisks for a room: each step on one key, and no guesses typed.

use hunch::{
    games::asterisks::{Action, Stage, View, activity::Asterisks},
    language::{tr, tr_in},
    shell::model::Msg,
};
use yew::prelude::*;

use super::reveal::answer;
use crate::{components::text::span, sender::Sender};

/// The keys of a slide clicker, which take the usual next step.
const FORWARD: &str = "PageDown ArrowRight";

struct Control {
    label: &'static str,
    key: &'static str,
    action: Action,
    enabled: bool,
}

fn controls(view: &View) -> impl Iterator<Item = Control> {
    let (waiting, thinking) = (view.stage == Stage::Waiting, view.stage == Stage::Thinking);
    let flashes = view.rules.flash().is_some();
    let all = [
        Control {
            label: tr_in("button", "Flash"),
            key: "F",
            action: Action::Show,
            enabled: waiting,
        },
        Control { label: tr("Show again"), key: "A", action: Action::Show, enabled: thinking },
        Control {
            label: tr("Reveal"),
            key: "R",
            action: Action::Reveal,
            enabled: waiting || thinking,
        },
        Control { label: tr("Next round"), key: "N", action: Action::Next, enabled: true },
    ];
    all.into_iter().filter(move |control| flashes || control.action != Action::Show)
}

fn usual_step(view: &View) -> Action {
    match view.stage {
        Stage::Waiting => Action::Show,
        Stage::Revealed { .. } => Action::Next,
        _ => Action::Reveal,
    }
}

pub fn panel(view: &View, send: &Sender) -> Html {
    let control = |Control { label, key, action, enabled }| {
        let is_usual = enabled && action == usual_step(view);
        let keys = if is_usual { format!("{key} {FORWARD}") } else { key.into() };
        let onclick = send.on_click(Msg::play::<Asterisks>(action));
        html! {
            <button type="button" class={is_usual.then_some("primary next")} disabled={!enabled} aria-keyshortcuts={keys} {onclick}>
                { span(label) }
                <kbd aria-hidden="true" translate="no">{ span(key) }</kbd>
            </button>
        }
    };
    html! {
        <div class="result">
            if let Stage::Revealed { count, .. } = view.stage {
                { answer(view, count) }
            }
            <div class="presenter">{ for controls(view).map(control) }</div>
        </div>
    }
}
