//! A match: what it puts around the game in play, and its champion.

use super::{
    prelude::*,
    shared::{
        duel::{MatchControls, Surroundings, colour, games_won},
        statistics::card,
    },
};
use crate::{
    games::{
        GameKind, duel,
        duel::{Seat, Wins},
        series::{Action, Event, Setup, TARGET, View, words},
    },
    i18n::sentences,
    input::Name,
    ui::components::celebration::victory,
};

const CROWN: &str = "M3 19h18l1-12-6 5-4-8-4 8-6-5z";

/// The game in play sends its moves as the match's.
pub fn as_match_move(msg: Msg) -> Msg {
    match msg {
        Msg::Play(action) => Action::Play(action.into()).into(),
        Msg::DraftMove(action) => Msg::DraftMove(Action::Play(action.into()).into()),
        other => other,
    }
}

pub fn controls(view: &View, names: &[Name; 2], dispatch: &Dispatch<Action>) -> MatchControls {
    let (is_won, is_decided) =
        (view.results.len() == view.number, view.score.winner(TARGET).is_some());
    let next = html! {
        <div class="next-game">
            { board(view, names) }
            { button(MAIN_BUTTON, if is_decided { tr("Next") } else { tr("Next game") }, dispatch.on_click(Action::Next)) }
        </div>
    };
    let foot = html! {
        if !is_won {
            { text("b", "rules", &words::standing(view)) }
            if view.can_pass {
                // Translators: leaves this game out of the match.
                { button("plain", tr("Pass over"), dispatch.on_click(Action::Pass)) }
            } else {
                { button("plain", tr("New match"), dispatch.page().on_click(Msg::Restart(Setup.into()))) }
            }
        }
    };
    MatchControls { next, foot }
}

/// The games so far, each in its winner's colour.
fn board(view: &View, names: &[Name; 2]) -> Html {
    let result = |(number, &(event, winner)): (usize, &(Event, Seat))| {
        let said = sentences([
            words::game_and_title(number, event),
            duel::words::game_result(names, winner),
        ]);
        html! {
            <li class={colour(winner)} aria-label={said}>
                { text("small", "", tr(event.title())) }
                { text("bdi", "", duel::words::name(names, winner)) }
            </li>
        }
    };
    html! { <ol class="games-so-far" aria-label={words::standing(view)}>{ for (1..).zip(&view.results).map(result) }</ol> }
}

pub fn champion(
    view: &View,
    champion: Seat,
    around: &Surroundings,
    dispatch: &Dispatch<Action>,
) -> Html {
    let details = html! { <>{ element("div", "crown", icon(CROWN)) }{ text("p", "headline", &view.score.to_string()) }</> };
    html! {
        <div class={classes!(PLAY, "crowned")}>
            <div class={classes!("board", "card", colour(champion))}>
                { element("div", "stage", victory(&words::champion(&around.names, champion), details)) }
                <div class="panel">{ board(view, &around.names) }{ around.rematch(dispatch.on_click(Action::Rematch)) }</div>
            </div>
            <div class="foot" />
        </div>
    }
}

/// Nothing, until a match has been won.
pub fn statistics(wins: &Wins) -> Option<Html> {
    Some(card(GameKind::Match, vec![games_won(wins)?], ""))
}
