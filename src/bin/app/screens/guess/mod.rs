mod options;
mod review;

use hunch::{
    figures::grouped,
    games::{
        Choice,
        guess::{Action, Stage, Step, Verdict, View, words},
    },
    save::Settings,
    typed::Name,
};
pub use options::options;
use yew::prelude::*;

use super::game::rules_line;
use crate::{
    browser::form::Form,
    components::{
        controls::{button, sends, submit, text_box},
        guess_form::GuessForm,
        icons::{self, icon},
        number_line::{ends, pin_labels, track},
        text::{element, note, span, text},
    },
    model::Msg,
};

/// More tries than this are only counted in words.
const MOST_PIPS: usize = 10;

pub fn screen(view: &View, settings: &Settings, refusal: &str, send: &Callback<Msg>) -> Html {
    let (said, board, panel) = match &settings.guesser {
        Some(name) => (
            speech(&words::headline(view, name), &words::detail(view)),
            board(view),
            panel(view, refusal, send),
        ),
        None => (
            speech(words::GREETING, ""),
            text("p", "mystery", "?"),
            name_form(settings, refusal, send),
        ),
    };
    let ending = match view.stage {
        Stage::Won { .. } => Some("reviewing won"),
        Stage::Lost { .. } => Some("reviewing"),
        _ => None,
    };
    html! {
        <div class="play guess">
            <div class={classes!("stage", "card", ending)}>{ said }{ board }</div>
            { element("div", "panel", panel) }
            { element("div", "foot", rules_line(view.rules.into(), send)) }
        </div>
    }
}

fn speech(headline: &str, detail: &str) -> Html {
    html! { <div class="speech">{ text("p", "headline", headline) }{ text("p", "detail", detail) }</div> }
}

fn name_form(settings: &Settings, refusal: &str, send: &Callback<Msg>) -> Html {
    let settings = settings.clone();
    let onsubmit = send.reform(move |event: SubmitEvent| {
        match Name::new(&Form::submitted(&event).text("name")) {
            Ok(name) => Msg::Configure(Settings { guesser: Some(name), ..settings.clone() }),
            Err(cause) => Msg::Refuse(cause.to_string()),
        }
    });
    html! {
        <form class="inline name-form" {onsubmit}>
            { text_box("next", words::NAME_PROMPT, "name", "") }
            { submit("primary", "Start") }
            { note(refusal) }
        </form>
    }
}

fn board(view: &View) -> Html {
    if let Stage::Won { secret } | Stage::Lost { secret } = view.stage {
        return review::review(view, secret);
    }
    html! {
        <div class="hunt">
            { number_line(view) }
            { clues(view) }
            if let Stage::Hunting { tries_left, .. } = view.stage {
                { tries(tries_left, view.rules.tries().into()) }
            }
        </div>
    }
}

fn number_line(view: &View) -> Html {
    let window = view.window();
    let pins: Vec<Step> =
        view.steps.iter().copied().filter(|step| window.contains(step.clue.guess)).collect();
    let pointed_at = match view.stage {
        Stage::Hunting { hint, .. } => hint,
        Stage::Asking { guess: number } | Stage::Found { number } => Some(number),
        _ => None,
    };
    html! {
        <div class="number-line">
            { text("p", "remaining", &view.remaining.map(words::remaining).unwrap_or_default()) }
            { pin_labels(window, &pins) }
            { track(window, view.remaining, &pins, pointed_at) }
            { ends(window, if window == view.rules.range() { "" } else { "zoomed in" }) }
        </div>
    }
}

/// One row of the latest shows, so that a long game never pushes its verdict off the screen.
fn clues(view: &View) -> Html {
    let in_a_row = if view.steps.iter().all(|step| step.clue.guess.abs() < 1_000) { 5 } else { 3 };
    let hidden = view.steps.len().saturating_sub(in_a_row);
    let chips = view.steps.iter().enumerate().map(|(place, step)| clue(step, place < hidden));
    html! { <ol class="clues" aria-label="Guesses so far">{ for chips }</ol> }
}

fn clue(Step { clue, .. }: &Step, hidden: bool) -> Html {
    let way = match clue.verdict {
        Verdict::TooLow => icons::UP,
        Verdict::Right => icons::TICK,
        Verdict::TooHigh => icons::DOWN,
    };
    html! {
        <li class={hidden.then_some("visually-hidden")}>
            { text("b", "", &grouped(clue.guess).to_string()) }
            { icon(way) }
            { text("small", "", clue.verdict.label()) }
        </li>
    }
}

fn tries(left: usize, all: usize) -> Html {
    let pip = |place| element("i", if place < left { "" } else { "spent" }, Html::default());
    let pips = if all <= MOST_PIPS { all } else { 0 };
    html! {
        <p class="tries">{ element("span", "pips", (0..pips).map(pip).collect()) }{ span(&words::tries_left(left)) }</p>
    }
}

fn panel(view: &View, refusal: &str, send: &Callback<Msg>) -> Html {
    let act = |class, label: &str, action: Action| button(class, label, sends(send, action.into()));
    let choose =
        || button("", "Choose the number", sends(send, Msg::from(Action::Choose).asking()));
    let play_again = || act("primary large next", "Play again", Action::PlayAgain);
    let take_back = |class, place: usize| {
        act(class, &words::take_back(view.steps[place].clue), Action::TakeBack(place))
    };
    let form = |label: &str, submit_label, masked, action: fn(String) -> Action| {
        html! {
            <GuessForm
                label={label.to_owned()}
                {submit_label}
                turn={view.steps.len() as u64}
                {masked}
                signed={view.rules.range().min() < 0}
                refusal={refusal.to_owned()}
                on_submit={send.reform(move |text| action(text).into())}
            />
        }
    };
    let last = view.steps.len().checked_sub(1);

    let (main, others) = match view.stage {
        Stage::Choosing => (
            form(words::SECRET_PROMPT, "Hide", true, Action::Hide),
            vec![act("", "Let the computer choose", Action::PlayAgain)],
        ),
        Stage::Hunting { .. } => (
            form(words::GUESS_PROMPT, "Guess", false, Action::Guess),
            vec![act("", "Hint", Action::Hint), choose()],
        ),
        Stage::Won { .. } | Stage::Lost { .. } => (play_again(), vec![choose()]),
        Stage::Asking { .. } => {
            let answers = html! {
                <div class="answers keeps-focus" role="group" aria-label="The computer’s guess is">
                    { act("large next", "Too low", Action::Answer(Verdict::TooLow)) }
                    { act("primary large", "That’s it!", Action::Answer(Verdict::Right)) }
                    { act("large", "Too high", Action::Answer(Verdict::TooHigh)) }
                </div>
            };
            (answers, last.map(|place| take_back("", place)).into_iter().collect())
        }
        Stage::Found { .. } => (play_again(), Vec::new()),
        Stage::Conflict { earlier } => {
            let either =
                earlier.into_iter().chain(last).map(|place| take_back("primary next", place));
            (
                element("section", "stack", either.collect()),
                vec![act("", "Play again", Action::PlayAgain)],
            )
        }
    };
    html! { <>{ main }{ element("div", "buttons", others.into_iter().collect()) }</> }
}
