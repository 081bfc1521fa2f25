//! A lesson on the projector.

use super::prelude::*;
use crate::{
    lesson::{Card, Mode, Setup, Slide, Step, Task, ready_made},
    link::Address,
    picture::words::answer,
    random::Seed,
    ui::{
        browser::seeds::fresh_seed,
        components::{
            outlines::thumbnail,
            presenter::{BACKWARD, Control, Presenter, hold, regroup},
        },
    },
};

/// With `ticks`, a flash is heard as ticks and is not also spelt out.
pub fn present(
    title: &str,
    slide: &Slide,
    ticks: bool,
    edit_link: Option<Address>,
    dispatch: &Dispatch<Step>,
) -> Html {
    let is_coloured = slide.talk.ways.iter().any(|way| !way.sum(None).is_empty());
    let sum = |task: Task| task.sentence().or((!is_coloured).then(|| numeral(task.answer())));
    let caption = html! {
        <>
            { text("p", "task", &slide.question) }
            if let Some(task) = slide.revealed.filter(|_| slide.has_parts) {
                { text("p", "task solved", &answer(task.answer().into())) }
            }
            if let Some(question) = slide.asked {
                { text("p", "asked", question) }
            }
        </>
    };
    let presenter = Presenter {
        title,
        position: slide.position(),
        picture: slide.picture.as_ref(),
        cover: if slide.usual_step == Step::Flash {
            tr("Eyes here!")
        } else {
            tr("How many did you see?")
        },
        is_flash: slide.is_flashing,
        is_mute: slide.is_flashing && ticks,
        shows_totals: false,
        total: slide.total(),
        sum: slide.revealed.and_then(sum),
        caption,
        controls: controls(slide, dispatch),
        talk: &slide.talk,
        on_talk: &dispatch.on(Step::Talk),
    };
    html! { <div class={classes!(PLAY, "presenting")}>{ presenter.html() }{ foot(edit_link) }</div> }
}

fn foot(edit_link: Option<Address>) -> Html {
    html! { <div class="foot">{ edit_link.map(|address| link("button plain", tr("Edit the lesson"), address)) }</div> }
}

fn controls(slide: &Slide, dispatch: &Dispatch<Step>) -> Vec<Control<'static>> {
    let (on_talk, is_open) = (&dispatch.on(Step::Talk), slide.revealed.is_none());
    let step = |label, keys, step, is_possible: bool| Control {
        label,
        keys,
        onclick: is_possible.then(|| dispatch.on_click(step)),
        is_usual: step == slide.usual_step,
        ..Control::default()
    };
    // A card with no flash time stays up, unless it has been flashed by key.
    let is_hidden = !slide.has_flash && slide.talk.is_held;
    let can_go_back = slide.place > 0 || !is_open;
    vec![
        Control { is_hidden, ..step(tr_in("button", "Flash"), "F", Step::Flash, true) },
        Control { is_hidden, ..hold(&slide.talk, is_open, on_talk) },
        regroup(&slide.talk, slide.picture.as_ref().is_some_and(|it| !it.is_covered()), on_talk),
        // Translators: shows a question for the teacher to put to the class.
        Control { repeats: true, ..step(tr("Ask"), "Q", Step::Ask, true) },
        Control { keeps_place: true, ..step(tr("Back"), BACKWARD, Step::Back, can_go_back) },
        step(tr("Reveal"), "R", Step::Reveal, is_open),
        step(tr("Next"), "N", Step::Next, true),
    ]
}

/// Every card with its answer, for looking back over. A clicker's forward button stops here.
pub fn ending(
    setup: &Setup,
    seed: &Seed,
    edit_link: Option<Address>,
    dispatch: &Dispatch<Step>,
) -> Html {
    let card = |(place, card): (usize, &Card)| {
        let sum = card.task.sentence().unwrap_or_else(|| card.task.text());
        html! { <li>{ thumbnail(&card.revealed_picture(seed, place)) }{ text("b", "", &sum) }</li> }
    };
    let again = dispatch.page().on_click(Msg::Start(setup.clone()));
    let another = ready_made::like(&setup.deck).map(|lesson| {
        let setup = setup.clone();
        dispatch
            .page()
            .on(move |_| Msg::Start(lesson.another(&setup, &fresh_seed()).in_mode(Mode::Present)))
    });
    html! {
        <div class={classes!(PLAY, "presenting")}>
            <div class="lesson-heading">{ text("bdi", "", setup.deck.title()) }</div>
            <div class="stage card">
                <ol class="recap" aria-label={tr("Cards")}>{ for setup.deck.cards().iter().enumerate().map(card) }</ol>
            </div>
            <div class="panel">
                <div class="beside"><p class={classes!("task", NEXT)} tabindex="-1">{ span(tr("That was the last card.")) }</p></div>
                <div class="presenter">
                    <button type="button" aria-keyshortcuts={BACKWARD} onclick={dispatch.on_click(Step::Back)}>{ span(tr("Back")) }</button>
                    { button("", tr("Start again"), again) }
                </div>
                { another.map(|onclick| button("", tr("Another like this"), onclick)) }
            </div>
            { foot(edit_link) }
        </div>
    }
}
