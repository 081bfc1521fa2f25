use std::rc::Rc;

use hunch::{
    games::asterisks::{
        PRESETS, Rules,
        activity::{Asterisks, MASKED, PLAYERS},
        words,
    },
    language::tr,
    shell::{
        erased::AnySetup,
        setting::{Change, Settings},
    },
    typed::{BadValue, Name},
};
use yew::prelude::*;

use crate::{
    browser::form::Form,
    components::{
        controls::{check_box, choices, number_box, radios, text_box},
        options::Options,
    },
};

const FLASHES_MS: [u16; 6] = [500, 1_000, 2_000, 3_000, 5_000, 10_000];
const NO_FLASH: &str = "off";

fn setup(rules: Rules) -> AnySetup {
    AnySetup::of::<Asterisks>(rules.into())
}

pub fn options(rules: &Rules, settings: Settings) -> Options {
    let [one, two] = settings.get(&PLAYERS);
    Options {
        current: setup(*rules),
        presets: PRESETS.iter().map(|preset| (tr(preset.name), setup(preset.rules))).collect(),
        settings_fields: html! {
            <>
                <div class="fields">
                    { text_box("", tr("Player 1’s name"), "one", one.or("")) }
                    { text_box("", tr("Player 2’s name"), "two", two.or("")) }
                </div>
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
                { choices(tr("Who plays"), "mode", rules.mode) }
                { choices(tr("Layout"), "layout", rules.layout) }
                { flashes(rules.flash()) }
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

fn read_settings(form: &Form) -> Result<Vec<Change>, BadValue> {
    let players = [Name::new(&form.text("one"))?, Name::new(&form.text("two"))?];
    Ok(vec![PLAYERS.to(&players), MASKED.to(&form.checked("masked").is_some())])
}

fn read_rules(form: &Form) -> Result<AnySetup, BadValue> {
    let flash = form.checked("flash").filter(|flash| flash != NO_FLASH);
    let mut rules = Rules::new(
        form.number("min", &Rules::MIN)?,
        form.number("max", &Rules::MAX)?,
        form.number("target", &Rules::TARGET)?,
        flash.map(|ms| Rules::FLASH.read(&ms)).transpose()?,
    )?;
    rules.mode = form.choice("mode");
    rules.layout = form.choice("layout");
    rules.win = form.choice("win");
    Ok(setup(rules))
}
