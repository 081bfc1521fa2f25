//! Who is playing: four seats round a table, and under it anyone else who is remembered.

use crate::{
    games::{
        Setting,
        family::{Action, MOST_SEATS, Player, Roster, Skill, Start, Token, seating},
    },
    picture::{Pattern, Picture},
};

use super::token::token;
use crate::ui::{components::outlines::thumbnail, pages::games::prelude::*};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chosen: Vec<Token>,
    pub together: bool,
    /// The button that starts the game, with whatever goes with it.
    pub start: Html,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn Lobby(Props { chosen, together, start, error, dispatch }: &Props) -> Html {
    use_language();
    let settings = use_players();
    let (roster, together) = (&settings.roster, *together);
    let last_tapped = use_state_eq(|| None::<Token>);
    let seats = seating(roster, chosen);
    let place = |&token: &Token| {
        let last_tapped = last_tapped.setter();
        let onclick = dispatch.on(move |_| {
            last_tapped.set(Some(token));
            Action::Toggle(token)
        });
        seat(token, roster.get(token), chosen.contains(&token), onclick, &dispatch.page())
    };
    let others: Vec<_> = roster
        .players()
        .iter()
        .map(|player| player.token)
        .filter(|it| !seats.contains(it))
        .collect();
    let newcomer = last_tapped.filter(|token| chosen.contains(token)).and_then(|it| roster.get(it));
    let newcomer = newcomer.filter(|player| player.name.is_blank() && !player.has_played());
    html! {
        <div class={classes!(PLAY, "family", "lobby")}>
            <div class="board card">
                <div class="stage">
                    <div class="round-table">
                        <ul class={classes!("roster", KEEPS_FOCUS)} aria-label={tr("Players")}>{ for seats.iter().map(place) }</ul>
                        <div class="table-top" data-token={newcomer.map(|player| player.token.word())}>
                            if let Some(player) = newcomer {
                                { starting_points(player, roster, &dispatch.of()) }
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
                    { start.clone() }
                </div>
            </div>
        </div>
    }
}

fn seat(
    shape: Token,
    player: Option<&Player>,
    is_chosen: bool,
    onclick: Callback<MouseEvent>,
    dispatch: &Dispatch,
) -> Html {
    let name = player.map_or(shape.label(), Player::display_name);
    html! {
        <li key={shape.word()} data-token={shape.word()}>
            <button type="button" aria-pressed={is_chosen.to_string()} {onclick}>
                { token(shape) }
                { text("bdi", "", name) }
                { icon(if is_chosen { icons::TICK } else { icons::PLUS }) }
            </button>
            if player.is_some() {
                { icon_button("tool", icons::PENCIL, &phrase!("Change {name}", name), dispatch.frame().on_click(FrameMsg::OpenDialog(Dialog::Edit(shape as usize)))) }
            }
        </li>
    }
}

/// Each has a picture of about as much as it asks, for those who do not read.
fn starting_points(player: &Player, roster: &Roster, dispatch: &Dispatch<Setting>) -> Html {
    let option = |start: Start| {
        let picture = match start {
            Start::Beginner => Picture::arranged(Pattern::Rows(2), 2).on_board(300, 200),
            Start::ToTen => Picture::arranged(Pattern::Rows(3), 5).on_board(380, 200),
            Start::ToHundred => Picture::arranged(Pattern::Rows(5), 15),
            Start::GrownUp => Picture::arranged(Pattern::Rows(9), 54),
        };
        let is_current = player.skill == Skill::starting(start);
        let onclick = dispatch.on_click(Setting::Roster(roster.restarted(player.token, start)));
        html! {
            <button type="button" aria-pressed={is_current.to_string()} {onclick}>
                { thumbnail(&picture) }
                { span(start.label()) }
            </button>
        }
    };
    let question = phrase!("Where does {name} start?", name = player.display_name());
    html! {
        <>
            { text("h2", "", &question) }
            <div class="starting-points" role="group" aria-label={tr("Starting point")}>{ for Start::all().map(option) }</div>
        </>
    }
}
