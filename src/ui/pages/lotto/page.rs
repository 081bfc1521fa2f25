use hunch::{
    activities::GameLink,
    app::{Address, Route},
    games::lotto::{Action, Draw, Setup, View, shown_ticket, ticket_to_play, words},
    lab,
    lottery::{Balls, Ticket},
};

use super::tables::money;
use crate::ui::{
    components::{ball_picker::BallPicker, balls::balls, controls::input_box, tables::tiles},
    pages::shared::options::rules_line,
    prelude::*,
};

const TICKET_FORM: &str = "ticket";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    /// The link hides the way to the lab.
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn LottoPage(Props { view, stands_alone, error, dispatch }: &Props) -> Html {
    use_language();
    // The box's text, which counts towards the ticket before it is entered.
    let typed = use_state_eq(String::new);
    // It is the same at every render, so that a draw does not redraw 55 buttons.
    let on_toggle = use_callback((dispatch.clone(), typed.setter()), |ball, (dispatch, typed)| {
        // What is typed is on the ticket that was tapped, unless it is refused.
        let form = Form::with_id(TICKET_FORM);
        let text = form.text("numbers");
        if !text.trim().is_empty() {
            send_box(&form, Action::Enter, dispatch, typed);
        }
        dispatch.send(Action::Toggle(ball));
    });
    let ticket = shown_ticket(view.picks, &typed);
    let drawn = view.draw.map(|draw| draw.balls.balls()).unwrap_or_default();
    html! {
        <div class={classes!("play", "lotto", view.draw.map(|_| "drawn"))}>
            <div class="stage card">
                { balls("ticket", tr("Your numbers"), ticket, drawn) }
                if let Some(draw) = &view.draw {
                    { result(draw, view) }
                }
                <BallPicker picks={ticket} {on_toggle} />
            </div>
            <div class="panel">
                if view.draw.is_some() {
                    <section class="buttons">
                        { button("primary large next repeats", tr("Same numbers"), dispatch.on_click(Action::Draw(String::new()))) }
                        { button("large", tr("Play again"), dispatch.on_click(Action::Clear)) }
                    </section>
                } else {
                    { ticket_form(view.picks, &typed, dispatch) }
                }
                { note(&error.text) }
                { tiles(&money(&view.totals)) }
            </div>
            <div class="foot">
                { rules_line(&Setup.into(), &dispatch.app()) }
                if !stands_alone {
                    { lab_link(view.picks, &typed, &dispatch.app()) }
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

/// The box empties once a move is made with its text.
fn send_box(
    form: &Form,
    action: fn(String) -> Action,
    dispatch: &Dispatch<Action>,
    typed: &UseStateSetter<String>,
) {
    if dispatch.send(action(form.text("numbers"))) {
        form.reset();
        typed.set(String::new());
    }
}

fn ticket_form(picks: Balls, typed: &UseStateHandle<String>, dispatch: &Dispatch<Action>) -> Html {
    let is_full = Ticket::new(picks).is_ok();
    let with_box = |action: fn(String) -> Action| {
        let (typed, dispatch) = (typed.setter(), dispatch.clone());
        Callback::from(move |form: Form| send_box(&form, action, &dispatch, &typed))
    };
    // A phone's number pad has no space and no Enter, and stays up only while the box has the focus.
    let add = html! {
        <button type="submit" class="repeats takes-no-focus" onmousedown={|press: MouseEvent| press.prevent_default()}>{ span(tr("Add")) }</button>
    };
    let clicked = |action| with_box(action).reform(|click: MouseEvent| Form::of(&click));
    let oninput = {
        let typed = typed.setter();
        move |input: InputEvent| typed.set(Form::of(&input).text("numbers"))
    };
    html! {
        <form id={TICKET_FORM} class="filling-in" {oninput} onsubmit={with_box(Action::Enter).reform(|event: SubmitEvent| Form::submitted(&event))}>
            <button
                type="button"
                class={classes!("primary", "large", "eager", is_full.then_some("next"))}
                aria-disabled={(!is_full && typed.trim().is_empty()).then_some("true")}
                onclick={clicked(Action::Draw)}
            >
                { span(tr_in("button", "Draw")) }
            </button>
            { button("repeats", tr("Quick pick"), clicked(|_| Action::QuickPick)) }
            { button("", tr("Clear"), clicked(|_| Action::Clear)) }
            <div class={classes!("typed", (!is_full).then_some("keeps-focus"))}>
                { input_box("decimal", "takes-digits", tr("Type your numbers"), "numbers", "") }
                { add }
            </div>
        </form>
    }
}

/// The link to the lab, with the ticket. Typed numbers that are not a ticket show an error.
fn lab_link(picks: Balls, typed: &str, dispatch: &Dispatch) -> Html {
    let ticket = ticket_to_play(picks, typed);
    let setup = lab::Setup { ticket: ticket.clone().ok().map(Into::into), ..Default::default() };
    let address = Address::from(Route::from(GameLink { setup: setup.into(), seed: None }));
    let onclick = ticket.err().filter(|_| !typed.trim().is_empty()).map(|cause| {
        dispatch.on(move |click: MouseEvent| {
            click.prevent_default();
            Msg::error(cause.clone())
        })
    });
    html! { <a class="button plain" href={address.to_string()} {onclick}>{ span(tr("Try it in the lab")) }</a> }
}
