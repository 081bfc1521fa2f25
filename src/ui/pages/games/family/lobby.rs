//! Who is playing: four seats round a table, and under it anyone else who is remembered.

use super::token::token;
use crate::{
    games::family::{Action, MOST_SEATS, Player, Roster, Start, Token, View, seating, words},
    picture::{Pattern, Picture},
    ui::{components::outlines::thumbnail, pages::games::prelude::*},
};

/// `start` is the button that starts the game, with whatever goes with it.
pub fn lobby(
    view: &View,
    chosen: &[Token],
    roster: &Roster,
    start: Html,
    error: &FormError,
    dispatch: &Dispatch<Action>,
) -> Html {
    let (together, seats) = (view.together, seating(roster, chosen));
    let place = |&token: &Token| seat(token, roster.get(token), chosen.contains(&token), dispatch);
    let others: Vec<_> = roster
        .players()
        .iter()
        .map(|player| player.token)
        .filter(|it| !seats.contains(it))
        .collect();
    let newcomer = view.newcomer.as_ref().and_then(|named| Some((named, roster.get(named.token)?)));
    html! {
        <div class={classes!(PLAY, "family", "lobby")}>
            <div class="board card">
                <div class="stage">
                    <div class="round-table">
                        <ul class={classes!("roster", KEEPS_FOCUS)} aria-label={tr("Players")}>{ for seats.iter().map(place) }</ul>
                        <div class="table-top" data-token={newcomer.map(|it| it.0.token.word())}>
                            if let Some((named, player)) = newcomer {
                                { text("h2", "", &words::where_to_start(named)) }
                                { starting_points(player, dispatch) }
                            } else {
                                { text("h2", "", tr("Who is playing?")) }
                                if chosen.len() < MOST_SEATS {
                                    { text("p", "quiet", tr("Tap a shape to take a seat.")) }
                                }
                            }
                        </div>
                    </div>
                    if !others.is_empty() {
                        <ul class={classes!("roster", "bench", KEEPS_FOCUS)} aria-label={tr("Other players")}>{ for others.iter().map(place) }</ul>
                    }
                </div>
                <div class="panel">
                    { note(&error.text) }
                    <div class="buttons">
                        // Translators: a way to play: everyone's points go towards one goal.
                        { switch(tr("Together"), together, dispatch.on(move |_| Action::Together(!together))) }
                        if !roster.free_tokens().is_empty() {
                            { button("plain", tr("Add a player"), dispatch.frame().on_click(FrameMsg::OpenDialog(Dialog::Add))) }
                        }
                    </div>
                    { start }
                </div>
            </div>
        </div>
    }
}

fn seat(
    shape: Token,
    player: Option<&Player>,
    is_chosen: bool,
    dispatch: &Dispatch<Action>,
) -> Html {
    let id = format!("start-of-{}", shape.word());
    let name = player.map_or(shape.label(), Player::display_name);
    html! {
        <li key={shape.word()} data-token={shape.word()}>
            <button type="button" aria-pressed={is_chosen.to_string()} aria-describedby={id.clone()} onclick={dispatch.on_click(Action::Toggle(shape))}>
                { token(shape) }
                { text("bdi", "", name) }
                if let Some(start) = player.filter(|_| is_chosen).and_then(|player| player.skill.start()) {
                    <small {id} aria-hidden="true">{ span(start.label()) }</small>
                }
                { icon(if is_chosen { icons::TICK } else { icons::PLUS }) }
            </button>
            if player.is_some() {
                { icon_button("tool", icons::PENCIL, &phrase!("Change {name}", name), dispatch.frame().on_click(FrameMsg::OpenDialog(Dialog::Edit(shape as usize)))) }
            }
        </li>
    }
}

/// Each has a picture of about as much as it asks, for those who do not read.
pub fn starting_points(player: &Player, dispatch: &Dispatch<Action>) -> Html {
    let option = |start: Start| {
        let picture = match start {
            Start::Beginner => Picture::arranged(Pattern::Rows(2), 2).on_board(300, 200),
            Start::ToTen => Picture::arranged(Pattern::Rows(3), 5).on_board(380, 200),
            Start::ToHundred => Picture::arranged(Pattern::Rows(5), 15),
            Start::GrownUp => Picture::arranged(Pattern::Rows(9), 54),
        };
        let is_current = player.skill.start() == Some(start);
        let onclick = dispatch.on_click(Action::StartAt(player.token, start));
        html! {
            <button type="button" aria-pressed={is_current.to_string()} {onclick}>
                { thumbnail(&picture) }
                { span(start.label()) }
            </button>
        }
    };
    html! {
        <div key={player.token.word()} class="starting-points" role="group" aria-label={tr("Starting point")}>{ for Start::all().map(option) }</div>
    }
}
