//! The Options dialog: a few presets, the names, and the details behind "Custom".

use hunch::{save::Settings, table::Setup, typed::BadValue};
use yew::prelude::*;

use super::{asterisks, guess};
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

#[derive(Clone, Copy)]
enum Wish {
    Save,
    NewGame,
    Preset(Setup),
}

pub fn options(current: Setup, model: &Model, send: &Callback<Msg>) -> Html {
    let settings = &model.save.settings;
    let options = match current {
        Setup::Asterisks { rules, .. } => asterisks::options(&rules, settings),
        Setup::Guess { rules, .. } => guess::options(&rules, settings),
        Setup::Lotto => {
            let fixed = text(
                "p",
                "",
                "The lotto’s rules are fixed. In the lab you can change the price of a ticket.",
            );
            let reset = button("", "Reset the totals", sends(send, Msg::Restart(current).asking()));
            return html! { <div class="stack">{ fixed }{ reset }</div> };
        }
    };

    // Every way out keeps what was typed.
    let apply = {
        let (settings, send) = (settings.clone(), send.clone());
        Callback::from(move |(form, wish): (Form, Wish)| {
            let rules = match wish {
                Wish::Preset(rules) => Ok(rules),
                Wish::Save | Wish::NewGame => (options.read_rules)(&form),
            };
            match rules
                .and_then(|rules| Ok((rules, (options.read_settings)(&form, settings.clone())?)))
            {
                Ok((rules, settings)) => {
                    let restarts = rules != current || matches!(wish, Wish::NewGame);
                    send.emit(Msg::Configure(settings));
                    send.emit(if restarts { Msg::Restart(rules).asking() } else { Msg::Close });
                }
                Err(cause) => send.emit(Msg::Refuse(cause.to_string())),
            }
        })
    };
    let clicked = |wish| apply.reform(move |click: MouseEvent| (Form::of(&click), wish));
    let preset = |&(name, rules): &(&str, Setup)| {
        let onclick = clicked(Wish::Preset(rules));
        html! {
            <button type="button" aria-current={(rules == current).then_some("true")} {onclick}>
                { text("b", "", name) }
                { text("small", "", &rules.to_string()) }
            </button>
        }
    };

    html! {
        <form class="stack" onsubmit={apply.reform(|event: SubmitEvent| (Form::submitted(&event), Wish::Save))}>
            <div class="presets" role="group" aria-label="Presets">{ for options.presets.iter().map(preset) }</div>
            { options.settings_fields }
            { details("Custom", false, options.rules_fields) }
            { note(&model.note) }
            <div class="buttons">{ button("", "New game", clicked(Wish::NewGame)) }{ submit("primary", "Save") }</div>
        </form>
    }
}
