//! A pupil's quiz.

use super::result_card;
use crate::{
    frame::Frame,
    i18n::{joined, list},
    input::Name,
    lesson::{PATH, QuizAction, QuizView, Turn, quiz, quiz::Msg},
    link::Address,
    picture::Picture,
    sound::Sound,
    ui::{
        browser::{focus, history, speaker},
        components::{
            asterisk_field::AsteriskField, copy_button::CopyButton, flash::cover,
            guess_form::GuessForm,
        },
        layout::Screen,
        prelude::*,
    },
};

pub type Dispatch<Action = Msg> = crate::ui::dispatch::Dispatch<Msg, Action>;

/// It has no Share, which would lead to the answers.
pub fn screen(screen: &quiz::Screen, frame: &Frame, dispatch: &Dispatch) -> Screen {
    let body = page(screen, frame, &dispatch.of());
    Screen { heading: tr("Quiz").into(), accent: PATH, has_sound: true, body, ..Screen::default() }
}

fn page(screen: &quiz::Screen, frame: &Frame, dispatch: &Dispatch<QuizAction>) -> Html {
    let (title, error, ticks) =
        (screen.setup().deck.title(), &FormError::of_page(frame), frame.settings.hears_ticks());
    let act = |label, action: QuizAction| button(MAIN_BUTTON, label, dispatch.on_click(action));
    let drawn = |picture: &Picture, is_flash: bool, numbered: Vec<usize>| {
        html! { <AsteriskField label={tr("The asterisks")} picture={picture.clone()} {is_flash} is_mute={is_flash && ticks} {numbered} /> }
    };
    let view = &screen.view();
    let (turn, stage, panel) = match view {
        QuizView::Welcome { name, cards } => (
            None,
            text(
                "p",
                "cover",
                &plural!("This quiz has {count} card.", "This quiz has {count} cards.", *cards),
            ),
            welcome(name, &screen.set_aside(), error, &dispatch.page()),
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
            return result_card::screen(title, card, *disclosure, &dispatch.page());
        }
    };
    html! {
        <div class={classes!(PLAY, "lesson-quiz")}>
            <div class="exits">
                if let Some(turn) = turn {
                    { text("bdi", "pupil", turn.name.or("")) }
                    { read_aloud(turn) }
                    // Translators: keeps an unfinished quiz for later, so that another pupil can start.
                    { button("", tr("Set aside"), dispatch.page().on_click(Msg::NextPupil)) }
                } else if screen.is_teachers {
                    { link("button", tr("End the quiz"), Address::bare(PATH)) }
                }
            </div>
            <div class="lesson-heading">{ text("bdi", "", title) }{ text("b", "", turn.map_or("", |turn| &turn.position)) }</div>
            { element("div", "stage card", stage) }
            { element("div", "panel", panel) }
            <div class="foot">
                if turn.is_none() && !screen.finished.is_empty() {
                    { hand_in(&screen.finished) }
                }
            </div>
        </div>
    }
}

/// It shows whose results it has copied, and nothing of them.
fn hand_in(results: &[(Name, Address)]) -> Html {
    let names = || results.iter().map(|result| result.0.or(tr("No name")));
    let links = results.iter().map(|result| history::absolute(&result.1.to_string()));
    let lines = names().zip(links).map(|(name, link)| format!("{name}\n{link}"));
    html! {
        // Translators: copies every result on this device, to be sent to the teacher.
        <CopyButton class="plain" label={tr("Hand in")} text={joined(lines, "\n")}>
            { text("p", "handed-in", &phrase!("Send these to the teacher: {names}.", names = list(names()))) }
        </CopyButton>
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

fn welcome(name: &Name, set_aside: &[Name], error: &FormError, dispatch: &Dispatch) -> Html {
    let onsubmit =
        dispatch.on(|event: SubmitEvent| Msg::Start(Form::submitted(&event).text("name")));
    let resume = |(index, name): (usize, &Name)| {
        let label = phrase!("Carry on: {name}", name = name.or(tr("No name")));
        button("", &label, dispatch.on_click(Msg::CarryOn(index)))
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
