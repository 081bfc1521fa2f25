//! A game's Options: a few presets, the names, and the details behind "Custom".

use std::rc::Rc;

use hunch::{
    language::tr,
    shell::{erased::AnySetup, model::Msg, setting::Change},
    typed::BadValue,
};
use yew::prelude::*;

use super::{
    controls::{button, details, submit},
    text::{note, text},
};
use crate::{browser::form::Form, scene::Scene, sender::Sender};

pub type Read<T> = Rc<dyn Fn(&Form) -> Result<T, BadValue>>;

/// A game's part of the dialog.
pub struct Options {
    pub current: AnySetup,
    pub presets: Vec<(&'static str, AnySetup)>,
    pub settings_fields: Html,
    pub read_settings: Read<Vec<Change>>,
    pub rules_fields: Html,
    pub read_rules: fn(&Form) -> Result<AnySetup, BadValue>,
}

#[derive(Clone)]
enum Wish {
    Save,
    NewGame,
    Preset(AnySetup),
}

impl Options {
    pub fn html(self, scene: &Scene) -> Html {
        let apply = self.applier(scene.send.clone());
        let clicked =
            |wish: Wish| apply.reform(move |click: MouseEvent| (Form::of(&click), wish.clone()));
        let preset = |(name, rules): &(&str, AnySetup)| {
            let onclick = clicked(Wish::Preset(rules.clone()));
            html! {
                <button type="button" aria-current={(*rules == self.current).then_some("true")} {onclick}>
                    { text("b", "", name) }
                    { text("small", "", &rules.description()) }
                </button>
            }
        };
        html! {
            <form class="stack" onsubmit={apply.reform(|event: SubmitEvent| (Form::submitted(&event), Wish::Save))}>
                <div class="presets" role="group" aria-label={tr("Presets")}>{ for self.presets.iter().map(preset) }</div>
                { self.settings_fields }
                { details(tr("Custom"), false, self.rules_fields) }
                { note(&scene.refusal) }
                <div class="buttons">
                    { button("", tr("New game"), clicked(Wish::NewGame)) }
                    { submit("primary", tr("Save")) }
                </div>
            </form>
        }
    }

    /// Every way out keeps what was typed.
    fn applier(&self, send: Sender) -> Callback<(Form, Wish)> {
        let (current, read_settings) = (self.current.clone(), self.read_settings.clone());
        let read_rules = self.read_rules;
        Callback::from(move |(form, wish): (Form, Wish)| {
            let rules = match &wish {
                Wish::Preset(rules) => Ok(rules.clone()),
                Wish::Save | Wish::NewGame => read_rules(&form),
            };
            match rules.and_then(|rules| Ok((rules, read_settings(&form)?))) {
                Ok((rules, changes)) => {
                    let restarts = rules != current || matches!(wish, Wish::NewGame);
                    send.emit(Msg::Configure(changes));
                    send.emit(if restarts { Msg::Restart(rules).asking() } else { Msg::Close });
                }
                Err(cause) => send.emit(Msg::refuse(cause)),
            }
        })
    }
}

/// The rules in force, with the classic game one tap away.
pub fn rules_line(rules: &AnySetup, send: &Sender) -> Html {
    let classic = (rules.activity().classic)();
    html! {
        <>
            { text("p", "rules", &rules.description()) }
            if *rules != classic {
                { button("plain", tr("Back to classic"), send.on_click(Msg::Restart(classic).asking())) }
            }
        </>
    }
}
