//! A question, its choices and its result. All of it can be followed without reading.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    asterisk_field::AsteriskField,
    flash::cover,
    icons,
    icons::icon,
    outlines::thumbnail,
    text::{element, numeral, span, text, tspan},
};
use crate::{
    i18n::tr,
    picture::{Pattern, Picture},
    question::{QuestionKind, QuestionView, Verdict, words},
    ui::behaviour::{AWAITS_MARKS, KEEPS_FOCUS, NEXT},
};

pub struct Question<'a> {
    pub asked: &'a QuestionView,
    /// With one, the marks are counted up or paired off.
    pub verdict: Option<&'a Verdict>,
    /// A flash is heard as ticks, and is not also spelt out.
    pub ticks: bool,
    /// Gets an index into the choices.
    pub on_answer: Callback<usize>,
    /// Gets the index of a field, and of the mark that was tapped there.
    pub on_count: Callback<(usize, usize)>,
    pub on_look_again: Callback<MouseEvent>,
}

impl Question<'_> {
    pub fn stage(&self) -> Html {
        let Self { asked, verdict, .. } = self;
        let sides = match (asked.look.offer(), asked.kind) {
            (Some(_), _) if asked.pictures.is_empty() => {
                cover("", asked.look, self.on_look_again.clone())
            }
            (_, QuestionKind::More) => (0..2).map(|field| self.side(field)).collect(),
            _ => self.side(0),
        };
        html! {
            <div class={classes!("asking", verdict.map(|_| "answered"))}>
                <p class="question">{ question_picture(asked.kind) }{ span(words::question(asked.kind)) }</p>
                { element("div", "sides", sides) }
                if let Some(remark) = asked.look.remark().filter(|_| verdict.is_some()) {
                    { text("p", "quiet remark", remark) }
                }
            </div>
        }
    }

    fn side(&self, field: usize) -> Html {
        let Self { asked, verdict, .. } = self;
        let is_comparison = asked.kind == QuestionKind::More;
        let is_fuller = is_comparison && verdict.is_some_and(|verdict| verdict.answer == field);
        // The buttons give the same answers to keys and screen readers.
        let is_an_answer = is_comparison && verdict.is_none() && !asked.can_count;
        html! {
            <div
                class={classes!("side", AWAITS_MARKS, is_fuller.then_some("fuller"))}
                data-control={is_an_answer.then(|| format!("side {field}"))}
                onclick={is_an_answer.then(|| self.on_answer.reform(move |_| field))}
            >
                { asked.pictures.get(field).map_or_else(|| text("p", "cover", "?"), |it| self.field(field, it)) }
                if let Some(verdict) = verdict {
                    { text("b", "total", &numeral(verdict.counts[field])) }
                }
            </div>
        }
    }

    fn field(&self, field: usize, picture: &Picture) -> Html {
        let Self { asked, verdict, ticks, .. } = self;
        let is_comparison = asked.kind == QuestionKind::More;
        let paired = verdict.filter(|_| is_comparison).and_then(|it| it.counts.iter().min());
        let counted = asked.counted.iter().filter(|mark| mark.0 == field).map(|mark| mark.1);
        let can_count = asked.can_count && verdict.is_none();
        html! {
            <AsteriskField
                label={if is_comparison { words::side(field) } else { tr("The asterisks") }}
                picture={picture.clone()}
                is_flash={asked.is_flashing}
                is_mute={asked.is_flashing && *ticks}
                numbered={Vec::from_iter(counted)}
                highlighted={paired.map_or(0..0, |&paired| paired as usize..usize::MAX)}
                on_tap={can_count.then(|| self.on_count.reform(move |mark| (field, mark)))}
            />
        }
    }

    /// With a verdict they take no press, and the one that was picked is marked.
    pub fn answers(&self) -> Html {
        let Self { asked, verdict, .. } = self;
        // Where every choice is one digit, its key is that digit. Otherwise they are numbered.
        let is_by_value =
            !asked.choices.is_empty() && asked.choices.iter().all(|&choice| choice < 10);
        let answer = |place: usize| {
            let choice = asked.choices.get(place).copied();
            let key = choice.filter(|_| is_by_value).unwrap_or(place as i32 + 1);
            let onclick = verdict.is_none().then(|| self.on_answer.reform(move |_| place));
            let is_picked = verdict.is_some_and(|verdict| verdict.pick == place);
            html! {
                <button type="button" class={classes!((place == 0).then_some(NEXT), is_picked.then_some("primary"))} aria-disabled={verdict.map(|_| "true")} aria-keyshortcuts={key.to_string()} {onclick}>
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
            <section class={classes!("choices", KEEPS_FOCUS, AWAITS_MARKS)} role="group" aria-label={tr("Answers")} onkeydown={step_between}>
                { for (0..asked.choices.len().max(2)).map(answer) }
            </section>
        }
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
