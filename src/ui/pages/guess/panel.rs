//! The controls for the next move.

use hunch::{
    games::guess::{Action, Stage, Verdict, View, words},
    input::Name,
    settings::Setting,
};

use crate::ui::{components::guess_form::GuessForm, prelude::*};

pub fn name_form(error: &FormError, dispatch: &Dispatch) -> Html {
    let onsubmit =
        dispatch.on(|event: SubmitEvent| match Name::new(&Form::submitted(&event).text("name")) {
            Ok(name) => Setting::Guesser(Some(name)).into(),
            Err(cause) => Msg::error(cause),
        });
    html! {
        <form class="inline name-form" {onsubmit}>
            { text_box("next", tr(words::NAME_PROMPT), "name", "") }
            { submit("primary", tr("Start")) }
            { note(&error.text) }
        </form>
    }
}

pub fn panel(view: &View, error: &FormError, dispatch: &Dispatch<Action>) -> Html {
    let act = |class, label: &str, action: Action| button(class, label, dispatch.on_click(action));
    let choose = || button("", tr("Choose the number"), dispatch.on_click_asking(Action::Choose));
    let play_again = || act("primary large next", tr("Play again"), Action::PlayAgain);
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
                error={error.text.clone()}
                on_submit={dispatch.on_text(action)}
            />
        }
    };
    let last = view.steps.len().checked_sub(1);

    let (main, others) = match view.stage {
        Stage::Choosing => (
            form(tr(words::SECRET_PROMPT), tr("Hide"), true, Action::Hide),
            vec![act("", tr("Let the computer choose"), Action::PlayAgain)],
        ),
        Stage::Hunting { chosen, .. } => (
            form(tr(words::GUESS_PROMPT), tr_in("button", "Guess"), false, Action::Guess),
            vec![hint(chosen, dispatch.on_click(Action::Hint)), choose()],
        ),
        Stage::Won { .. } | Stage::Lost { .. } => (play_again(), vec![choose()]),
        Stage::Asking { .. } => {
            let answers = html! {
                <div class="answers keeps-focus" role="group" aria-label={tr("The computer’s guess is")}>
                    { act("large next", tr("Too low"), Action::Answer(Verdict::TooLow)) }
                    { act("primary large", tr("That’s it!"), Action::Answer(Verdict::Right)) }
                    { act("large", tr("Too high"), Action::Answer(Verdict::TooHigh)) }
                </div>
            };
            (answers, last.map(|place| take_back("", place)).into_iter().collect())
        }
        Stage::Found { .. } => {
            (play_again(), last.map(|place| take_back("", place)).into_iter().collect())
        }
        Stage::Conflict { earlier } => {
            let either =
                earlier.into_iter().chain(last).map(|place| take_back("primary next", place));
            (
                element("section", "stack", either.collect()),
                vec![act("", tr("Play again"), Action::PlayAgain)],
            )
        }
    };
    html! { <>{ main }{ element("div", "buttons", others.into_iter().collect()) }</> }
}

/// It says what it costs, unless a chosen number has already cost the game its record.
fn hint(is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <div class="hint">
            <button type="button" aria-describedby={(!is_chosen).then_some("hint-cost")} {onclick}>{ span(tr("Hint")) }</button>
            if !is_chosen {
                <small id="hint-cost">{ span(tr("With a hint, no record is set.")) }</small>
            }
        </div>
    }
}
