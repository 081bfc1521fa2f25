use hunch::{
    figures::grouped,
    games::guess::{Mode, PRESETS, Rules},
    save::Settings,
    table::Setup,
    typed::{BadValue, Name},
};
use yew::prelude::*;

use crate::{
    browser::form::Form,
    components::controls::{choices, text_box},
    screens::options::Options,
};

pub fn options(rules: &Rules, settings: &Settings) -> Options {
    let mut reversed = *rules;
    reversed.mode = Mode::Reverse;
    let presets = PRESETS.iter().map(|preset| (preset.name, preset.rules.into()));
    Options {
        presets: presets.chain([("Turn the tables", reversed.into())]).collect(),
        settings_fields: text_box(
            "",
            "Your name",
            "name",
            settings.guesser.as_ref().map_or("", |name| name.or("")),
        ),
        read_settings,
        rules_fields: html! {
            <div class="stack">
                <div class="fields">
                    { text_box("", "Minimum", "min", &grouped(rules.range().min()).to_string()) }
                    { text_box("", "Maximum", "max", &grouped(rules.range().max()).to_string()) }
                    { text_box("", "Tries", "tries", &rules.tries().to_string()) }
                </div>
                { choices("Who guesses", "mode", rules.mode) }
            </div>
        },
        read_rules,
    }
}

/// A name left blank before it was ever asked for is still to be asked for.
fn read_settings(form: &Form, settings: Settings) -> Result<Settings, BadValue> {
    let name = Name::new(&form.text("name"))?;
    let is_answered = settings.guesser.is_some() || name != Name::default();
    Ok(Settings { guesser: is_answered.then_some(name), ..settings })
}

fn read_rules(form: &Form) -> Result<Setup, BadValue> {
    let mut rules = Rules::new(
        form.number("min", &Rules::MIN)?,
        form.number("max", &Rules::MAX)?,
        form.number("tries", &Rules::TRIES)?,
    )?;
    rules.mode = form.choice("mode");
    Ok(rules.into())
}
