use hunch::{
    chance::Seed,
    figures::joined,
    games::lotto::Ticket,
    lab::{Length, PRESETS, Plan, Price, activity::Setup},
    language::tr,
    shell::model::Msg,
    typed::BadValue,
};
use yew::prelude::*;

use crate::{
    browser::{entropy::fresh_seed, form::Form},
    components::{
        controls::{button, details, number_box, text_box},
        text::{element, note, numeral, span, text},
    },
    sender::Sender,
};

/// `stop` is there only while a run is going.
pub fn form(
    link: &Setup,
    seed: Option<&Seed>,
    refusal: &str,
    start: Callback<Plan>,
    stop: Option<Callback<MouseEvent>>,
    send: &Sender,
) -> Html {
    let run = {
        let send = send.clone();
        Callback::from(move |form: Form| match read(&form) {
            Ok(plan) => start.emit(plan),
            Err(cause) => send.emit(Msg::refuse(cause)),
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
    // One button does both jobs, so that the focus stays put when a run starts or ends.
    let (label, onclick) = match stop {
        Some(stop) => (tr("Stop"), stop),
        None => (tr("Run"), run.reform(|click: MouseEvent| Form::of(&click))),
    };
    let length = link.length.unwrap_or(PRESETS[1].1).to_string();
    let price = link.price.unwrap_or_default().dollars();
    let numbers = link
        .ticket
        .map(|ticket| joined(ticket.balls().iter().map(numeral), " "))
        .unwrap_or_default();
    let brought_a_ticket = link.ticket.is_some() && link.length.is_none();
    let more = html! {
        <div class="stack">
            { text_box("", tr("Your numbers (blank for a quick pick)"), "numbers", &numbers) }
            { text_box("", tr("Seed (blank for a fresh one)"), "seed", seed.map_or("", Seed::as_str)) }
        </div>
    };
    html! {
        <form class="card stack" onsubmit={run.reform(|event: SubmitEvent| Form::submitted(&event))}>
            { text("h2", "", tr("What if I kept playing?")) }
            { element("div", "lengths", PRESETS.iter().map(preset).collect()) }
            <div class="fields">
                { text_box("", tr("Number of tickets"), "tickets", &length) }
                { number_box(tr("Price ($)"), "price", price) }
            </div>
            { details(tr("Numbers and seed"), brought_a_ticket, more) }
            <button type="button" class="primary large" {onclick}>{ span(label) }</button>
            // Enter submits a form of several boxes only if it has a submit button.
            <button type="submit" hidden=true />
            { note(refusal) }
        </form>
    }
}

fn read(form: &Form) -> Result<Plan, BadValue> {
    let filled = |name| Some(form.text(name)).filter(|text| !text.trim().is_empty());
    let length = Length::parse(&form.text("tickets"))?;
    let price = Price::parse(&form.text("price"))?;
    let ticket = filled("numbers")
        .map(|text| Ticket::parse(&text))
        .transpose()
        .map_err(BadValue::because)?;
    let seed =
        filled("seed").map(|text| Seed::new(&text)).transpose().map_err(BadValue::because)?;
    Ok(Plan::new(seed.unwrap_or_else(fresh_seed), length, price, ticket))
}
