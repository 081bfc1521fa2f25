//! A pupil's quiz, and the card that it ends on.

use hunch::{
    lesson::{Marked, QuizAction, QuizView, ResultCard},
    picture::Picture,
};

use crate::ui::{
    components::{
        asterisk_field::AsteriskField, copy_button::CopyButton, flash::cover, guess_form::GuessForm,
    },
    prelude::*,
};

pub fn quiz(
    title: &str,
    view: &QuizView,
    ticks: bool,
    error: &FormError,
    dispatch: &Dispatch<QuizAction>,
) -> Html {
    let act = |class, label, action: QuizAction| button(class, label, dispatch.on_click(action));
    let drawn = |drawn: &Picture, is_flash: bool| {
        html! { <AsteriskField label={tr("The asterisks")} picture={drawn.clone()} {is_flash} is_mute={is_flash && ticks} /> }
    };
    let (position, stage, panel) = match view {
        QuizView::Welcome { name, cards } => (
            "",
            text(
                "p",
                "cover",
                &plural!(
                    "{count} card. How many on each?",
                    "{count} cards. How many on each?",
                    *cards
                ),
            ),
            welcome(name.or(""), error, dispatch),
        ),
        QuizView::Waiting { position } => (
            position.as_str(),
            text("p", "cover", tr("Eyes here!")),
            act("primary large next", tr("Ready"), QuizAction::Ready),
        ),
        QuizView::Asking { position, picture, is_flashing, look } => (
            position.as_str(),
            match picture {
                Some(picture) => drawn(picture, *is_flashing),
                None => {
                    cover(tr("How many did you see?"), *look, dispatch.on_click(QuizAction::Ready))
                }
            },
            html! {
                <GuessForm
                    label={tr("How many?")}
                    submit_label={tr("Answer")}
                    error={error.text.clone()}
                    on_submit={dispatch.on_text(QuizAction::Answer)}
                />
            },
        ),
        QuizView::Marked { position, picture, marked, count } => (
            position.as_str(),
            drawn(picture, false),
            html! { <div class="result">{ text("p", "headline", &marked.feedback(*count)) }{ act("primary large next", tr("Next"), QuizAction::Next) }</div> },
        ),
        QuizView::Done(card) => (
            "",
            result(card),
            html! { <CopyButton class="primary large next" label={tr("Copy result")} text={card.line()} if_blocked={tr("Copying is blocked here")} /> },
        ),
    };
    html! {
        <div class="play lesson-quiz">
            // Both clear the card, so they are away from the last answer's finger and focus.
            if matches!(view, QuizView::Done(_)) {
                <div class="exits">
                    { act("", tr("Try again"), QuizAction::TryAgain) }
                    { act("", tr("Next pupil"), QuizAction::NextPupil) }
                </div>
            }
            <div class="lesson-heading">{ text("bdi", "", title) }{ text("b", "", position) }</div>
            { element("div", "stage card", stage) }
            { element("div", "panel", panel) }
            <div class="foot" />
        </div>
    }
}

fn welcome(name: &str, error: &FormError, dispatch: &Dispatch<QuizAction>) -> Html {
    let onsubmit =
        dispatch.on(|event: SubmitEvent| QuizAction::Start(Form::submitted(&event).text("name")));
    html! {
        <div>
            <form class="inline" {onsubmit}>
                { text_box("next", tr("Your name, if you wish"), "name", name) }
                { submit("primary", tr("Start")) }
            </form>
            { note(&error.text) }
        </div>
    }
}

fn result(card: &ResultCard) -> Html {
    let answer = |marked: &Marked| {
        html! {
            <li class={marked.is_right.then_some("right")}>
                <b role="img" aria-label={marked.verdict()}>{ icon(if marked.is_right { icons::TICK } else { icons::CLOSE }) }</b>
                { span(&numeral(marked.answer)) }
            </li>
        }
    };
    html! {
        <div class="result-card" data-colour={card.colour.to_string()}>
            <p class="lesson-code" translate="no">{ span(&card.code) }</p>
            { text("bdi", "headline", card.name.or("")) }
            { text("p", "champion", &card.score()) }
            <ol aria-label={tr("Your answers")}>{ for card.answers.iter().map(answer) }</ol>
            if let Some(remark) = card.looks_remark() {
                { text("p", "", &remark) }
            }
            if let Some(remark) = card.attempt_remark() {
                { text("p", "headline", &remark) }
            }
        </div>
    }
}
