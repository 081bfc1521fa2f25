//! A question, its choices and its result. All of it can be followed without reading.

use hunch::{
    games::family::{Action, QuestionKind, QuestionView, Verdict, words},
    picture::{Pattern, Picture},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::ui::{
    components::{asterisk_field::AsteriskField, flash::cover, outlines::thumbnail, text::tspan},
    prelude::*,
};

/// With a verdict, the marks are counted up or paired off.
pub fn stage(
    asked: &QuestionView,
    verdict: Option<&Verdict>,
    ticks: bool,
    dispatch: &Dispatch<Action>,
) -> Html {
    let paired = verdict
        .filter(|_| asked.kind == QuestionKind::More)
        .and_then(|verdict| verdict.counts.iter().min());
    let unpaired = paired.map_or(0..0, |&paired| paired as usize..usize::MAX);
    let field = |(field, drawn): (usize, &Picture)| {
        let numbered: Vec<_> =
            asked.counted.iter().filter(|mark| mark.0 == field).map(|mark| mark.1).collect();
        let can_count = verdict.is_none() && !asked.is_flashing;
        let on_tap = can_count.then(|| dispatch.on(move |mark| Action::Count(field, mark)));
        let is_mute = asked.is_flashing && ticks;
        let label =
            if asked.kind == QuestionKind::More { words::side(field) } else { tr("The asterisks") };
        let is_answer = verdict
            .is_some_and(|verdict| asked.kind == QuestionKind::More && verdict.answer == field);
        html! {
            <div class={classes!("side", is_answer.then_some("fuller"))}>
                <AsteriskField {label} picture={drawn.clone()} is_flash={asked.is_flashing} {is_mute} {numbered} highlighted={unpaired.clone()} {on_tap} />
                if let Some(verdict) = verdict {
                    { text("b", "total", &numeral(verdict.counts[field])) }
                }
            </div>
        }
    };
    let sides = match asked.look.offer() {
        _ if !asked.pictures.is_empty() => asked.pictures.iter().enumerate().map(field).collect(),
        Some(_) => cover("", asked.look, dispatch.on_click(Action::Ready)),
        None => {
            let count = if asked.kind == QuestionKind::More { 2 } else { 1 };
            (0..count).map(|_| text("p", "side cover", "?")).collect()
        }
    };
    html! {
        <div class={classes!("stage", "card", "asking", verdict.map(|_| "answered"))}>
            <p class="question">{ question_picture(asked.kind) }{ span(words::question(asked.kind)) }</p>
            { element("div", "sides", sides) }
            if let Some(remark) = asked.look.remark().filter(|_| verdict.is_some()) {
                { text("p", "quiet remark", remark) }
            }
        </div>
    }
}

/// An asterisk and a question mark; a seesaw for "Which has more?".
fn question_picture(kind: QuestionKind) -> Html {
    let drawing = match kind {
        QuestionKind::HowMany => "M125 35h60M125 65h60",
        QuestionKind::About => "M125 38q15-18 30 0t30 0M125 66q15-18 30 0t30 0",
        QuestionKind::More => "M10 96 190 66M100 82 86 108h28z",
    };
    let places = match kind {
        QuestionKind::More => &[
            "translate(28 66) scale(.4)",
            "translate(66 60) scale(.4)",
            "translate(44 30) scale(.4)",
            "translate(168 44) scale(.4)",
        ][..],
        _ => &["translate(55 50) scale(.9)"],
    };
    html! {
        <svg viewBox="0 0 270 115" aria-hidden="true">
            <path d={drawing} />
            <g>{ for places.iter().map(|&transform| html! { <path d={icons::ASTERISK} {transform} /> }) }</g>
            <text x="232" y="88">{ tspan("?") }</text>
        </svg>
    }
}

pub fn answers(asked: &QuestionView, dispatch: &Dispatch<Action>) -> Html {
    // Where every choice is one digit, its key is that digit. Otherwise they are numbered.
    let is_by_value = !asked.choices.is_empty() && asked.choices.iter().all(|&choice| choice < 10);
    let answer = |place: usize| {
        let choice = asked.choices.get(place).copied();
        let key = choice.filter(|_| is_by_value).unwrap_or(place as i32 + 1);
        let onclick = dispatch.on_click(Action::Answer(place));
        html! {
            <button type="button" class={(place == 0).then_some("next")} aria-keyshortcuts={key.to_string()} {onclick}>
                if let Some(choice) = choice {
                    { text("b", "", &numeral(choice)) }
                    if asked.shows_dots {
                        { thumbnail(&Picture::arranged(Pattern::Dice, choice)) }
                    }
                } else {
                    { icon(if place == 0 { icons::LEFT_SIDE } else { icons::RIGHT_SIDE }) }
                    { span(words::side(place)) }
                }
                if !is_by_value {
                    <kbd aria-hidden="true">{ span(&numeral(key)) }</kbd>
                }
            </button>
        }
    };
    html! {
        <section class="choices keeps-focus" role="group" aria-label={tr("Answers")} onkeydown={step_between}>
            { for (0..asked.choices.len().max(2)).map(answer) }
        </section>
    }
}

/// The arrows move along the choices, and round from the last to the first.
fn step_between(key: KeyboardEvent) {
    let from: Element = key.target_unchecked_into();
    let Some(group) = from.parent_element() else { return };
    let to = match key.key().as_str() {
        "ArrowRight" | "ArrowDown" => {
            from.next_element_sibling().or_else(|| group.first_element_child())
        }
        "ArrowLeft" | "ArrowUp" => {
            from.previous_element_sibling().or_else(|| group.last_element_child())
        }
        _ => return,
    };
    key.prevent_default();
    _ = to.map(|to| to.unchecked_into::<HtmlElement>().focus());
}

/// A right answer gets its tick. A miss gets no mark at all.
pub fn outcome(verdict: &Verdict) -> Html {
    html! {
        <p class="headline outcome">
            if verdict.is_right() {
                <b class="tick">{ icon(icons::TICK) }</b>
            }
            { span(&words::verdict(verdict)) }
        </p>
    }
}
