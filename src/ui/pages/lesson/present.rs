//! A lesson on the projector.

use hunch::{
    i18n::{phrase, tr, tr_in},
    lesson::{Lesson, Mode, Setup, Slide, Step},
    picture::{Colouring, MOST_WAYS, Picture, TalkAction},
    random::Seed,
    shell::{link::Place, model::Msg, setting::TICKS},
};
use yew::prelude::*;

use super::cards::link_to;
use crate::ui::{
    components::{
        asterisk_field::AsteriskField,
        controls::link,
        presenter::{BACKWARD, Control, TalkMessage, hold, regroup, regroupings},
        text::{element, numeral, text},
    },
    scene::Scene,
    sender::Sender,
};

const TALKER: TalkMessage = |action| Msg::play::<Lesson>(Step::Talk(action));

pub fn present(setup: &Setup, seed: &Seed, slide: &Slide, scene: &Scene) -> Html {
    let (send, blank) = (scene.send, [Colouring::default()]);
    let ways = if slide.talk.ways.is_empty() { &blank[..] } else { &slide.talk.ways };
    let stage = match &slide.picture {
        Some(drawn) => ways
            .iter()
            .enumerate()
            .map(|(place, each)| way(drawn, place, each, slide, scene))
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
            <div class="lesson-heading">{ text("bdi", "", setup.deck.title()) }{ text("b", "", &slide.position()) }</div>
            <div key={slide.place} class="stage card">
                { element("div", "pupils-ways", stage) }
                if let Some(total) = slide.total.filter(|_| ways.iter().all(|way| way.sum(None).is_empty())) {
                    { text("p", "sum", &numeral(total)) }
                }
            </div>
            <div class="panel">
                { element("div", "presenter", steps(slide).into_iter().map(|control| control.html(send)).collect()) }
                { regroupings(&slide.talk, TALKER, send) }
                if slide.picture.is_some() {
                    { colouring(slide, send) }
                }
            </div>
            <div class="foot">
                if !scene.only {
                    { link("button plain", tr("Edit the lesson"), Place::Linked(link_to(setup, Mode::Edit, seed))) }
                }
            </div>
        </div>
    }
}

/// One pupil's way of seeing the picture, over its sum.
fn way(drawn: &Picture, place: usize, way: &Colouring, slide: &Slide, scene: &Scene) -> Html {
    let is_last = place + 1 >= slide.talk.ways.len();
    let highlighted = slide.talk.pointer.filter(|_| is_last).map_or(0..0, |mark| mark..mark + 1);
    let on_tap = scene.send.on(move |mark| TALKER(TalkAction::Colour(place, mark)));
    let is_mute = place > 0 || slide.is_flashing && scene.settings.get(&TICKS);
    let label: String = if place == 0 {
        tr("The asterisks").into()
    } else {
        phrase!("Way {number}", number = place + 1)
    };
    html! {
        <div class="side">
            <AsteriskField {label} picture={drawn.clone()} {is_mute} colouring={way.clone()} {highlighted} {on_tap} />
            if !slide.talk.ways.is_empty() {
                { text("p", "sum", &way.sum(slide.total)) }
            }
        </div>
    }
}

fn steps(slide: &Slide) -> [Control<'static>; 6] {
    let step = |label, keys, step, is_possible: bool| Control {
        label,
        keys,
        msg: is_possible.then(|| Msg::play::<Lesson>(step)),
        is_usual: step == slide.usual_step,
        ..Control::default()
    };
    [
        step(tr_in("button", "Flash"), "F", Step::Flash, true),
        hold(&slide.talk, slide.total.is_none(), TALKER),
        regroup(&slide.talk, slide.picture.is_some(), TALKER),
        step(tr("Reveal"), "R", Step::Reveal, slide.total.is_none()),
        step(tr("Back"), BACKWARD, Step::Back, slide.place > 0),
        step(tr("Next"), "N", Step::Next, slide.place + 1 < slide.cards),
    ]
}

fn colouring(slide: &Slide, send: &Sender) -> Html {
    let ways = &slide.talk.ways;
    let has_colour = ways.last().is_some_and(|way| !way.sum(None).is_empty());
    let control = |label, keys, action, is_possible: bool| {
        let repeats = matches!(action, TalkAction::ColourNext | TalkAction::Skip);
        Control {
            label,
            keys,
            msg: is_possible.then(|| TALKER(action)),
            repeats,
            ..Control::default()
        }
        .html(send)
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
