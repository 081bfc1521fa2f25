mod options;
mod practice;
mod presenter;

use gloo::timers::callback::Timeout;
use hunch::{
    games::asterisks::{Action, Field, Mode, Player, Reveal, Stage, View, words},
    typed::Name,
};
pub use options::options;
use yew::prelude::*;

use super::game::rules_line;
use crate::{
    components::{
        asterisk_field::AsteriskField,
        controls::{button, sends, switch},
        guess_form::GuessForm,
        text::{element, text},
    },
    model::Msg,
};

/// How long a finished game stays up before the next starts by itself.
const NEW_GAME_MS: u32 = 6_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub field: Option<Field>,
    pub names: [Name; 2],
    pub masked: bool,
    pub refusal: String,
    pub send: Callback<Msg>,
}

#[component]
pub fn AsterisksScreen(props: &Props) -> Html {
    let Props { view, names, send, .. } = props;
    use_effect_with((timed_action(view), view.deal), {
        let send = send.clone();
        |(timed, _)| {
            let timer = timed
                .clone()
                .map(|(ms, action)| Timeout::new(ms, move || send.emit(action.into())));
            || drop(timer)
        }
    });

    let presenting = view.rules.mode == Mode::Class;
    let shown = view.shown_answer.is_some();
    html! {
        <div
            class={classes!("play", "asterisks", presenting.then_some("presenting"), spotlight(view).map(colour))}
            tabindex="-1"
            onkeydown={presenting.then(|| presenter::keys(view, send))}
        >
            { scoreboard(view, names) }
            { element("div", "stage card", stage(props)) }
            { element("div", "panel", if presenting { presenter::panel(view, send) } else { panel(props) }) }
            <div class="foot">
                { rules_line(view.rules.into(), send) }
                { switch("Show the answer", shown, send.reform(move |_| Action::ShowAnswer(!shown).into())) }
            </div>
        </div>
    }
}

/// The move that time makes by itself, and after how many milliseconds.
fn timed_action(view: &View) -> Option<(u32, Action)> {
    match view.stage {
        Stage::Revealed { reveal: Reveal::Duel { game_winner: Some(_), .. }, .. } => {
            Some((NEW_GAME_MS, Action::Next))
        }
        _ if view.flashing => view.rules.flash().map(|ms| (ms.into(), Action::Cover)),
        _ => None,
    }
}

/// The player whose turn it is, or who has just scored.
fn spotlight(view: &View) -> Option<Player> {
    match view.stage {
        Stage::Turn(player) if view.rules.mode == Mode::Duel => Some(player),
        Stage::Revealed { reveal: Reveal::Duel { round_winner, .. }, .. } => round_winner,
        _ => None,
    }
}

fn colour(player: Player) -> &'static str {
    match player {
        Player::One => "player-one",
        Player::Two => "player-two",
    }
}

fn scoreboard(view: &View, names: &[Name; 2]) -> Html {
    if view.rules.mode != Mode::Duel {
        return element("div", "scoreboard solo", text("p", "score", &words::round(view)));
    }
    let badge = |player| {
        let class =
            classes!("badge", colour(player), (spotlight(view) == Some(player)).then_some("lit"));
        html! { <p {class}>{ text("bdi", "", words::name(names, player)) }</p> }
    };
    html! {
        <div class="scoreboard" role="group" aria-label="Score">
            { badge(Player::One) }
            { text("p", "score", &view.score.to_string()) }
            { badge(Player::Two) }
            if let Some(last) = view.last_game {
                { text("p", "last-game", &words::last_game(names, last)) }
            }
        </div>
    }
}

fn stage(Props { view, field, .. }: &Props) -> Html {
    let revealed = matches!(view.stage, Stage::Revealed { .. });
    let board = match (&view.stage, field) {
        (Stage::Revealed { reveal: Reveal::PracticeOver { attempts, .. }, .. }, _) => {
            practice::chart(attempts)
        }
        (_, Some(field)) => {
            html! { <AsteriskField field={field.clone()} {revealed} must_fit={view.rules.flash().is_some()} /> }
        }
        (_, None) => text("p", "cover", &words::cover(view)),
    };
    html! {
        <>
            { board }
            if let Some(count) = view.shown_answer.filter(|_| !revealed) {
                { text("p", "answer", &words::answer(count)) }
            }
        </>
    }
}

fn panel(Props { view, names, masked, refusal, send, .. }: &Props) -> Html {
    let go =
        |label, action: Action| button("primary large next", label, sends(send, action.into()));
    match &view.stage {
        Stage::Waiting | Stage::Thinking => go("Ready", Action::Show),
        &Stage::Turn(player) => html! {
            <GuessForm
                label={words::prompt(view.rules.mode, names, player)}
                submit_label="Guess"
                turn={2 * view.deal + player as u64}
                masked={*masked && view.rules.mode == Mode::Duel}
                signed=false
                refusal={refusal.clone()}
                on_submit={send.reform(|text| Action::Guess(text).into())}
            />
        },
        Stage::Revealed { count, reveal } => {
            let is_last = matches!(reveal, Reveal::PracticeOver { .. });
            html! {
                <div class="result">
                    { outcome(*count, reveal, names) }
                    { answer(view, *count) }
                    { go(if is_last { "Play again" } else { "Next round" }, Action::Next) }
                </div>
            }
        }
    }
}

fn answer(view: &View, count: i32) -> Html {
    html! {
        <p class="explained">
            { text("b", "", &words::answer(count)) }
            { text("span", "", &words::explanation(view.rules.layout, count)) }
        </p>
    }
}

fn outcome(count: i32, reveal: &Reveal, names: &[Name; 2]) -> Html {
    match reveal {
        Reveal::Duel { guesses, round_winner, game_winner } => {
            let guess = |player| {
                html! {
                    <li class={classes!(colour(player), (*round_winner == Some(player)).then_some("lit"))}>
                        { text("bdi", "", words::name(names, player)) }
                        { text("b", "", &guesses[player as usize].to_string()) }
                    </li>
                }
            };
            let round_class = if game_winner.is_some() { "quiet" } else { "headline" };
            html! {
                <>
                    <ul class="guesses" aria-label="Guesses">{ guess(Player::One) }{ guess(Player::Two) }</ul>
                    { text("p", round_class, &words::round_result(names, *round_winner)) }
                    if let Some(winner) = game_winner {
                        { text("p", "headline champion", &words::game_result(names, *winner)) }
                    }
                </>
            }
        }
        Reveal::Practice { guess } => text("p", "headline", &words::attempt(count, *guess)),
        Reveal::PracticeOver { guess, marks, .. } => html! {
            <>
                { text("p", "lead", &words::practice_result(*marks)) }
                { text("p", "quiet", &words::attempt(count, *guess)) }
            </>
        },
        Reveal::Class => Html::default(),
    }
}
