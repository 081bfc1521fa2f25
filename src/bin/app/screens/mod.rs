//! One module for each route, inside the frame that they share.

mod asterisks;
mod frame;
mod game;
mod guess;
mod lab;
mod lotto;
mod options;
mod settings;
mod stats;

use hunch::{
    games::Choice,
    link::{LinkError, Page},
};
use yew::prelude::*;

use crate::{
    browser::store::Store,
    components::text::{span, text},
    model::{Model, Msg},
};

fn heading(page: Option<&Page>) -> &'static str {
    match page {
        Some(Page::Home) => "Three games of number sense",
        Some(Page::Game(slot)) => slot.kind().label(),
        Some(Page::Lab(_)) => "Lotto lab",
        Some(Page::Stats) => "Statistics",
        Some(Page::Settings) => "Settings",
        None => "That link does not work",
    }
}

pub fn title(model: &Model) -> String {
    match model.page() {
        home @ Some(Page::Home) => format!("Hunch: {}", heading(home)),
        page => format!("{} · Hunch", heading(page)),
    }
}

pub fn screen(model: &Model, store: &Store, send: &Callback<Msg>) -> Html {
    let body = match model.route.as_ref().map(|route| route.as_ref().map(|route| &route.page)) {
        // Home is part of index.html.
        None | Some(Ok(Page::Home)) => return Html::default(),
        Some(Ok(Page::Game(_))) => game::screen(model, send),
        Some(Ok(Page::Lab(link))) => {
            html! { <lab::Lab link={link.clone()} note={model.note.clone()} send={send.clone()} /> }
        }
        Some(Ok(Page::Stats)) => stats::screen(model.save.stats(), &model.save.settings.players),
        Some(Ok(Page::Settings)) => settings::screen(model, store.unreadable(), send),
        Some(Err(error)) => broken_link(error),
    };
    frame::frame(model, body, send)
}

fn broken_link(error: &LinkError) -> Html {
    let (label, way_on) = match &error.way_on {
        // The visitor's own game may have other rules. Naming only the version means classic ones.
        Page::Game(slot) => ("Play the classic game", format!("#/{}?v=1", slot.kind().word())),
        Page::Lab(_) => ("Open the lab", "#/lab".into()),
        _ => ("Choose a game", "#/".into()),
    };
    html! {
        <div class="page narrow">
            <section class="card stack">
                { text("p", "lead", &error.to_string()) }
                <a class="button primary" href={way_on}>{ span(label) }</a>
            </section>
        </div>
    }
}
