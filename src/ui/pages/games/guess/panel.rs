//! The controls for the next move.

use super::number_line::last_left;
use crate::{
    games::{
        Challenge, Setting,
        guess::{Action, Stage, Verdict, View, words},
    },
    input::Name,
    ui::{
        components::guess_form::GuessForm,
        pages::games::{
            prelude::*,
            shared::challenge::{next_game_label, send_button},
        },
    },
};

pub fn name_form(error: &FormError, dispatch: &Dispatch) -> Html {
    let onsubmit =
        dispatch.on_form(|form| Ok(Setting::Guesser(Some(form.read("name", Name::new)?)).into()));
    html! {
        <form class="inline name-form" {onsubmit}>
            { text_box(NEXT, tr(words::NAME_PROMPT), "name", "") }
            { submit("primary", tr("Start")) }
            { note(&error.text) }
        </form>
    }
}

pub fn panel(
    view: &View,
    challenge: &Challenge,
    error: &FormError,
    dispatch: &Dispatch<Action>,
) -> Html {
    let act = |label: &str, action: Action| button("", label, dispatch.on_click(action));
    let choose = || button("", tr("Choose the number"), dispatch.on_click(Action::Choose));
    let play_again =
        || button(MAIN_BUTTON, next_game_label(challenge), dispatch.on_click(Action::PlayAgain));
    let form = |label: &str, submit_label, masked: bool, action: fn(String) -> Action| {
        html! {
            <GuessForm
                label={label.to_owned()}
                {submit_label}
                turn={view.steps.len() as u64}
                {masked}
                suggestion={last_left(&view.steps).filter(|_| !masked)}
                signed={view.rules.range().min() < 0}
                error={error.text.clone()}
                on_submit={dispatch.on_text(action)}
            />
        }
    };

    let (main, others) = match view.stage {
        Stage::Choosing => (
            form(tr(words::SECRET_PROMPT), tr("Hide"), true, Action::Hide),
            vec![act(tr("Let the computer choose"), Action::PlayAgain)],
        ),
        Stage::Hunting { .. } => (
            form(tr(words::GUESS_PROMPT), tr_in("button", "Guess"), false, Action::Guess),
            // Translators: a noun: help. Keep it apart from the word for a guess.
            vec![act(tr("Hint"), Action::Hint), choose()],
        ),
        Stage::Won { .. } | Stage::Lost { .. } => {
            (play_again(), vec![send_button(challenge, &dispatch.page()), choose()])
        }
        Stage::Asking { .. } => (answers(view, dispatch), Vec::new()),
        Stage::Conflict { earlier } => {
            let either = earlier.into_iter().chain(view.steps.len().checked_sub(1));
            let either = either.map(|place| take_back(["primary", NEXT], view, place, dispatch));
            (
                element("div", "buttons", either.collect()),
                vec![act(tr("Play again"), Action::PlayAgain)],
            )
        }
        Stage::Found { .. } => (play_again(), Vec::new()),
    };
    html! { <>{ main }{ element("div", "buttons lesser", others.into_iter().collect()) }</> }
}

fn answers(view: &View, dispatch: &Dispatch<Action>) -> Html {
    let answer = |class: Option<&'static str>, label, verdict| {
        button(classes!("large", class), label, dispatch.on_click(Action::Answer(verdict)))
    };
    html! {
        <div class={classes!("answers", KEEPS_FOCUS)} data-turn={view.steps.len().to_string()} role="group" aria-label={tr("The computer’s guess is")}>
            { answer(Some(NEXT), tr("Too low"), Verdict::TooLow) }
            { answer(Some("primary"), tr("That’s it!"), Verdict::Right) }
            { answer(None, tr("Too high"), Verdict::TooHigh) }
        </div>
    }
}

/// Withdraws the answer at `place`, when the computer guesses.
pub fn take_back(
    class: impl Into<Classes>,
    view: &View,
    place: usize,
    dispatch: &Dispatch<Action>,
) -> Html {
    button(
        class,
        &words::take_back(view.steps[place].clue),
        dispatch.on_click(Action::TakeBack(place)),
    )
}
