//! The screen that a quiz ends on.

use super::quiz::Dispatch;
use crate::{
    i18n::facts,
    lesson::{Disclosure, Marked, ResultCard, quiz::Msg},
    ui::{browser::history, components::copy_button::CopyButton, prelude::*},
};

pub fn screen(title: &str, card: &ResultCard, disclosure: Disclosure, dispatch: &Dispatch) -> Html {
    let act = |class, label, action: Msg| button(class, label, dispatch.on_click(action));
    let is_covered = disclosure == Disclosure::Covered;
    html! {
        <div class={classes!(PLAY, "lesson-quiz")}>
            // Both clear the card, so they are away from the last answer's finger and focus.
            <div class="exits">
                if !is_covered {
                    { act("", tr("Try again"), Msg::TryAgain) }
                    { act("", tr("Next pupil"), Msg::NextPupil) }
                }
            </div>
            <div class="lesson-heading">{ text("bdi", "", title) }</div>
            <div class="stage card">
                if is_covered {
                    { text("p", "cover", tr("This quiz is finished.")) }
                } else {
                    { result(card, disclosure == Disclosure::Answers) }
                }
            </div>
            <div class="panel">
                if is_covered {
                    { act("primary large", tr("Next pupil"), Msg::NextPupil) }
                    { act(NEXT, tr("Show my result"), Msg::ShowResult) }
                } else {
                    <CopyButton class={classes!(MAIN_BUTTON)} label={tr("Copy result")} text={copied(card)} />
                    if disclosure == Disclosure::Ticks {
                        { act("", tr("Show my answers"), Msg::ShowAnswers) }
                    }
                }
            </div>
            <div class="foot" />
        </div>
    }
}

/// The link has a line of its own, so that mail has no cause to wrap it.
fn copied(card: &ResultCard) -> String {
    let heading = facts([card.pupil.name.or(tr("No name")).into(), card.score()]);
    format!("{heading}\n{}", history::absolute(&card.link.to_string()))
}

pub fn tick(marked: Marked) -> Html {
    html! { <b role="img" aria-label={marked.verdict()}>{ icon(if marked.is_right { icons::TICK } else { icons::CLOSE }) }</b> }
}

fn result(card: &ResultCard, shows_answers: bool) -> Html {
    let answer = |(place, &marked): (usize, &Marked)| {
        html! {
            <li class={marked.is_right.then_some("right")}>
                { tick(marked) }
                { (shows_answers && place >= card.withheld).then(|| span(&numeral(marked.answer))) }
            </li>
        }
    };
    html! {
        <div class="result-card" data-colour={card.code.colour.to_string()}>
            <p class="lesson-code" translate="no">{ span(&card.code.letters) }</p>
            { text("bdi", "headline", card.pupil.name.or("")) }
            { text("p", "champion", &card.score()) }
            <ol aria-label={tr("Your answers")}>{ for card.answers.iter().enumerate().map(answer) }</ol>
            if let Some(remark) = card.looks_remark() {
                { text("p", "", &remark) }
            }
            if let Some(remark) = card.attempt_remark() {
                { text("p", "headline", &remark) }
            }
        </div>
    }
}
