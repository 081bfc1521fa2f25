//! Super Lotto for two.

use super::{
    drawing::{draw_button, on_draw, skip_button},
    tables,
    ticket_input::{TicketInput, use_ticket_input},
};
use crate::{
    games::{
        GameKind,
        duel::{Seat, TARGET},
        lotto,
        lotto::duel::{Action, Setup, Stage, Statistics, View, words},
    },
    input::Name,
    ui::{
        components::balls::ball_row,
        pages::games::{
            prelude::*,
            shared::{
                duel::{Scoreboard, Surroundings, colour, game_won, games_won, round_result},
                options::rules_line,
                statistics::{card, section},
            },
        },
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub around: Surroundings,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn LottoDuelPage(Props { view, around, error, dispatch }: &Props) -> Html {
    use_language();
    let settings = use_players();
    let (names, turn, winner) = (&around.names, view.turn(), view.score.winner(TARGET));
    let on_edit =
        use_callback(dispatch.clone(), |edit, dispatch| dispatch.send(Action::Edit(edit)));
    let picks = turn.map(|seat| view.picks[seat as usize]).unwrap_or_default();
    let input = use_ticket_input(
        picks,
        on_edit,
        dispatch.page().on(|edit| Msg::DraftMove(Action::Edit(edit).into())),
    );
    let scoreboard = Scoreboard {
        names: &settings.players,
        score: view.score,
        target: TARGET,
        tally: view.tally,
        turn,
        scorer: view.round_winner(),
        remark: None,
    };
    html! {
        <div class={classes!(PLAY, "lotto", if turn.is_some() { "picking" } else { "drawn" })}>
            <div class={classes!("board", "card", "seated", turn.or(view.round_winner()).map(colour))}>
                { scoreboard.html(&dispatch.page()) }
                <div class="stage">
                    if let Some(winner) = winner {
                        { game_won(names, winner) }
                    }
                    if let Some(seat) = turn {
                        { picking(view, names, seat, &input) }
                    } else {
                        { draw(view, around) }
                    }
                    if let Some(remark) = words::remark(view) {
                        { text("p", "quiet remark", remark) }
                    }
                </div>
                <div class="panel">{ controls(view, around, &input, dispatch) }{ note(&error.text) }</div>
            </div>
            if let Stage::Picking(_, true) = view.stage {
                // Translators: goes back to the other player's ticket, to change it.
                { element("div", "foot", button("plain", tr("Take back “Done”"), dispatch.on_click(Action::TakeBack))) }
            } else {
                { around.foot(GameKind::LottoDuel, winner.is_some(), foot(view, around, dispatch)) }
            }
        </div>
    }
}

fn foot(view: &View, around: &Surroundings, dispatch: &Dispatch<Action>) -> Html {
    let is_begun = view.round > 1 || view.picks.iter().any(|picks| picks.count() > 0);
    html! {
        <>
            { rules_line(&Setup.into(), &dispatch.page()) }
            if is_begun {
                { button("plain", tr("New game"), dispatch.page().on_click(Msg::Restart(Setup.into()))) }
            } else {
                { around.one_player(GameKind::LottoDuel) }
            }
        </>
    }
}

fn picking(view: &View, names: &[Name; 2], seat: Seat, input: &TicketInput) -> Html {
    let (other, others) = (seat.other(), view.picks[seat.other() as usize]);
    html! {
        <>
            { ball_row("ticket", &words::ticket(names, seat), &Vec::from_iter(input.ticket().iter()), &[]) }
            // The picker shows these with rings.
            if others.count() > 0 {
                { ball_row("visually-hidden", &words::ticket(names, other), &Vec::from_iter(others.iter()), &[]) }
            }
            { input.picker(others) }
        </>
    }
}

fn draw(view: &View, around: &Surroundings) -> Html {
    let (six, further) = view.balls();
    // Of the further balls, only the one that wins the round is lit.
    let deciding = further.and_then(<[u8]>::last).filter(|_| view.round_winner().is_some());
    let lit: Vec<_> = six.iter().chain(deciding).copied().collect();
    let ticket = |seat: Seat| {
        let picks = Vec::from_iter(view.picks[seat as usize].iter());
        html! {
            <div class={classes!("own-ticket", colour(seat))}>
                { ball_row("ticket", &words::ticket(&around.names, seat), &picks, &lit) }
                <p>
                    if let Stage::Drawn { draws, .. } = view.stage {
                        { span(&lotto::words::matched(&draws[seat as usize])) }
                        { text("b", "", &lotto::words::prize(&draws[seat as usize])) }
                    }
                    // Money decides nothing in a match, and the games so far need the room.
                    if around.in_match.is_none() {
                        { text("small", "", &words::money(&view.totals[seat as usize])) }
                    }
                </p>
            </div>
        }
    };
    html! {
        <>
            <div class="draw">
                { ball_row("landed", tr("Drawn numbers"), six, &[]) }
                if let Some(further) = further {
                    { ball_row("landed further", tr("Extra balls, which pay nothing"), further, deciding.copied().as_slice()) }
                }
            </div>
            <div class="tickets">{ for Seat::BOTH.map(ticket) }</div>
        </>
    }
}

fn controls(
    view: &View,
    around: &Surroundings,
    input: &TicketInput,
    dispatch: &Dispatch<Action>,
) -> Html {
    let names = &around.names;
    let next = |label| button(MAIN_BUTTON, label, dispatch.on_click(Action::Next));
    match view.stage {
        Stage::Picking(_, false) => input.form(tr("Done"), dispatch.on_text(Action::Done)),
        Stage::Picking(_, true) => {
            input.form(tr_in("button", "Draw"), on_draw(dispatch, Action::Done, Action::Finish))
        }
        Stage::Landing => skip_button(dispatch.on(|()| Action::Finish)),
        Stage::Drawn { .. } if view.score.winner(TARGET).is_some() => {
            around.rematch(dispatch.on_click(Action::Next))
        }
        Stage::Drawn { winner, .. } => html! {
            <>
                { round_result(names, winner) }
                <div class="buttons">
                    { next(tr("Next round")) }
                    { draw_button(Classes::new(), tr("Same numbers"), on_draw(dispatch, |()| Action::SameNumbers, Action::Finish)) }
                </div>
            </>
        },
    }
}

pub fn help() -> Html {
    html! { <div class="stack">{ paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr)) }{ tables::prizes() }</div> }
}

/// Nothing, until there has been a draw.
pub fn statistics(Statistics { wins, totals }: &Statistics) -> Option<Html> {
    let tickets = section(tr("All your tickets"), &tables::money(totals), Html::default());
    let sections = games_won(wins).into_iter().chain([tickets]).collect();
    (totals.tickets() > 0).then(|| card(GameKind::LottoDuel, sections, ""))
}
