//! A lesson on the projector.

use hunch::{
    app::Route,
    lesson::{Slide, Step},
    picture::{Colouring, MOST_WAYS, Picture, TalkAction},
};

use crate::ui::{
    components::{
        asterisk_field::AsteriskField,
        presenter::{BACKWARD, Control, hold, regroup, regroupings},
    },
    prelude::*,
};

/// With `ticks`, a flash is heard as ticks and is not also spelt out.
pub fn present(
    title: &str,
    slide: &Slide,
    ticks: bool,
    edit_link: Option<Route>,
    dispatch: &Dispatch<Step>,
) -> Html {
    let (on_talk, blank) = (&dispatch.on(Step::Talk), [Colouring::default()]);
    let ways = if slide.talk.ways.is_empty() { &blank[..] } else { &slide.talk.ways };
    let stage = match &slide.picture {
        Some(drawn) => ways
            .iter()
            .enumerate()
            .map(|(place, each)| way(drawn, place, each, slide, ticks, on_talk))
            .collect(),
        None => text(
            "p",
            "cover",
            if slide.usual_step == Step::Flash {
                tr("Eyes here!")
            } else {
                tr("How many did you see?")
            },
        ),
    };
    html! {
        <div class="play lesson-present">
            <div class="lesson-heading">{ text("bdi", "", title) }{ text("b", "", &slide.position()) }</div>
            <div key={slide.place} class="stage card">
                { element("div", "pupils-ways", stage) }
                if let Some(total) = slide.total.filter(|_| ways.iter().all(|way| way.sum(None).is_empty())) {
                    { text("p", "sum", &numeral(total)) }
                }
            </div>
            <div class="panel">
                { element("div", "presenter", steps(slide, on_talk, dispatch).into_iter().map(Control::html).collect()) }
                { regroupings(&slide.talk, on_talk) }
                if slide.picture.is_some() {
                    { colouring(slide, on_talk) }
                }
            </div>
            <div class="foot">
                if let Some(route) = edit_link {
                    { link("button plain", tr("Edit the lesson"), route) }
                }
            </div>
        </div>
    }
}

/// One pupil's way of seeing the picture, over its sum.
fn way(
    drawn: &Picture,
    place: usize,
    way: &Colouring,
    slide: &Slide,
    ticks: bool,
    on_talk: &Callback<TalkAction>,
) -> Html {
    let is_last = place + 1 >= slide.talk.ways.len();
    let highlighted = slide.talk.pointer.filter(|_| is_last).map_or(0..0, |mark| mark..mark + 1);
    let on_tap = on_talk.reform(move |mark| TalkAction::Colour(place, mark));
    let is_mute = place > 0 || slide.is_flashing && ticks;
    let label: String = if place == 0 {
        tr("The asterisks").into()
    } else {
        phrase!("Way {number}", number = place + 1)
    };
    html! {
        <div class="side">
            <AsteriskField {label} picture={drawn.clone()} is_flash={slide.is_flashing} {is_mute} colouring={way.clone()} {highlighted} {on_tap} />
            if !slide.talk.ways.is_empty() {
                { text("p", "sum", &way.sum(slide.total)) }
            }
        </div>
    }
}

fn steps(
    slide: &Slide,
    on_talk: &Callback<TalkAction>,
    dispatch: &Dispatch<Step>,
) -> [Control<'static>; 6] {
    let step = |label, keys, step, is_possible: bool| Control {
        label,
        keys,
        onclick: is_possible.then(|| dispatch.on_click(step)),
        is_usual: step == slide.usual_step,
        ..Control::default()
    };
    [
        step(tr_in("button", "Flash"), "F", Step::Flash, true),
        hold(&slide.talk, slide.total.is_none(), on_talk),
        regroup(&slide.talk, slide.picture.is_some(), on_talk),
        step(tr("Reveal"), "R", Step::Reveal, slide.total.is_none()),
        step(tr("Back"), BACKWARD, Step::Back, slide.place > 0),
        step(tr("Next"), "N", Step::Next, slide.place + 1 < slide.cards),
    ]
}

fn colouring(slide: &Slide, on_talk: &Callback<TalkAction>) -> Html {
    let ways = &slide.talk.ways;
    let has_colour = ways.last().is_some_and(|way| !way.sum(None).is_empty());
    let control = |label, keys, action, is_possible: bool| {
        let repeats = matches!(action, TalkAction::ColourNext | TalkAction::Skip);
        Control {
            label,
            keys,
            onclick: is_possible.then(|| on_talk.reform(move |_| action)),
            repeats,
            ..Control::default()
        }
        .html()
    };
    html! {
        <div class="presenter colouring" role="group" aria-label={tr("Colour the groups")}>
            { control(tr("Colour"), "C", TalkAction::ColourNext, true) }
            { control(tr("Skip"), "S", TalkAction::Skip, true) }
            { control(tr("Next group"), "P", TalkAction::NextGroup, has_colour) }
            { control(tr("Another way"), "W", TalkAction::AnotherWay, has_colour && ways.len() < MOST_WAYS) }
            { control(tr("Clear"), "X", TalkAction::ClearColours, !ways.is_empty()) }
        </div>
    }
}
