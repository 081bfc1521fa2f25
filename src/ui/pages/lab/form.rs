//! The lab's form.

use hunch::{
    lab::{Length, PRESETS, RunConfig, Setup},
    lottery::{Draft, LotteryKind},
    random::Seed,
};

use super::design;
use crate::ui::{
    browser::{focus, form::typed_seed, seeds::fresh_seed},
    components::controls::input_box,
    prelude::*,
};

const LIFETIME: Length = PRESETS[1].1;
const TOWN: i64 = 10_000;

/// A ready-made run: its label, tickets and people, and its lottery if it names one.
type Preset = (&'static str, Length, i64, Option<LotteryKind>);

const TOWNS: [Preset; 2] = [
    (msgid!("But somebody wins, don’t they?"), LIFETIME, TOWN, None),
    (msgid!("What about Powerball?"), LIFETIME, TOWN, Some(LotteryKind::Powerball)),
];

/// One button both runs and stops, so that the focus stays put when a run starts or ends.
pub enum Button {
    Run,
    Stop(Callback<MouseEvent>),
    /// It says "Run", but does nothing yet.
    Resting,
}

pub struct Parts<'a> {
    /// The link's values for the boxes.
    pub link: &'a Setup,
    pub seed: Option<&'a Seed>,
    pub draft: &'a UseStateHandle<Draft>,
    pub error: &'a FormError,
    pub start: Callback<RunConfig>,
    pub main: Button,
    pub dispatch: &'a Dispatch,
}

pub fn form(Parts { link, seed, draft, error, start, main, dispatch }: Parts) -> Html {
    let edited = {
        let draft = draft.clone();
        move |form: &Form| {
            let edited = Draft::clone(&draft)
                .filled(&|name| form.value(name))
                .choosing(form.choice("lottery"));
            draft.set(edited.clone());
            edited
        }
    };
    let oninput = {
        let (edited, dispatch, was_refused) =
            (edited.clone(), dispatch.clone(), !error.text.is_empty());
        move |event: InputEvent| {
            design::mark(&Form::of(&event), &edited(&Form::of(&event)), was_refused, &dispatch)
        }
    };
    let run = {
        let (dispatch, seed) = (dispatch.clone(), seed.cloned());
        Callback::from(move |form: Form| {
            form.clear_invalid();
            match read(&form, &edited(&form), seed.as_ref()) {
                Ok(config) => start.emit(config),
                Err(refused) => {
                    dispatch.send(form.refuse(refused));
                    focus::scroll_into_view(".lab [aria-invalid]");
                }
            }
        })
    };
    let preset = |(label, length, people, kind): Preset| {
        let filled_in = move |click: MouseEvent| {
            let form = Form::of(&click);
            form.set_text("tickets", &length.to_string());
            form.set_text("people", &numeral(people));
            kind.inspect(|kind| form.check("lottery", kind.word()));
            form
        };
        button("", tr(label), run.reform(filled_in))
    };
    let presets = PRESETS.map(|(label, length)| (label, length, 1, None)).into_iter().chain(TOWNS);
    let (label, onclick) = match main {
        Button::Run => (tr("Run"), Some(run.reform(|click: MouseEvent| Form::of(&click)))),
        Button::Stop(stop) => (tr("Stop"), Some(stop)),
        Button::Resting => (tr("Run"), None),
    };
    let more = html! {
        <div class="stack">
            <div key={draft.kind().word()}>{ input_box("decimal", "", tr("Your numbers (blank for a quick pick)"), "numbers", draft.text("numbers")) }</div>
            { error.under(&["numbers"]) }
            { text_box("", tr("Seed (blank for a fresh one)"), "seed", seed.map_or("", Seed::as_str)) }
            { error.under(&["seed"]) }
            { text("p", "quiet", tr("With a seed, “Run” repeats the same draws. Empty its box for new ones.")) }
        </div>
    };
    html! {
        <form class="card stack" onsubmit={run.reform(|event: SubmitEvent| Form::submitted(&event))} {oninput}>
            <div class="stack asking">
                { text("h2", "", tr("What if I kept playing?")) }
                { element("div", "lengths", presets.map(preset).collect()) }
                <div class="fields">
                    { input_box("numeric", "", tr("Number of tickets"), "tickets", &link.length.unwrap_or(LIFETIME).to_string()) }
                    { number_box(tr("Number of people"), "people", link.people.unwrap_or(1)) }
                </div>
                { error.under(&["tickets", "people"]) }
                { choices(tr("Lottery"), "lottery", LotteryKind::of(&link.lottery())) }
                <div>{ design::fields(draft, error) }</div>
                { details(tr("Numbers and seed"), seed.is_some() || link.ticket.is_some(), more) }
            </div>
            <button type="button" class="primary large" aria-disabled={onclick.is_none().then_some("true")} {onclick}>{ span(label) }</button>
            { error.in_general() }
        </form>
    }
}

/// `linked` is the seed that the link put in its box, which deals as it is spelt there.
fn read(form: &Form, draft: &Draft, linked: Option<&Seed>) -> Result<RunConfig, FieldError> {
    let refused = |(name, cause)| FieldError(name, cause);
    let lottery = draft.lottery().map_err(refused)?;
    let length = form.read("tickets", Length::parse)?;
    let people = form.read("people", |text| RunConfig::read_people(text, Some(length)))?;
    let ticket = draft.ticket().map_err(refused)?;
    let seed = form.read("seed", |text| match linked {
        Some(seed) if seed.as_str() == text => Ok(seed.clone()),
        _ if text.trim().is_empty() => Ok(fresh_seed()),
        _ => typed_seed(text),
    })?;
    Ok(RunConfig {
        ticket: ticket.unwrap_or_else(|| lottery.quick_pick(&seed)),
        seed,
        lottery,
        length,
        people,
    })
}
