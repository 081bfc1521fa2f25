use hunch::{
    games::lotto::{
        Action, Draw, View,
        activity::{Lotto, Move, Setup, meant_ticket},
        words,
    },
    i18n::{tr, tr_in},
    lab::activity::{self as lab, Lab},
    lottery::{Balls, Ticket},
    shell::{
        erased::AnySetup,
        link::{Address, Link, Place},
        model::Msg,
    },
};
use yew::prelude::*;

use super::{ball_picker::BallPicker, tables::money};
use crate::ui::{
    browser::form::Form,
    components::{
        balls::balls,
        controls::{button, input_box},
        options::rules_line,
        tables::tiles,
        text::{note, span, text, use_language},
    },
    sender::Sender,
};

fn act(action: Action) -> Msg {
    Msg::play::<Lotto>(Move::Act(action))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub only: bool,
    pub refusal: String,
    pub send: Sender,
}

/// It follows what is in the box, since that is part of the ticket before it is entered.
#[component]
pub fn LottoScreen(Props { view, only, refusal, send }: &Props) -> Html {
    use_language();
    let typed = use_state_eq(String::new);
    let drawn = view.draw.map(|draw| draw.balls.balls()).unwrap_or_default();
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
                        { button("primary large next repeats", tr("Same numbers"), send.on_click(act(Action::Draw))) }
                        { button("large", tr("Play again"), send.on_click(act(Action::Clear))) }
                    </section>
                } else {
                    { filling_in(view.picks, &typed, send) }
                }
                { note(refusal) }
                { tiles(&money(&view.totals)) }
            </div>
            <div class="foot">
                { rules_line(&AnySetup::of::<Lotto>(Setup), send) }
                if !*only {
                    { lab_link(view.picks, &typed, send) }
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

fn filling_in(picks: Balls, typed: &UseStateHandle<String>, send: &Sender) -> Html {
    let is_full = Ticket::new(picks).is_ok();
    // The box empties once a move is made with it.
    let with_box = |play: fn(String) -> Move| {
        let (typed, send) =
            (typed.setter(), send.on_typed(move |text| Msg::play::<Lotto>(play(text))));
        Callback::from(move |form: Form| {
            if send.emit(form.text("numbers")) {
                form.reset();
                typed.set(String::new());
            }
        })
    };
    let clicked = |play| with_box(play).reform(|click: MouseEvent| Form::of(&click));
    let oninput = {
        let typed = typed.setter();
        move |input: InputEvent| typed.set(Form::of(&input).text("numbers"))
    };
    html! {
        <form class="filling-in" {oninput} onsubmit={with_box(Move::Enter).reform(|event: SubmitEvent| Form::submitted(&event))}>
            <button
                type="button"
                class={classes!("primary", "large", "eager", is_full.then_some("next"))}
                aria-disabled={(!is_full && typed.trim().is_empty()).then_some("true")}
                onclick={clicked(Move::DrawTyped)}
            >
                { span(tr_in("button", "Draw")) }
            </button>
            { button("repeats", tr("Quick pick"), clicked(|_| Move::Act(Action::QuickPick))) }
            { button("", tr("Clear"), clicked(|_| Move::Act(Action::Clear))) }
            <div class="typed">{ input_box("decimal", "takes-digits", tr("Type your numbers"), "numbers", "") }</div>
        </form>
    }
}

/// It takes the ticket along. Typed numbers that make none are refused, not left behind.
fn lab_link(picks: Balls, typed: &str, send: &Sender) -> Html {
    let ticket = meant_ticket(picks, typed);
    let setup = lab::Setup { ticket: ticket.clone().ok().map(Into::into), ..Default::default() };
    let address =
        Address::from(Place::Linked(Link { setup: AnySetup::of::<Lab>(setup), seed: None }));
    let onclick = ticket.err().filter(|_| !typed.trim().is_empty()).map(|cause| {
        send.on(move |click: MouseEvent| {
            click.prevent_default();
            Msg::refuse(cause.clone())
        })
    });
    html! { <a class="button plain" href={address.to_string()} {onclick}>{ span(tr("Try it in the lab")) }</a> }
}
