use hunch::{
    figures::joined,
    games::lotto::{Action, Balls, Draw, PRICE, Ticket, View, words},
    link::{LabLink, Page},
    table::Setup,
};
use yew::prelude::*;

use super::game::rules_line;
use crate::{
    browser::form::Form,
    components::{
        ball_picker::BallPicker,
        balls::balls,
        controls::{button, link, sends, text_box},
        tables::{figures, money},
        text::{note, span, text},
    },
    model::Msg,
};

pub fn screen(view: &View, only: bool, refusal: &str, send: &Callback<Msg>) -> Html {
    let drawn = view.draw.map(|draw| draw.balls.balls()).unwrap_or_default();
    let lab = LabLink { ticket: Ticket::new(view.picks).ok(), ..LabLink::default() };
    html! {
        <div class={classes!("play", "lotto", view.draw.map(|_| "drawn"))}>
            <div class="stage card">
                { balls("ticket", "Your numbers", view.picks, drawn) }
                if let Some(draw) = &view.draw {
                    { result(draw, view) }
                }
                <BallPicker picks={view.picks} send={send.clone()} />
            </div>
            <div class="panel">
                if view.draw.is_some() {
                    <section class="buttons">
                        { button("primary large next", "Same numbers", sends(send, Action::Draw.into())) }
                        { button("large", "Play again", sends(send, Action::Clear.into())) }
                    </section>
                } else {
                    { filling_in(view.picks, send) }
                }
                { note(refusal) }
                { figures(&money(&view.totals, PRICE)) }
            </div>
            <div class="foot">
                { rules_line(Setup::Lotto, send) }
                if !only {
                    { link("button plain", "Try it in the lab", Page::Lab(lab)) }
                }
            </div>
        </div>
    }
}

fn result(draw: &Draw, view: &View) -> Html {
    html! {
        // Keyed by the ticket, so that each draw's balls arrive afresh.
        <div key={view.totals.tickets()} class={classes!("draw", (draw.prize > 0).then_some("won"))}>
            { balls("arriving", "Drawn numbers", draw.balls.balls(), view.picks) }
            <p class="verdict">
                { text("span", "", &words::matched(draw)) }
                { text("b", "headline", &words::prize(draw)) }
            </p>
        </div>
    }
}

fn filling_in(picks: Balls, send: &Callback<Msg>) -> Html {
    let is_full = Ticket::new(picks).is_ok();
    let onsubmit = send
        .reform(|event: SubmitEvent| Action::Type(Form::submitted(&event).text("numbers")).into());
    let draw = {
        let send = send.clone();
        move |click: MouseEvent| {
            // Numbers that were typed but not entered are the ticket that the player means.
            let typed = Form::of(&click).text("numbers");
            let is_blank = typed.trim().is_empty();
            let can_draw = is_blank || Ticket::parse(&typed).is_ok();
            if !is_blank {
                send.emit(Action::Type(typed).into());
            }
            if can_draw {
                send.emit(Action::Draw.into());
            }
        }
    };
    html! {
        <form class="filling-in" {onsubmit}>
            <button
                type="button"
                class={classes!("primary", "large", is_full.then_some("next"))}
                aria-disabled={(!is_full).then_some("true")}
                onclick={draw}
            >
                { span("Draw") }
            </button>
            { button("", "Quick pick", sends(send, Action::QuickPick.into())) }
            { button("", "Clear", sends(send, Action::Clear.into())) }
            // Keyed by the picks, so that the box empties once its numbers are on the ticket.
            <div key={joined(picks.iter(), " ")} class="typed">{ text_box("", "Type your numbers", "numbers", "") }</div>
        </form>
    }
}
