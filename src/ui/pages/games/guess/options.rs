use std::rc::Rc;

use crate::{
    games::{
        Setting, Settings, Setup,
        guess::{Mode, PRESETS, Rules},
    },
    input::{Name, Span},
    ui::{
        components::controls::signed_box,
        pages::games::{
            prelude::*,
            shared::options::{OptionsForm, Preset},
        },
    },
};

fn setup(rules: Rules) -> Setup {
    Setup::Guess(rules.into())
}

fn reversed(mut rules: Rules) -> Setup {
    rules.mode = Mode::Reverse;
    setup(rules)
}

pub fn options(rules: Rules, settings: &Settings, error: &FormError) -> OptionsForm {
    let (guesser, has_name) = (&settings.guesser, settings.guesser.is_some());
    let presets = PRESETS.iter().map(|preset| Preset {
        name: tr(preset.name),
        rules: setup(preset.rules),
        read: None,
    });
    let turned = Preset {
        name: tr("The computer guesses"),
        rules: reversed(rules),
        read: Some(|form| read_rules(form).map(reversed)),
    };
    OptionsForm {
        current: setup(rules),
        presets: presets.chain([turned]).collect(),
        settings_fields: html! {
            <>
                { text_box("", tr("Your name"), "name", guesser.as_ref().map_or("", |name| name.or(""))) }
                { error.under(&["name"]) }
            </>
        },
        read_settings: Rc::new(move |form| {
            // A name that is left blank before the game has asked for one is still to be asked for.
            let name = form.read("name", Name::new)?;
            Ok(vec![Setting::Guesser((has_name || name != Name::default()).then_some(name))])
        }),
        rules_fields: html! {
            <div class="stack">
                <div class="fields">
                    { range_boxes(rules.range()) }
                    { number_box(tr("Tries"), "tries", rules.tries().into()) }
                </div>
                { error.under(&["min", "max", "tries"]) }
                { choices(tr("Who guesses"), "mode", rules.mode) }
            </div>
        },
        read_rules: |form| read_rules(form).map(setup),
    }
}

pub(super) fn range_boxes(range: Span) -> Html {
    html! {
        <>
            { signed_box(tr("Minimum"), "min", range.min().into()) }
            { signed_box(tr("Maximum"), "max", range.max().into()) }
        </>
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
