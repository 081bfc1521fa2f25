use hunch::{
    games::asterisks::{PRESETS, Rules, words},
    save::Settings,
    table::Setup,
    typed::{BadValue, Name},
};
use yew::prelude::*;

use crate::{
    browser::form::Form,
    components::controls::{check_box, choices, radios, text_box},
    screens::options::Options,
};

const FLASHES_MS: [u16; 6] = [500, 1_000, 2_000, 3_000, 5_000, 10_000];
const NO_FLASH: &str = "off";

pub fn options(rules: &Rules, settings: &Settings) -> Options {
    let [one, two] = &settings.players;
    Options {
        presets: PRESETS.iter().map(|preset| (preset.name, preset.rules.into())).collect(),
        settings_fields: html! {
            <>
                <div class="fields">
                    { text_box("", "Player 1’s name", "one", one.or("")) }
                    { text_box("", "Player 2’s name", "two", two.or("")) }
                </div>
                { check_box("Mask guesses as they are typed", "masked", settings.masked) }
            </>
        },
        read_settings,
        rules_fields: html! {
            <div class="stack">
                <div class="fields">
                    { text_box("", "Minimum", "min", &rules.counts().min().to_string()) }
                    { text_box("", "Maximum", "max", &rules.counts().max().to_string()) }
                    { text_box("", "Target score", "target", &rules.target().to_string()) }
                </div>
                { choices("Who plays", "mode", rules.mode) }
                { choices("Layout", "layout", rules.layout) }
                { flashes(rules.flash()) }
                { choices("Scoring", "win", rules.win) }
            </div>
        },
        read_rules,
    }
}

/// The usual times, and any other that a link has set.
fn flashes(current: Option<u16>) -> Html {
    let option = |ms: Option<u16>| match ms {
        Some(ms) => (ms.to_string(), words::seconds(ms)),
        None => (NO_FLASH.into(), "Off".into()),
    };
    let times = FLASHES_MS.into_iter().chain(current.filter(|ms| !FLASHES_MS.contains(ms)));
    let options: Vec<_> = [None].into_iter().chain(times.map(Some)).map(option).collect();
    radios("Flash", "flash", &options, &option(current).0)
}

fn read_settings(form: &Form, settings: Settings) -> Result<Settings, BadValue> {
    let players = [Name::new(&form.text("one"))?, Name::new(&form.text("two"))?];
    Ok(Settings { players, masked: form.checked("masked").is_some(), ..settings })
}

fn read_rules(form: &Form) -> Result<Setup, BadValue> {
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
    Ok(rules.into())
}
