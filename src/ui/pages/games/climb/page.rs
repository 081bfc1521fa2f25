use gloo::timers::callback::Interval;

use super::stairs::stairs;
use crate::{
    games::{
        Challenge, GameLink, Record,
        climb::{Action, Setup, Stage, View, words},
    },
    link::Address,
    picture::{Pattern, Picture},
    random::Seed,
    ui::{
        browser::seeds::todays_seed,
        components::{
            celebration::victory,
            outlines::thumbnail,
            question::{Question, outcome},
        },
        pages::games::{
            prelude::*,
            shared::challenge::{next_game_label, send_button, standing},
        },
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub challenge: Challenge,
    pub seed: Seed,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn ClimbPage(Props { view, challenge, seed, dispatch }: &Props) -> Html {
    use_language();
    let (ticks, record, today) = (use_settings().hears_ticks(), view.record, use_today());
    let send = || send_button(challenge, &dispatch.page());
    let question = |asked, verdict| Question {
        asked,
        verdict,
        ticks,
        on_answer: dispatch.on(Action::Answer),
        on_count: Callback::noop(),
        on_look_again: dispatch.on_click(Action::LookAgain),
    };
    let start = |label| {
        icon_button(
            classes!(MAIN_BUTTON, "go"),
            icons::PLAY,
            label,
            dispatch.on_click(Action::Start),
        )
    };
    let next = |label| {
        icon_button(
            classes!(MAIN_BUTTON, "go"),
            icons::ONWARD,
            label,
            dispatch.on_click(Action::Next),
        )
    };
    let todays =
        html! { if *seed != today { { link("button", tr("Today’s climb"), address(&today)) } } };
    let day = if *seed == today { Some(tr("Today’s climb")) } else { words::date_of(seed) };
    let (stage, panel) = match &view.stage {
        Stage::Unstarted => (
            invitation(day, record, challenge),
            // Translators: a verb: begin the game or the quiz.
            html! { <div class="stack">{ start(tr("Start")) }<div class="buttons">{ send() }{ todays }</div></div> },
        ),
        Stage::Asking(asked) => {
            let question = question(asked, None);
            (question.stage(), question.answers())
        }
        Stage::Answered(asked, verdict) => {
            let question = question(asked, Some(verdict));
            let panel = match (verdict.is_right(), view.is_paused) {
                // The answers stay, and keep the focus for the next question.
                (true, false) => question.answers(),
                (true, true) => {
                    html! { <div class="stack">{ outcome(verdict) }{ next(tr("Go on")) }</div> }
                }
                (false, _) => {
                    html! { <div class="stack">{ outcome(verdict) }{ next(tr("Next")) }</div> }
                }
            };
            (question.stage(), panel)
        }
        &Stage::Over(closest) => (
            ending(view, closest, challenge),
            html! { <div class="stack">{ start(next_game_label(challenge)) }<div class="buttons">{ send() }{ todays }</div></div> },
        ),
    };
    html! {
        <div class={classes!(PLAY, "climb")}>
            <div class="exits">{ exits(view, dispatch) }</div>
            <div class="board card">
                { stairs(view.height, record.best, challenge.to_beat, view.misses_left) }
                { element("div", "stage", stage) }
                { element("div", "panel", panel) }
            </div>
        </div>
    }
}

/// The seed of today's climb. Timers stop while a device sleeps, so it looks at the date each second.
#[hook]
fn use_today() -> Seed {
    let today = use_state_eq(todays_seed);
    let setter = today.setter();
    use_effect_with((), move |()| {
        let clock = Interval::new(1_000, move || setter.set(todays_seed()));
        || drop(clock)
    });
    todays_seed()
}

fn address(seed: &Seed) -> Address {
    GameLink { setup: Setup.into(), seed: Some(seed.clone()) }.address()
}

fn exits(view: &View, dispatch: &Dispatch<Action>) -> Html {
    let is_between_questions = matches!(view.stage, Stage::Answered(..));
    let can_pause =
        matches!(view.stage, Stage::Asking(_)) || is_between_questions && view.misses_left > 0;
    html! {
        <>
            if view.is_paused && is_between_questions {
                { button("plain", tr("End this climb"), dispatch.on_click(Action::End)) }
            }
            if can_pause {
                <button type="button" class="pause" aria-pressed={view.is_paused.to_string()} aria-keyshortcuts="P" onclick={dispatch.on_click(Action::Pause(!view.is_paused))}>
                    { icon(icons::PAUSE) }
                    { span(tr("Pause")) }
                </button>
            }
        </>
    }
}

fn invitation(day: Option<&str>, record: Record, challenge: &Challenge) -> Html {
    html! {
        <div class="ending">
            if let Some(day) = day {
                { text("p", "headline", day) }
            }
            { text("p", "champion", tr(words::INVITATION)) }
            { standing(challenge) }
            { text("p", "lead", tr(words::RULES)) }
            if record.is_replay {
                { text("p", "quiet", tr(words::REPLAY)) }
            }
        </div>
    }
}

fn ending(view: &View, closest: Option<[i32; 2]>, challenge: &Challenge) -> Html {
    let amounts = |amounts @ [_, more]: [i32; 2]| {
        let width = (2 * more).isqrt().max(3) as u8;
        let board = Picture::arranged(Pattern::Rows(width), more);
        let amount = |count| {
            let picture =
                Picture::arranged(Pattern::Rows(width), count).on_board(board.width, board.height);
            html! { <div>{ thumbnail(&picture) }{ text("b", "", &numeral(count)) }</div> }
        };
        html! {
            <>
                <div class="told-apart" aria-hidden="true">{ for amounts.map(amount) }</div>
                { text("p", "lead", &words::closest(amounts)) }
            </>
        }
    };
    let details = html! {
        <>
            { standing(challenge) }
            if let Some(remark) = words::remark(view) {
                { text("p", if view.is_new_best() { "headline" } else { "quiet" }, remark) }
            }
            if let Some(closest) = closest.filter(|_| challenge.to_beat.is_none()) {
                { amounts(closest) }
            }
        </>
    };
    let result = words::result(view.height);
    let is_beaten = challenge.to_beat.is_some_and(|friend| friend > view.height);
    match view.is_new_best() && !is_beaten {
        true => victory(&result, details),
        false => html! { <div class="ending">{ text("p", "champion", &result) }{ details }</div> },
    }
}
