use hunch::{
    chance::Seed,
    figures::joined,
    games::lotto::Ticket,
    lab::{Length, PRESETS, Plan, Price, activity::Setup},
    language::tr,
    typed::BadValue,
};
use yew::prelude::*;

use crate::{
    browser::{
        entropy::fresh_seed,
        form::{Form, Refused, typed_seed},
    },
    components::{
        controls::{button, details, input_box, number_box, text_box},
        text::{Refusal, element, numeral, span, text},
    },
    sender::Sender,
};

/// One button both runs and stops, so that the focus stays put when a run starts or ends.
pub enum Button {
    Run,
    Stop(Callback<MouseEvent>),
    /// It says "Run", but does nothing yet.
    Resting,
}

pub fn form(
    link: &Setup,
    seed: Option<&Seed>,
    refusal: &Refusal,
    start: Callback<Plan>,
    main: Button,
    send: &Sender,
) -> Html {
    let run = {
        let (send, seed) = (send.clone(), seed.cloned());
        Callback::from(move |form: Form| {
            form.forgive();
            match read(&form, seed.as_ref()) {
                Ok(plan) => start.emit(plan),
                Err(refused) => send.emit(form.refuse(refused)),
            }
        })
    };
    let preset = |&(label, length): &(&'static str, Length)| {
        let filled_in = move |click: MouseEvent| {
            let form = Form::of(&click);
            form.set_text("tickets", &length.to_string());
            form
        };
        button("", tr(label), run.reform(filled_in))
    };
    let (label, onclick) = match main {
        Button::Run => (tr("Run"), Some(run.reform(|click: MouseEvent| Form::of(&click)))),
        Button::Stop(stop) => (tr("Stop"), Some(stop)),
        Button::Resting => (tr("Run"), None),
    };
    let length = link.length.unwrap_or(PRESETS[1].1).to_string();
    let price = link.price.unwrap_or_default().dollars();
    let numbers = link
        .ticket
        .map(|ticket| joined(ticket.balls().iter().map(numeral), " "))
        .unwrap_or_default();
    let is_unfolded = seed.is_some() || link.ticket.is_some();
    let more = html! {
        <div class="stack">
            { input_box("decimal", "", tr("Your numbers (blank for a quick pick)"), "numbers", &numbers) }
            { refusal.under(&["numbers"]) }
            { text_box("", tr("Seed (blank for a fresh one)"), "seed", seed.map_or("", Seed::as_str)) }
            { refusal.under(&["seed"]) }
            { text("p", "quiet", tr("With a seed, “Run” repeats the same draws. Empty its box for new ones.")) }
        </div>
    };
    html! {
        <form class="card stack" onsubmit={run.reform(|event: SubmitEvent| Form::submitted(&event))}>
            { text("h2", "", tr("What if I kept playing?")) }
            { element("div", "lengths", PRESETS.iter().map(preset).collect()) }
            <div class="fields">
                { input_box("numeric", "", tr("Number of tickets"), "tickets", &length) }
                { number_box(tr("Price ($)"), "price", price) }
            </div>
            { refusal.under(&["tickets", "price"]) }
            { details(tr("Numbers and seed"), is_unfolded, more) }
            <button type="button" class="primary large" aria-disabled={onclick.is_none().then_some("true")} {onclick}>{ span(label) }</button>
            { refusal.in_general() }
        </form>
    }
}

/// `linked` is the seed that the link put in its box, which deals as it is spelt there.
fn read(form: &Form, linked: Option<&Seed>) -> Result<Plan, Refused> {
    let length = form.read("tickets", Length::parse)?;
    let price = form.read("price", Price::parse)?;
    let ticket = form.read("numbers", |text| match text.trim() {
        "" => Ok(None),
        _ => Ticket::parse(text).map(Some).map_err(BadValue::because),
    })?;
    let seed = form.read("seed", |text| match linked {
        Some(seed) if seed.as_str() == text => Ok(seed.clone()),
        _ if text.trim().is_empty() => Ok(fresh_seed()),
        _ => typed_seed(text),
    })?;
    Ok(Plan::new(seed, length, price, ticket))
}
