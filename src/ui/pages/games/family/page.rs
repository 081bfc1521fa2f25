//! A game from its first turn to its end.

use super::{lobby::lobby, token::token};
use crate::{
    games::family::{Action, Ending, Named, Score, Stage, TURNS, View, words},
    ui::{
        components::{
            celebration::{pips, victory},
            question::{Question, outcome},
        },
        pages::games::prelude::*,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn FamilyPage(Props { view, error, dispatch }: &Props) -> Html {
    use_language();
    let (settings, ticks) = (use_players(), use_settings().hears_ticks());
    let returning = view.first.as_ref();
    let go = |icon, label, action| {
        icon_button(classes!(MAIN_BUTTON, "go"), icon, label, dispatch.on_click(action))
    };
    let question = |asked, verdict| Question {
        asked,
        verdict,
        ticks,
        on_answer: dispatch.on(Action::Answer),
        on_count: dispatch.on(|(field, mark)| Action::Count(field, mark)),
        on_look_again: dispatch.on_click(Action::Ready),
    };
    let (lit, stage, panel) = match &view.stage {
        Stage::Lobby(chosen) => {
            let class = if chosen.is_empty() { classes!("large") } else { MAIN_BUTTON.into() };
            let start = start_button(class, tr("Start"), returning, dispatch);
            return lobby(view, chosen, &settings.roster, start, error, dispatch);
        }
        &Stage::Waiting(seat) => {
            (Some(seat), hand_over(&view.scores[seat]), go(icons::PLAY, tr("Ready"), Action::Ready))
        }
        Stage::Asking(seat, asked) => {
            let question = question(asked, None);
            (Some(*seat), question.stage(), question.answers())
        }
        Stage::Answered(seat, asked, verdict) => (
            Some(*seat),
            question(asked, Some(verdict)).stage(),
            html! {
                <div class="stack">
                    { outcome(verdict) }
                    if let Some(next) = view.next_seat {
                        { next_turn(&view.scores[next], go(icons::PLAY, tr("Ready"), Action::Ready)) }
                    } else {
                        { go(icons::ONWARD, tr("Next"), Action::Next) }
                    }
                </div>
            },
        ),
        Stage::AtGoal => (
            None,
            final_scores(view, &view.ending()),
            html! {
                <div class="stack">
                    { go(icons::PLAY, tr("Keep playing"), Action::Next) }
                    { button("large", tr("Stop here"), dispatch.on_click(Action::ToLobby)) }
                </div>
            },
        ),
        Stage::Over(ending) => (
            sole_winner(ending),
            final_scores(view, ending),
            start_button(MAIN_BUTTON.into(), tr("Play again"), returning, dispatch),
        ),
    };
    let leave = match view.stage {
        Stage::AtGoal => None,
        Stage::Over(_) => Some(tr("Change players")),
        _ => Some(tr("End this game")),
    };
    html! {
        <div class={classes!(PLAY, "family")} data-token={lit.map(|seat| view.scores[seat].token.word())}>
            <div class="exits">
                { text("p", "rules", &words::rules(view.together)) }
                if let Some(leave) = leave {
                    { button("plain", leave, dispatch.on_click(Action::ToLobby)) }
                }
            </div>
            { scoreboard(view, lit) }
            { element("div", "stage card", stage) }
            { element("div", "panel", panel) }
        </div>
    }
}

fn start_button(
    class: Classes,
    label: &str,
    first: Option<&Named>,
    dispatch: &Dispatch<Action>,
) -> Html {
    html! {
        <div class="stack start">
            if let Some(player) = first {
                <p class="with-token" data-token={player.token.word()}>
                    { token(player.token) }
                    { span(&words::goes_first(player)) }
                </p>
            }
            { icon_button(classes!(class, "go"), icons::PLAY, label, dispatch.on_click(Action::Start)) }
        </div>
    }
}

/// The players stay in the order of play, whatever their scores.
fn scoreboard(view: &View, lit: Option<usize>) -> Html {
    let has_scored = matches!(&view.stage, Stage::Answered(.., verdict) if verdict.is_right());
    let seat = |(seat, score): (usize, &Score)| {
        let is_lit = lit == Some(seat);
        html! {
            <li class={is_lit.then_some("lit")} data-token={score.token.word()} aria-label={words::points(score)}>
                { token(score.token) }
                { text("bdi", "", &score.name) }
                if !view.together {
                    { pips(score.points(), TURNS, is_lit && has_scored) }
                }
            </li>
        }
    };
    html! {
        <div class="seats">
            <ul aria-label={tr("Score")}>{ for view.scores.iter().enumerate().map(seat) }</ul>
            if view.together {
                <p class="tries">{ pips(view.total(), view.goal(), has_scored) }{ text("small", "", &words::total(view)) }</p>
            }
        </div>
    }
}

fn hand_over(score: &Score) -> Html {
    html! { <div class="hand-over">{ token(score.token) }{ text("p", "champion", &words::turn(score)) }</div> }
}

/// The next player's "Ready", in their colour and beside their shape.
fn next_turn(score: &Score, ready: Html) -> Html {
    html! {
        <div class="next-turn" data-token={score.token.word()}>
            { token(score.token) }
            { text("p", "", &words::turn(score)) }
            { ready }
        </div>
    }
}

fn sole_winner(ending: &Ending) -> Option<usize> {
    match ending {
        Ending::Won(seats) if seats.len() == 1 => seats.first().copied(),
        _ => None,
    }
}

fn final_scores(view: &View, ending: &Ending) -> Html {
    let (winners, is_won): (Vec<_>, _) = match ending {
        Ending::Won(seats) => (seats.iter().map(|&seat| &view.scores[seat]).collect(), true),
        Ending::Together { points, goal } => (view.scores.iter().collect(), points >= goal),
    };
    let line = |score: &Score| {
        let turn = |&is_right: &bool| {
            element(
                "li",
                if is_right { "taken" } else { "" },
                if is_right { icon(icons::TICK) } else { Html::default() },
            )
        };
        html! { <div class="line">{ token(score.token) }{ element("ol", "rounds", score.results.iter().map(turn).collect()) }{ text("b", "", &numeral(score.points())) }</div> }
    };
    let sentence = words::ending(view, ending);
    let details = html! {
        <>
            { element("p", "winners", winners.iter().map(|score| token(score.token)).collect()) }
            <div class="lines" aria-hidden="true">{ for view.scores.iter().map(line) }</div>
        </>
    };
    match is_won {
        true => victory(&sentence, details),
        false => {
            html! { <div class="ending">{ text("p", "champion", &sentence) }{ details }</div> }
        }
    }
}
