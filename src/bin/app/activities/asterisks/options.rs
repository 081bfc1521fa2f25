use std::rc::Rc;

use hunch::{
    games::asterisks::{
        PRESETS, Rules,
        activity::{Asterisks, MASKED, PLAYERS, check_names, check_rules},
        words,
    },
    language::tr,
    shell::{erased::AnySetup, setting::Change},
    typed::Name,
};
use yew::prelude::*;

use crate::{
    browser::form::{Form, Refused},
    components::{
        controls::{check_box, choices, number_box, radios, text_box},
        options::{Options, Preset},
        sound::ticks_switch,
    },
    scene::Scene,
};

const FLASHES_MS: [u16; 6] = [500, 1_000, 2_000, 3_000, 5_000, 10_000];
const NO_FLASH: &str = "off";

fn setup(rules: Rules) -> AnySetup {
    AnySetup::of::<Asterisks>(rules.into())
}

pub fn options(rules: &Rules, scene: &Scene) -> Options {
    let Scene { settings, refusal, .. } = scene;
    let [one, two] = settings.get(&PLAYERS);
    Options {
        current: setup(*rules),
        presets: PRESETS
            .iter()
            .map(|preset| Preset { name: tr(preset.name), rules: setup(preset.rules), read: None })
            .collect(),
        settings_fields: html! {
            <>
                <div class="fields">
                    { text_box("", tr("Player 1’s name"), "one", one.or("")) }
                    { text_box("", tr("Player 2’s name"), "two", two.or("")) }
                </div>
                { refusal.under(&["one", "two"]) }
                { check_box(tr("Mask guesses as they are typed"), "masked", settings.get(&MASKED)) }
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
                { refusal.under(&["min", "max", "target"]) }
                { choices(tr("Who plays"), "mode", rules.mode) }
                { choices(tr("Layout"), "layout", rules.layout) }
                { flashes(rules.flash()) }
                { ticks_switch(*settings, scene.send) }
                { choices(tr("Scoring"), "win", rules.win) }
            </div>
        },
        read_rules,
    }
}

/// The usual times, and any other that a link has set.
fn flashes(current: Option<u16>) -> Html {
    let option = |ms: Option<u16>| match ms {
        Some(ms) => (ms.to_string(), words::seconds(ms)),
        None => (NO_FLASH.into(), tr("Off").into()),
    };
    let times = FLASHES_MS.into_iter().chain(current.filter(|ms| !FLASHES_MS.contains(ms)));
    let options: Vec<_> = [None].into_iter().chain(times.map(Some)).map(option).collect();
    radios(tr("Flash"), "flash", &options, &option(current).0)
}

fn read_settings(form: &Form) -> Result<Vec<Change>, Refused> {
    let players = [form.read("one", Name::new)?, form.read("two", Name::new)?];
    check_names(&players).map_err(|cause| Refused("two", cause))?;
    Ok(vec![PLAYERS.to(&players), MASKED.to(&form.checked("masked").is_some())])
}

fn read_rules(form: &Form) -> Result<AnySetup, Refused> {
    let flash = form.checked("flash").and_then(|ms| ms.parse().ok());
    let of_maximum = |cause| Refused("max", cause);
    let mut rules = Rules::new(
        form.number("min", &Rules::MIN)?,
        form.number("max", &Rules::MAX)?,
        form.number("target", &Rules::TARGET)?,
        flash,
    )
    .map_err(of_maximum)?;
    rules.mode = form.choice("mode");
    rules.layout = form.choice("layout");
    rules.win = form.choice("win");
    check_rules(&rules).map_err(of_maximum)?;
    Ok(setup(rules))
}
