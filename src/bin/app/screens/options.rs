//! The Options dialog: a few presets, the names, and the details behind "Custom".

use hunch::{save::Settings, table::Setup, typed::BadValue};
use yew::prelude::*;

use super::{asterisks, game::summary, guess};
use crate::{
    browser::form::Form,
    components::{
        controls::{button, details, sends, submit},
        text::{note, text},
    },
    model::{Model, Msg},
};

/// A game's part of the dialog.
pub struct Options {
    pub presets: Vec<(&'static str, Setup)>,
    pub settings_fields: Html,
    pub read_settings: fn(&Form, Settings) -> Result<Settings, BadValue>,
    pub rules_fields: Html,
    pub read_rules: fn(&Form) -> Result<Setup, BadValue>,
}

pub fn options(current: Setup, model: &Model, send: &Callback<Msg>) -> Html {
    let settings = &model.save.settings;
    let start_again = |label| button("", label, sends(send, Msg::Restart(current).asking()));
    let options = match current {
        Setup::Asterisks { rules, .. } => asterisks::options(&rules, settings),
        Setup::Guess { rules, .. } => guess::options(&rules, settings),
        Setup::Lotto => {
            let fixed = text(
                "p",
                "",
                "The lotto’s rules are fixed. In the lab you can change the price of a ticket.",
            );
            return html! { <div class="stack">{ fixed }{ start_again("Reset the totals") }</div> };
        }
    };

    // A preset keeps the names that were typed, just as "Save" does.
    let apply = {
        let (settings, send) = (settings.clone(), send.clone());
        Callback::from(move |(form, preset): (Form, Option<Setup>)| {
            let rules = preset.map_or_else(|| (options.read_rules)(&form), Ok);
            match rules
                .and_then(|rules| Ok((rules, (options.read_settings)(&form, settings.clone())?)))
            {
                Ok((rules, settings)) => {
                    send.emit(Msg::Configure(settings));
                    send.emit(if rules == current {
                        Msg::Close
                    } else {
                        Msg::Restart(rules).asking()
                    });
                }
                Err(cause) => send.emit(Msg::Refuse(cause.to_string())),
            }
        })
    };
    let preset = |&(name, rules): &(&str, Setup)| {
        let onclick = apply.reform(move |click: MouseEvent| (Form::of(&click), Some(rules)));
        html! {
            <button type="button" aria-current={(rules == current).then_some("true")} {onclick}>
                { text("b", "", name) }
                { text("small", "", &summary(rules)) }
            </button>
        }
    };

    html! {
        <form class="stack" onsubmit={apply.reform(|event: SubmitEvent| (Form::submitted(&event), None))}>
            <div class="presets" role="group" aria-label="Presets">{ for options.presets.iter().map(preset) }</div>
            { options.settings_fields }
            { details("Custom", options.rules_fields) }
            { note(&model.note) }
            <div class="buttons">{ start_again("New game") }{ submit("primary", "Save") }</div>
        </form>
    }
}
