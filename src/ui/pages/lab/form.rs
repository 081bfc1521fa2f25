//! The choices for a run: who, how long and which lottery.

use super::{design, prelude::*, worker_pool::Progress, workers::progress_bar};
use crate::{
    i18n::facts,
    lab::{Length, PRESETS, RunConfig, Setup, words},
    lottery::{Draft, LotteryKind},
    random::Seed,
    ui::{
        browser::{focus, form::typed_seed, seeds::fresh_seed},
        components::controls::{choice_list, input_box},
    },
};

/// One button both runs and stops, so that the focus stays put when a run ends.
pub enum Status<'a> {
    Ready,
    /// With the way to stop.
    Running(&'a Progress, Callback<()>),
    /// The button says "Run", but does nothing yet.
    Resting,
}

pub struct Parts<'a> {
    /// The link's values for the boxes.
    pub link: &'a Setup,
    pub seed: Option<&'a Seed>,
    pub draft: &'a UseStateHandle<Draft>,
    /// What the box for the game code holds now.
    pub code: &'a UseStateHandle<String>,
    pub error: &'a FormError,
    pub start: Callback<RunConfig>,
    pub status: Status<'a>,
    pub dispatch: &'a Dispatch,
}

pub fn form(Parts { link, seed, draft, code, error, start, status, dispatch }: Parts) -> Html {
    let edited = {
        let (draft, code) = (draft.clone(), code.setter());
        move |form: &Form| {
            code.set(form.text("seed").trim().into());
            let edited = Draft::clone(&draft)
                .filled(&|name| form.value(name))
                .choosing(form.selected("lottery"));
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
    let is_running = matches!(status, Status::Running(..));
    let run = {
        let (dispatch, seed) = (dispatch.clone(), seed.cloned());
        Callback::from(move |form: Form| {
            // A stray Enter must not throw a long run away.
            if is_running {
                return;
            }
            form.clear_invalid();
            match read(&form, &edited(&form), seed.as_ref()) {
                Ok(config) => start.emit(config),
                Err(refused) => {
                    dispatch.frame().send(form.refuse(refused));
                    focus::scroll_into_view(".lab [aria-invalid]");
                }
            }
        })
    };
    let preset = |(label, length): (&'static str, Length)| {
        let filled_in = move |click: MouseEvent| {
            let form = Form::of(&click);
            form.set_text("tickets", &length.to_string());
            // Only one person can wait for the jackpot.
            if length.tickets().is_none() {
                form.set_text("people", &numeral(1));
            }
            form
        };
        html! { <button type="button" disabled={is_running} onclick={run.reform(filled_in)}>{ span(tr(label)) }</button> }
    };
    let (label, onclick, progress) = match status {
        // Translators: a verb: start the simulation.
        Status::Ready => (tr("Run"), Some(run.reform(|click: MouseEvent| Form::of(&click))), None),
        Status::Running(progress, stop) => (tr("Stop"), Some(stop.reform(drop)), Some(progress)),
        Status::Resting => (tr("Run"), None, None),
    };
    // A link that runs at once leads with its answer.
    let (linked_kind, is_form) = (LotteryKind::of(&link.lottery()), link.length.is_none());
    let is_designing =
        draft.kind() == LotteryKind::Own && (is_form || linked_kind != LotteryKind::Own);
    let numbers_and_seed = html! {
        <div class="stack">
            <div key={draft.kind().word()}>{ input_box("decimal", "", tr("Your numbers (blank for a quick pick)"), "numbers", draft.text("numbers")) }</div>
            { error.under(&["numbers"]) }
            { text_box("", tr("Game code (blank for new draws)"), "seed", seed.map_or("", Seed::as_str)) }
            { error.under(&["seed"]) }
            { text("p", "quiet", tr("Any word will do. The same code always gives the same draws.")) }
        </div>
    };
    html! {
        <form class="run-form" onsubmit={run.reform(|event: SubmitEvent| Form::submitted(&event))} {oninput}>
            <div class="card run-fields">
                <div class="main-fields">
                    { number_box(tr("Number of people"), "people", link.people.unwrap_or(1)) }
                    { input_box("numeric", "", tr("Number of tickets"), "tickets", &link.length.unwrap_or(Length::LIFETIME).to_string()) }
                    { choice_list(tr("Lottery"), "lottery", linked_kind) }
                </div>
                { error.under(&["tickets", "people"]) }
                { error.in_general() }
                { element("div", "lengths", PRESETS.into_iter().map(preset).collect()) }
                <div class="more-fields">
                    { details(tr("Price and prizes"), is_designing, html! { <div>{ design::fields(draft, error) }</div> }) }
                    { details(&chosen(draft, code), is_form && (seed.is_some() || link.ticket.is_some()), numbers_and_seed) }
                </div>
            </div>
            <div class={classes!("run-bar", is_running.then_some("running"))}>
                if let Some(progress) = progress {
                    <div>
                        { progress_bar(progress) }
                        { text("p", "", &words::progress(progress.played, progress.per_second)) }
                    </div>
                }
                <button type="button" class="primary run" aria-disabled={onclick.is_none().then_some("true")} {onclick}>{ span(label) }</button>
            </div>
        </form>
    }
}

/// The name of the fold for the numbers and the game code. It shows any that are in force.
fn chosen(draft: &Draft, code: &str) -> String {
    let ticket = draft.ticket().ok().flatten().map(words::ticket);
    let code = (!code.is_empty()).then(|| words::game_code(code));
    match (ticket, code) {
        (None, None) => tr("Numbers and game code").into(),
        (ticket, code) => facts(ticket.into_iter().chain(code)),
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
