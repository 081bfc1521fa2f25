use std::rc::Rc;

use hunch::{
    games::guess::{
        Mode, PRESETS, Rules,
        activity::{GUESSER, Guess, renamed},
    },
    i18n::tr,
    input::Name,
    shell::erased::AnySetup,
};
use yew::prelude::*;

use crate::ui::{
    browser::form::{FieldError, Form},
    components::{
        controls::{choices, number_box, signed_box, text_box},
        options::{Options, Preset},
    },
    scene::Scene,
};

fn setup(rules: Rules) -> AnySetup {
    AnySetup::of::<Guess>(rules.into())
}

fn reversed(mut rules: Rules) -> AnySetup {
    rules.mode = Mode::Reverse;
    setup(rules)
}

pub fn options(rules: &Rules, scene: &Scene) -> Options {
    let guesser = scene.settings.get(&GUESSER);
    let presets = PRESETS.iter().map(|preset| Preset {
        name: tr(preset.name),
        rules: setup(preset.rules),
        read: None,
    });
    let turned = Preset {
        name: tr("Turn the tables"),
        rules: reversed(*rules),
        read: Some(|form| read_rules(form).map(reversed)),
    };
    Options {
        current: setup(*rules),
        presets: presets.chain([turned]).collect(),
        settings_fields: html! {
            <>
                { text_box("", tr("Your name"), "name", guesser.as_ref().map_or("", |name| name.or(""))) }
                { scene.refusal.under(&["name"]) }
            </>
        },
        read_settings: Rc::new(move |form| {
            Ok(vec![GUESSER.to(&renamed(guesser.as_ref(), form.read("name", Name::new)?))])
        }),
        rules_fields: html! {
            <div class="stack">
                <div class="fields">
                    { signed_box(tr("Minimum"), "min", rules.range().min().into()) }
                    { signed_box(tr("Maximum"), "max", rules.range().max().into()) }
                    { number_box(tr("Tries"), "tries", rules.tries().into()) }
                </div>
                { scene.refusal.under(&["min", "max", "tries"]) }
                { choices(tr("Who guesses"), "mode", rules.mode) }
            </div>
        },
        read_rules: |form| read_rules(form).map(setup),
    }
}

fn read_rules(form: &Form) -> Result<Rules, FieldError> {
    let mut rules = Rules::new(
        form.number("min", &Rules::MIN)?,
        form.number("max", &Rules::MAX)?,
        form.number("tries", &Rules::TRIES)?,
    )
    .map_err(|cause| FieldError("max", cause))?;
    rules.mode = form.choice("mode");
    Ok(rules)
}
