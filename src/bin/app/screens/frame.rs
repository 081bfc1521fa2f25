//! The bar above every screen, and the dialogs over it.

use hunch::{
    games::Choice,
    link::{GameLink, Page, Slot},
    table::{Setup, Table},
};
use yew::prelude::*;

use super::{game, heading, options};
use crate::{
    browser::{focus, page},
    components::{
        controls::{button, sends},
        dialog::Modal,
        icons::{self, icon, icon_button},
        share::Share,
        text::{span, text},
    },
    model::{Dialog, Model, Msg},
};

pub fn frame(model: &Model, body: Html, send: &Callback<Msg>) -> Html {
    let accent = match model.page() {
        Some(Page::Game(slot)) => slot.kind().word(),
        Some(Page::Lab(_)) => "lotto",
        _ => "plain",
    };
    html! {
        // A new address is a new screen: nothing typed or timed on the last one carries over.
        <div key={model.address.hash.as_str()} class="screen" data-accent={accent}>
            <header class="bar">
                if !model.only() {
                    <a class="button tool" href="#/">{ icon(icons::HOME) }{ span("Home") }</a>
                }
                <h1 tabindex="-1">{ span(heading(model.page())) }</h1>
                if let Some(table) = model.table() {
                    { game_tools(table, send) }
                }
                if page::can_fill_screen() {
                    { icon_button("tool wide-only", icons::FULL_SCREEN, "Full screen", Callback::from(full_screen)) }
                }
            </header>
            <main>{ body }</main>
            if let Some(open) = &model.dialog {
                { dialog(open, model, send) }
            }
            if let Some(msg) = &model.unconfirmed {
                { confirmation(msg, send) }
            }
        </div>
    }
}

/// The focus goes back to the game, where a presenter's keys work.
fn full_screen(_: MouseEvent) {
    page::toggle_full_screen();
    focus::next();
}

fn game_tools(table: &Table, send: &Callback<Msg>) -> Html {
    let link = GameLink { setup: table.setup(), seed: table.seed().clone() };
    let tool =
        |icon, label, dialog| icon_button("tool", icon, label, sends(send, Msg::Open(dialog)));
    html! {
        <>
            { tool(icons::HELP, "How to play", Dialog::Help) }
            { tool(icons::OPTIONS, "Options", Dialog::Options) }
            { tool(icons::SHARE, "Share", Dialog::Share(Page::Game(Slot::Linked(link)))) }
        </>
    }
}

fn dialog(dialog: &Dialog, model: &Model, send: &Callback<Msg>) -> Html {
    let rules = model.table().map(Table::rules);
    let (title, body) = match dialog {
        Dialog::Help => ("How to play", rules.map(game::help)),
        Dialog::Options => ("Options", rules.map(|rules| options::options(rules, model, send))),
        Dialog::Share(page) => (
            "Share",
            Some(
                html! { <Share page={page.clone()} refusal={model.note.clone()} send={send.clone()} /> },
            ),
        ),
    };
    html! { <Modal {title} on_close={send.reform(|()| Msg::Close)}>{ body }</Modal> }
}

fn confirmation(msg: &Msg, send: &Callback<Msg>) -> Html {
    let (title, warning, yes) = match msg {
        Msg::Erase => (
            "Erase everything?",
            "Your games, names, options and statistics will be gone for good.",
            "Erase",
        ),
        Msg::Import(_) => (
            "Import this save?",
            "It will replace the games, names, options and statistics here.",
            "Import",
        ),
        Msg::Restart(Setup::Lotto) => {
            ("Start again?", "The totals will go back to nothing.", "Start again")
        }
        _ => ("Leave this game?", "The game in progress will be discarded.", "Discard it"),
    };
    html! {
        <Modal {title} on_close={send.reform(|()| Msg::Cancel)}>
            <div class="stack">
                { text("p", "", warning) }
                <div class="buttons">
                    { button("", "Cancel", sends(send, Msg::Cancel)) }
                    { button("primary", yes, sends(send, msg.clone())) }
                </div>
            </div>
        </Modal>
    }
}
