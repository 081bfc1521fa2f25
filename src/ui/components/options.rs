//! A game's Options: a few presets, the names, and the details behind "Custom".

use std::rc::Rc;

use hunch::{
    i18n::tr,
    shell::{erased::AnySetup, model::Msg, setting::Change},
};
use yew::prelude::*;

use super::{
    controls::{button, details, submit},
    text::text,
};
use crate::ui::{
    browser::form::{FieldError, Form},
    scene::Scene,
    sender::Sender,
};

pub type ReadRules = fn(&Form) -> Result<AnySetup, FieldError>;
pub type ReadSettings = Rc<dyn Fn(&Form) -> Result<Vec<Change>, FieldError>>;

/// A game's part of the dialog.
pub struct Options {
    pub current: AnySetup,
    pub presets: Vec<Preset>,
    pub settings_fields: Html,
    pub read_settings: ReadSettings,
    pub rules_fields: Html,
    pub read_rules: ReadRules,
}

pub struct Preset {
    pub name: &'static str,
    pub rules: AnySetup,
    /// For one that builds on whatever is typed under "Custom".
    pub read: Option<ReadRules>,
}

#[derive(Clone)]
enum Wish {
    Save(ReadRules),
    NewGame(ReadRules),
    Rules(AnySetup),
}

impl Options {
    pub fn html(self, scene: &Scene) -> Html {
        let apply = self.applier(scene.send.clone());
        let clicked =
            |wish: Wish| apply.reform(move |click: MouseEvent| (Form::of(&click), wish.clone()));
        let preset = |Preset { name, rules, read }: &Preset| {
            let onclick = clicked(read.map_or_else(|| Wish::Rules(rules.clone()), Wish::Save));
            html! {
                <button type="button" aria-current={(*rules == self.current).then_some("true")} {onclick}>
                    { text("b", "", name) }
                    { text("small", "", &rules.description()) }
                </button>
            }
        };
        let custom = scene.custom_rules.clone().map(|rules| Preset {
            name: tr("Your own rules"),
            rules,
            read: None,
        });
        let read_rules = self.read_rules;
        html! {
            <form class="stack" onsubmit={apply.reform(move |event: SubmitEvent| (Form::submitted(&event), Wish::Save(read_rules)))}>
                <div class="presets" role="group" aria-label={tr("Presets")}>{ for self.presets.iter().chain(&custom).map(preset) }</div>
                <div class="stack" oninput={self.keeper(scene.send.clone())}>{ self.settings_fields }</div>
                { details(tr("Custom"), false, self.rules_fields) }
                <div class="buttons">
                    { button("", tr("New game"), clicked(Wish::NewGame(read_rules))) }
                    { submit("primary", tr("Save")) }
                </div>
            </form>
        }
    }

    /// Names are kept as they are typed, so that no way of closing the dialog drops them.
    fn keeper(&self, send: Sender) -> Callback<InputEvent> {
        let read_settings = self.read_settings.clone();
        Callback::from(move |input: InputEvent| {
            if let Ok(changes) = read_settings(&Form::of(&input)) {
                send.emit(Msg::Configure(changes));
            }
        })
    }

    fn applier(&self, send: Sender) -> Callback<(Form, Wish)> {
        let (current, read_settings) = (self.current.clone(), self.read_settings.clone());
        Callback::from(move |(form, wish): (Form, Wish)| {
            form.clear_invalid();
            let rules = match &wish {
                Wish::Rules(rules) => Ok(rules.clone()),
                Wish::Save(read) | Wish::NewGame(read) => read(&form),
            };
            match read_settings(&form).and_then(|changes| Ok((changes, rules?))) {
                Ok((changes, rules)) => {
                    let restarts = rules != current || matches!(wish, Wish::NewGame(_));
                    send.emit(Msg::Configure(changes));
                    send.emit(if restarts { Msg::Restart(rules).asking() } else { Msg::Close });
                }
                Err(refused) => send.emit(form.refuse(refused)),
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
