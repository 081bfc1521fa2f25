use std::rc::Rc;

use crate::{
    games::{
        Setting, Settings, Setup,
        asterisks::{Action, Mode, PRESETS, Rules, View},
        duel::check_range,
    },
    picture::{MAX_COUNT, MIN_COUNT},
    ui::{
        components::{
            controls::check_box,
            flash::{chosen_flash, flash_choices},
            sound::ticks_switch,
        },
        pages::games::{
            prelude::*,
            shared::{
                duel::{name_boxes, read_names},
                options::{OptionsForm, Preset},
            },
        },
    },
};

fn setup(rules: Rules) -> Setup {
    Setup::Asterisks(rules.into())
}

pub fn options(
    view: &View,
    settings: &Settings,
    ticks: bool,
    error: &FormError,
    dispatch: &Dispatch<Action>,
) -> OptionsForm {
    let (rules, is_answer_shown) = (view.rules, view.shown_answer.is_some());
    let toggle_answer = dispatch.on(move |_| Action::ShowAnswer(!is_answer_shown));
    OptionsForm {
        current: setup(rules),
        presets: PRESETS
            .iter()
            .map(|preset| Preset { name: tr(preset.name), rules: setup(preset.rules), read: None })
            .collect(),
        settings_fields: html! {
            <>
                { name_boxes(&settings.players, error) }
                { check_box(tr("Hide guesses as they are typed"), "masked", settings.masked) }
                { switch(tr("Show the answer"), is_answer_shown, toggle_answer) }
            </>
        },
        read_settings: Rc::new(read_settings),
        rules_fields: html! {
            <div class="stack">
                <div class="fields">
                    { number_box(tr("Minimum"), "min", rules.counts().min().into()) }
                    { number_box(tr("Maximum"), "max", rules.counts().max().into()) }
                    { number_box(tr("Target score"), "target", rules.target().into()) }
                </div>
                { error.under(&["min", "max", "target"]) }
                { choices(tr("Who plays"), "mode", rules.mode) }
                { choices(tr("Layout"), "layout", rules.layout) }
                { flash_choices(rules.flash()) }
                { ticks_switch(ticks, &dispatch.frame()) }
                { choices(tr("Scoring"), "win", rules.win) }
            </div>
        },
        read_rules,
    }
}

fn read_settings(form: &Form) -> Result<Vec<Setting>, FieldError> {
    Ok(vec![read_names(form)?, Setting::Masked(form.checked("masked").is_some())])
}

fn read_rules(form: &Form) -> Result<Setup, FieldError> {
    let flash = chosen_flash(form);
    let of_maximum = |cause| FieldError("max", cause);
    let mut rules = Rules::new(
        form.number("min", &MIN_COUNT)?,
        form.number("max", &MAX_COUNT)?,
        form.number("target", &Rules::TARGET)?,
        flash,
    )
    .map_err(of_maximum)?;
    rules.mode = form.choice("mode");
    rules.layout = form.choice("layout");
    rules.win = form.choice("win");
    if rules.mode == Mode::Duel {
        check_range(rules.counts()).map_err(of_maximum)?;
    }
    Ok(setup(rules))
}
