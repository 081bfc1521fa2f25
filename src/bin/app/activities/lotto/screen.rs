use hunch::{
    figures::joined,
    games::lotto::{
        Action, Balls, Draw, PRICE, Ticket, View,
        activity::{Lotto, Move, Setup},
        words,
    },
    lab::activity::{self as lab, Lab},
    language::{tr, tr_in},
    shell::{
        erased::AnySetup,
        link::{Link, Place},
        model::Msg,
    },
};
use yew::prelude::*;

use super::ball_picker::BallPicker;
use crate::{
    browser::form::Form,
    components::{
        controls::{button, link, text_box},
        lotto::{balls::balls, tables::money},
        options::rules_line,
        tables::tiles,
        text::{note, span, text},
    },
    scene::Scene,
    sender::Sender,
};

fn act(action: Action) -> Msg {
    Msg::play::<Lotto>(Move::Act(action))
}

pub fn screen(view: &View, scene: &Scene) -> Html {
    let send = scene.send;
    let drawn = view.draw.map(|draw| draw.balls.balls()).unwrap_or_default();
    let in_lab = lab::Setup { ticket: Ticket::new(view.picks).ok(), ..Default::default() };
    let in_lab = Link { setup: AnySetup::of::<Lab>(in_lab), seed: None };
    html! {
        <div class={classes!("play", "lotto", view.draw.map(|_| "drawn"))}>
            <div class="stage card">
                { balls("ticket", tr("Your numbers"), view.picks, drawn) }
                if let Some(draw) = &view.draw {
                    { result(draw, view) }
                }
                <BallPicker picks={view.picks} send={send.clone()} />
            </div>
            <div class="panel">
                if view.draw.is_some() {
                    <section class="buttons">
                        { button("primary large next", tr("Same numbers"), send.on_click(act(Action::Draw))) }
                        { button("large", tr("Play again"), send.on_click(act(Action::Clear))) }
                    </section>
                } else {
                    { filling_in(view.picks, send) }
                }
                { note(&scene.refusal) }
                { tiles(&money(&view.totals, PRICE)) }
            </div>
            <div class="foot">
                { rules_line(&AnySetup::of::<Lotto>(Setup), send) }
                if !scene.only {
                    { link("button plain", tr("Try it in the lab"), Place::Linked(in_lab)) }
                }
            </div>
        </div>
    }
}

fn result(draw: &Draw, view: &View) -> Html {
    html! {
        // Keyed by the ticket, so that each draw's balls arrive afresh.
        <div key={view.totals.tickets()} class={classes!("draw", (draw.prize > 0).then_some("won"))}>
            { balls("arriving", tr("Drawn numbers"), draw.balls.balls(), view.picks) }
            <p class="verdict">
                { text("span", "", &words::matched(draw)) }
                { text("b", "headline", &words::prize(draw)) }
            </p>
        </div>
    }
}

fn filling_in(picks: Balls, send: &Sender) -> Html {
    let is_full = Ticket::new(picks).is_ok();
    let onsubmit =
        send.on(|event: SubmitEvent| act(Action::Type(Form::submitted(&event).text("numbers"))));
    let draw = send.on(|click: MouseEvent| {
        Msg::play::<Lotto>(Move::DrawTyped(Form::of(&click).text("numbers")))
    });
    html! {
        <form class="filling-in" {onsubmit}>
            <button
                type="button"
                class={classes!("primary", "large", is_full.then_some("next"))}
                aria-disabled={(!is_full).then_some("true")}
                onclick={draw}
            >
                { span(tr_in("button", "Draw")) }
            </button>
            { button("", tr("Quick pick"), send.on_click(act(Action::QuickPick))) }
            { button("", tr("Clear"), send.on_click(act(Action::Clear))) }
            // Keyed by the picks, so that the box empties once its numbers are on the ticket.
            <div key={joined(picks.iter(), " ")} class="typed">{ text_box("", tr("Type your numbers"), "numbers", "") }</div>
        </form>
    }
}
