//! After a game: what each guess left on the number line, beside how halving would have gone.

use super::number_line::track;
use crate::{
    games::guess::{Step, View, halving, words},
    input::Span,
    ui::pages::games::prelude::*,
};

pub fn review(view: &View, secret: i32) -> Html {
    let range = view.rules.range();
    let yours = phrase!(
        "Your guesses, on the line from {min} to {max}",
        min = range.min(),
        max = range.max()
    );
    let ladders = html! {
        <div class="review">
            { ladder(&yours, range, &view.steps, secret) }
            { ladder(tr("How halving would have gone"), range, &halving(range, secret), secret) }
        </div>
    };
    details(tr("Review your guesses"), false, ladders)
}

fn ladder(caption: &str, range: Span, steps: &[Step], secret: i32) -> Html {
    let rung = |step: &Step| {
        html! {
            <li class={step.wasted.then_some("wasted")}>
                { text("b", "", &numeral(step.clue.guess)) }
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
