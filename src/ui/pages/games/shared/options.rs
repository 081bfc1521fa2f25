//! A game's Options: a few presets, the names, and the details behind "Custom".

use std::rc::Rc;

use crate::{
    games::{Draft, Setup},
    ui::pages::games::prelude::*,
};

pub type ReadRules = fn(&Form) -> Result<Setup, FieldError>;
pub type ReadSettings = Rc<dyn Fn(&Form) -> Draft>;

/// A game's part of the dialog.
pub struct OptionsForm {
    pub current: Setup,
    pub presets: Vec<Preset>,
    pub settings_fields: Html,
    pub read_settings: ReadSettings,
    pub rules_fields: Html,
    pub read_rules: ReadRules,
}

pub struct Preset {
    pub name: &'static str,
    pub rules: Setup,
    /// For one that builds on whatever is typed under "Custom".
    pub read: Option<ReadRules>,
}

#[derive(Clone)]
enum Submission {
    Save(ReadRules),
    NewGame(ReadRules),
    Preset(ReadRules),
    Rules(Box<Setup>),
}

impl OptionsForm {
    pub fn html(self, custom_rules: Option<Setup>, dispatch: &Dispatch) -> Html {
        let apply = self.on_submit(dispatch.clone());
        let clicked = |submission: Submission| {
            apply.reform(move |click: MouseEvent| (Form::of(&click), submission.clone()))
        };
        let preset = |Preset { name, rules, read }: &Preset| {
            let onclick = clicked(
                read.map_or_else(|| Submission::Rules(rules.clone().into()), Submission::Preset),
            );
            html! {
                <button type="button" aria-current={(*rules == self.current).then_some("true")} {onclick}>
                    { text("b", "", name) }
                    { text("small", "", &rules.to_string()) }
                </button>
            }
        };
        let custom =
            custom_rules.map(|rules| Preset { name: tr("Your own rules"), rules, read: None });
        let (read_rules, read_settings) = (self.read_rules, self.read_settings);
        let oninput = on_draft(dispatch, move |form| read_settings(form));
        html! {
            <form class="stack" onsubmit={apply.reform(move |event: SubmitEvent| (Form::submitted(&event), Submission::Save(read_rules)))}>
                <div class="presets" role="group" aria-label={tr("Presets")}>{ for self.presets.iter().chain(&custom).map(preset) }</div>
                <div class="stack" {oninput} onchange={dispatch.frame().on(|_| FrameMsg::EndTyping)}>{ self.settings_fields }</div>
                // Translators: opens the boxes for making up rules.
                <div oninput={dispatch.on(move |input: InputEvent| Msg::DraftRules(read_rules(&Form::of(&input)).ok()))}>
                    { details(tr("Custom"), false, self.rules_fields) }
                </div>
                <div class="buttons">
                    { button("", tr("New game"), clicked(Submission::NewGame(read_rules))) }
                    { submit("primary", tr("Save")) }
                </div>
            </form>
        }
    }

    fn on_submit(&self, dispatch: Dispatch) -> Callback<(Form, Submission)> {
        let (current, read_settings) = (self.current.clone(), self.read_settings.clone());
        Callback::from(move |(form, submission): (Form, Submission)| {
            form.clear_invalid();
            let rules = match &submission {
                Submission::Rules(rules) => Ok(Setup::clone(rules)),
                Submission::Save(read) | Submission::NewGame(read) | Submission::Preset(read) => {
                    read(&form)
                }
            };
            match read_settings(&form).and_then(|changes| Ok((changes, rules?))) {
                Ok((changes, rules)) => {
                    dispatch.send(Msg::Configure(changes));
                    match submission {
                        Submission::NewGame(_) => dispatch.send(Msg::Restart(rules)),
                        _ if rules == current => dispatch.frame().send(FrameMsg::CloseDialog),
                        Submission::Save(_) => dispatch.send(Msg::Restart(rules)),
                        Submission::Preset(_) | Submission::Rules(_) => {
                            dispatch.send(Msg::ChooseRules(rules))
                        }
                    };
                }
                Err(error) => _ = dispatch.frame().send(form.refuse(error)),
            }
        })
    }
}

/// For the `input` event of a dialog's settings. The model holds them as a draft, and stores them
/// when anything else happens, so no way of closing the dialog drops them.
pub fn on_draft(
    dispatch: &Dispatch,
    read: impl Fn(&Form) -> Draft + 'static,
) -> Callback<InputEvent> {
    dispatch.on(move |input: InputEvent| {
        let form = Form::of(&input);
        form.clear_invalid();
        Msg::Draft(read(&form).inspect_err(|error| form.mark_invalid(error.0)))
    })
}

/// The rules in force, with the classic game one tap away.
pub fn rules_line(rules: &Setup, dispatch: &Dispatch) -> Html {
    html! { <>{ text("p", "rules", &rules.to_string()) }{ back_to_classic(rules, dispatch) }</> }
}

pub fn back_to_classic(rules: &Setup, dispatch: &Dispatch) -> Html {
    let classic = rules.kind().classic();
    html! {
        if *rules != classic {
            { button("plain", tr("Back to classic"), dispatch.on_click(Msg::ChooseRules(classic))) }
        }
    }
}
