//! Running Asterisks for a room: each step on one key, and no guesses typed.

use hunch::games::asterisks::{Action, Stage, View};
use yew::prelude::*;

use super::answer;
use crate::{
    components::{controls::sends, text::span},
    model::Msg,
};

/// The keys of a slide clicker, which take the usual next step.
const FORWARD: [&str; 2] = ["PageDown", "ArrowRight"];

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
        Control { label: "Flash", key: "F", action: Action::Show, enabled: waiting },
        Control { label: "Show again", key: "A", action: Action::Show, enabled: thinking },
        Control { label: "Reveal", key: "R", action: Action::Reveal, enabled: waiting || thinking },
        Control { label: "Next round", key: "N", action: Action::Next, enabled: true },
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

/// The keys work only while the focus is in the game, as WCAG asks of one-key shortcuts.
pub fn keys(view: &View, send: &Callback<Msg>) -> Callback<KeyboardEvent> {
    let (view, send) = (view.clone(), send.clone());
    Callback::from(move |event: KeyboardEvent| {
        if event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let key = event.key();
        let named = controls(&view)
            .find(|control| control.enabled && control.key.eq_ignore_ascii_case(&key));
        let forward = FORWARD.contains(&key.as_str()).then(|| usual_step(&view));
        if let Some(action) = named.map(|control| control.action).or(forward) {
            event.prevent_default();
            send.emit(action.into());
        }
    })
}

pub fn panel(view: &View, send: &Callback<Msg>) -> Html {
    let control = |Control { label, key, action, enabled }| {
        let class = (enabled && action == usual_step(view)).then_some("primary next");
        html! {
            <button type="button" {class} disabled={!enabled} aria-keyshortcuts={key} onclick={sends(send, action.into())}>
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
