//! A pupil's quiz.

use crate::{
    input::Name,
    lesson::{QuizAction, QuizView, Turn},
    picture::Picture,
    sound::Sound,
};

use super::{prelude::*, result_card};
use crate::ui::{
    browser::{focus, speaker},
    components::{asterisk_field::AsteriskField, flash::cover, guess_form::GuessForm},
};

pub fn quiz(
    title: &str,
    view: &QuizView,
    ticks: bool,
    error: &FormError,
    dispatch: &Dispatch<QuizAction>,
) -> Html {
    let act = |label, action: QuizAction| button(MAIN_BUTTON, label, dispatch.on_click(action));
    let drawn = |picture: &Picture, is_flash: bool, numbered: Vec<usize>| {
        html! { <AsteriskField label={tr("The asterisks")} picture={picture.clone()} {is_flash} is_mute={is_flash && ticks} {numbered} /> }
    };
    let (turn, stage, panel) = match view {
        QuizView::Welcome { name, cards, set_aside } => (
            None,
            text(
                "p",
                "cover",
                &plural!("This quiz has {count} card.", "This quiz has {count} cards.", *cards),
            ),
            welcome(name, set_aside, error, dispatch),
        ),
        QuizView::Waiting(turn) => {
            (Some(turn), text("p", "cover", tr("Eyes here!")), act(tr("Ready"), QuizAction::Ready))
        }
        QuizView::Asking { turn, picture, is_flashing, look } => (
            Some(turn),
            match picture {
                Some(picture) => drawn(picture, *is_flashing, Vec::new()),
                None => cover(&turn.question, *look, dispatch.on_click(QuizAction::Ready)),
            },
            html! {
                <GuessForm
                    label={turn.question.clone()}
                    // Translators: a verb: give this answer.
                    submit_label={tr("Answer")}
                    error={error.text.clone()}
                    on_submit={dispatch.on_text(QuizAction::Answer)}
                />
            },
        ),
        QuizView::Marked { turn, picture, counted, feedback, sentence, .. } => (
            Some(turn),
            drawn(picture, false, counted.clone().collect()),
            html! { <div class="result">{ text("p", "headline", feedback) }{ sentence.as_ref().map(|sentence| text("p", "headline", sentence)) }{ act(tr("Next"), QuizAction::Next) }</div> },
        ),
        QuizView::Done(card, disclosure) => {
            return result_card::screen(title, card, *disclosure, dispatch);
        }
    };
    html! {
        <div class={classes!(PLAY, "lesson-quiz")}>
            <div class="exits">
                if let Some(turn) = turn {
                    { text("bdi", "pupil", turn.name.or("")) }
                    { read_aloud(turn) }
                    // Translators: keeps an unfinished quiz for later, so that another pupil can start.
                    { button("", tr("Set aside"), dispatch.on_click(QuizAction::SetAside)) }
                }
            </div>
            <div class="lesson-heading">{ text("bdi", "", title) }{ text("b", "", turn.map_or("", |turn| &turn.position)) }</div>
            { element("div", "stage card", stage) }
            { element("div", "panel", panel) }
            <div class="foot" />
        </div>
    }
}

/// For a pupil who does not read. It works with the sound off, since it was asked for.
fn read_aloud(turn: &Turn) -> Option<Html> {
    speaker::voice()?;
    let sound = Sound { speech: turn.question.clone(), ..Sound::default() };
    let onclick = Callback::from(move |_| {
        speaker::play(&sound);
        focus::next_move();
    });
    Some(icon_button(REPEATS, icons::SOUND_ON, tr("Read aloud"), onclick))
}

fn welcome(
    name: &Name,
    set_aside: &[Name],
    error: &FormError,
    dispatch: &Dispatch<QuizAction>,
) -> Html {
    let onsubmit = dispatch
        .page()
        .on(|event: SubmitEvent| Msg::StartAttempt(Form::submitted(&event).text("name")));
    let resume = |(index, name): (usize, &Name)| {
        let label = phrase!("Carry on: {name}", name = name.or(tr("No name")));
        button("", &label, dispatch.on_click(QuizAction::Resume(index)))
    };
    html! {
        <div class="stack">
            <form class="inline" {onsubmit}>
                { text_box(NEXT, tr("Your name, if you wish"), "name", name.or("")) }
                { submit("primary", tr("Start")) }
            </form>
            { note(&error.text) }
            if !set_aside.is_empty() {
                { element("div", "buttons", set_aside.iter().enumerate().map(resume).collect()) }
            }
        </div>
    }
}
