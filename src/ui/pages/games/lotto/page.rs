use super::{
    drawing::{draw_button, on_draw, skip_button},
    ladder::ladder,
    tables::money,
    ticket_input::{TicketInput, use_ticket_input},
};
use crate::{
    games::{
        GameKind,
        lotto::{Action, Edit, Setup, Stage, Totals, View, ticket_to_play, words},
    },
    i18n::joined,
    link::{Address, Params},
    lottery::Balls,
    site::Route,
    ui::{
        browser::page,
        components::{balls::ball_row, tables::tiles},
        pages::games::{prelude::*, shared::duel::two_players},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    /// The link hides the way to the lab and the other games.
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn LottoPage(Props { view, stands_alone, error, dispatch }: &Props) -> Html {
    use_language();
    let on_edit =
        use_callback(dispatch.clone(), |edit, dispatch| dispatch.send(Action::Edit(edit)));
    let input = use_ticket_input(
        view.picks,
        on_edit,
        dispatch.page().on(|edit: Edit| Msg::DraftMove(Action::from(edit).into())),
    );
    let (ticket, is_picking) =
        (Vec::from_iter(input.ticket().iter()), view.stage == Stage::Picking);
    html! {
        <div class={classes!(PLAY, "lotto", if is_picking { "picking" } else { "drawn" })}>
            <div class="board card">
                { ladder(view.matches()) }
                <div class="stage">
                    { ball_row("ticket", tr("Your numbers"), &ticket, &view.landed) }
                    if !is_picking {
                        <div class={classes!("draw", matches!(view.stage, Stage::Running(_)).then_some("running"))}>
                            { ball_row("landed", tr("Drawn numbers"), &view.landed, &ticket) }
                            { verdict(view) }
                        </div>
                    }
                    { input.picker(Balls::default()) }
                </div>
                <div class="panel">{ controls(view, &input, dispatch) }{ note(&error.text) }</div>
                { totals(&view.totals, &dispatch.page()) }
            </div>
            <div class="foot">
                { text("p", "rules", &Setup.to_string()) }
                if !stands_alone {
                    { two_players(GameKind::LottoDuel) }
                    { lab_link(view.picks, &input.typed, &dispatch.page()) }
                }
            </div>
        </div>
    }
}

fn verdict(view: &View) -> Html {
    let said = match view.stage {
        Stage::Picking | Stage::Landing => Html::default(),
        Stage::Running(tickets) => text("b", "headline", &words::run(tickets)),
        Stage::Drawn(draw, tickets) => html! {
            <>
                { text("span", "", &words::matched(&draw)) }
                { text("b", if draw.prize > 0 { "headline won" } else { "headline" }, &words::prize(&draw)) }
                if tickets > 1 {
                    { text("b", "aside", &words::run(tickets)) }
                }
                if let Some(explanation) = words::explanation(view) {
                    { text("small", "aside quiet", explanation) }
                }
            </>
        },
    };
    element("p", "verdict", said)
}

fn controls(view: &View, input: &TicketInput, dispatch: &Dispatch<Action>) -> Html {
    let draw = |class, label, action: Action| {
        draw_button(class, label, on_draw(dispatch, move |()| action.clone(), Action::Finish))
    };
    match view.stage {
        Stage::Picking => {
            input.form(tr_in("button", "Draw"), on_draw(dispatch, Action::Draw, Action::Finish))
        }
        Stage::Landing | Stage::Running(_) => skip_button(dispatch.on(|()| Action::Finish)),
        Stage::Drawn(..) => html! {
            <div class="buttons">
                // Only instant draws can be pressed many times running.
                { draw(classes!(MAIN_BUTTON, page::prefers_reduced_motion().then_some(REPEATS)), tr("Same numbers"), Action::Draw(String::new())) }
                { button("", tr("New numbers"), dispatch.on_click(Edit::Clear.into())) }
                { draw(Classes::new(), tr("Draw until I win"), Action::DrawUntilWin) }
            </div>
        },
    }
}

fn totals(totals: &Totals, dispatch: &Dispatch) -> Html {
    let reset = dispatch.on_click(Msg::Restart(Setup.into()));
    html! {
        <div class="money">
            { tiles(&money(totals)) }
            if totals.tickets() > 0 {
                { icon_button("tool", icons::RESET, tr("Reset the totals"), reset) }
            }
        </div>
    }
}

/// The link to the lab, with the ticket. A ticket that is partly filled is not left behind: it
/// gets a message that says what it lacks.
fn lab_link(picks: Balls, typed: &str, dispatch: &Dispatch) -> Html {
    let ticket = ticket_to_play(picks, typed);
    let mut params = Params::default();
    params.maybe("numbers", ticket.as_ref().ok().map(|ticket| joined(ticket.balls().iter(), "-")));
    let address = Address::new(Route::Lab.address().path, None, params);
    let is_blank = picks.count() == 0 && typed.trim().is_empty();
    let onclick = ticket.err().filter(|_| !is_blank).map(|cause| {
        dispatch.frame().on(move |click: MouseEvent| {
            click.prevent_default();
            FrameMsg::error(cause.clone())
        })
    });
    html! { <a class="button plain" href={address.to_string()} {onclick}>{ span(tr("Try it in the lab")) }</a> }
}
