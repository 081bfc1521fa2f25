use std::rc::Rc;

use hunch::{
    games::guess::{
        Mode, PRESETS, Rules,
        activity::{GUESSER, Guess, renamed},
    },
    language::tr,
    shell::{erased::AnySetup, setting::Settings},
    typed::{BadValue, Name},
};
use yew::prelude::*;

use crate::{
    browser::form::Form,
    components::{
        controls::{choices, number_box, text_box},
        options::Options,
    },
};

fn setup(rules: Rules) -> AnySetup {
    AnySetup::of::<Guess>(rules.into())
}

pub fn options(rules: &Rules, settings: Settings) -> Options {
    let guesser = settings.get(&GUESSER);
    let mut reversed = *rules;
    reversed.mode = Mode::Reverse;
    let presets = PRESETS.iter().map(|preset| (tr(preset.name), setup(preset.rules)));
    Options {
        current: setup(*rules),
        presets: presets.chain([(tr("Turn the tables"), setup(reversed))]).collect(),
        settings_fields: text_box(
            "",
            tr("Your name"),
            "name",
            guesser.as_ref().map_or("", |name| name.or("")),
        ),
        read_settings: Rc::new(move |form| {
            Ok(vec![GUESSER.to(&renamed(guesser.as_ref(), Name::new(&form.text("name"))?))])
        }),
        rules_fields: html! {
            <div class="stack">
                <div class="fields">
                    { number_box(tr("Minimum"), "min", rules.range().min().into()) }
                    { number_box(tr("Maximum"), "max", rules.range().max().into()) }
                    { number_box(tr("Tries"), "tries", rules.tries().into()) }
                </div>
                { choices(tr("Who guesses"), "mode", rules.mode) }
            </div>
        },
        read_rules,
    }
}

fn read_rules(form: &Form) -> Result<AnySetup, BadValue> {
    let mut rules = Rules::new(
        form.number("min", &Rules::MIN)?,
        form.number("max", &Rules::MAX)?,
        form.number("tries", &Rules::TRIES)?,
    )?;
    rules.mode = form.choice("mode");
    Ok(setup(rules))
}
