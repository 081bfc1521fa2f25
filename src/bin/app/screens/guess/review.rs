//! After a game: what each guess left on the number line, beside how halving would have gone.

use hunch::{
    figures::grouped,
    games::{
        Span,
        guess::{Step, View, halving, words},
    },
};
use yew::prelude::*;

use crate::components::{
    number_line::track,
    text::{element, text},
};

pub fn review(view: &View, secret: i32) -> Html {
    let range = view.rules.range();
    html! {
        <div class="review">
            { ladder(&format!("Your guesses, on the line from {range}"), range, &view.steps, secret) }
            { ladder("How halving would have gone", range, &halving(range, secret), secret) }
        </div>
    }
}

fn ladder(caption: &str, range: Span, steps: &[Step], secret: i32) -> Html {
    let rung = |step: &Step| {
        html! {
            <li class={step.wasted.then_some("wasted")}>
                { text("b", "", &grouped(step.clue.guess).to_string()) }
                { track(range, step.left, &[*step], Some(secret)) }
                { text("span", "", &words::lesson(step)) }
            </li>
        }
    };
    html! {
        <section>
            { text("h2", "caption", caption) }
            { element("ol", "", steps.iter().map(rung).collect()) }
        </section>
    }
}
