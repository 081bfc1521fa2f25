//! A town drawn as people. Each side is one path, so the page's size does not depend on the town's.

use super::prelude::*;
use crate::{
    lab::{Crowd, Figure, Town, words},
    ui::browser::page,
};

/// One figure's cell, in the drawing's units.
const WIDTH: i64 = 10;
const HEIGHT: i64 = 14;
/// A head and shoulders, from the cell's top corner.
const FIGURE: &str = "m5 1a2.5 2.5 0 1 0 .1 0zm-4 12v-3a4 3.5 0 0 1 8 0v3z";

/// The people before they have played.
pub fn waiting_crowd(people: i64) -> Html {
    let crowd = Crowd::new(people, 0);
    let d = outline(&crowd.figures(), |figure| figure.from);
    html! {
        <svg class="crowd" viewBox={view_box(crowd)} aria-hidden="true"><path class="waiting" {d} /></svg>
    }
}

/// With `is_sorting`, the figures walk from mixed places to their sides.
pub fn sorted_crowd(town: &Town, guess: Option<i64>, is_sorting: bool) -> Html {
    let (crowd, people) = (Crowd::of(town), town.people());
    let (ahead, behind): (Vec<_>, Vec<_>) = crowd.figures().into_iter().partition(|it| it.is_ahead);
    let side = |class: &'static str, figures| {
        let d = AttrValue::from(outline(figures, |figure| figure.to));
        html! {
            <path {class} d={&d}>
                if is_sorting && !page::prefers_reduced_motion() {
                    <animate attributeName="d" from={outline(figures, |figure| figure.from)} to={d}
                        dur="1.8s" calcMode="spline" keyTimes="0;1" keySplines=".8 0 .2 1" />
                }
            </path>
        }
    };
    let count = |class: &'static str, label, people: i64| {
        html! { <div {class}>{ text("dt", "", label) }{ text("dd", "", &numeral(people)) }</div> }
    };
    html! {
        <div class="town">
            <dl>
                { count("behind", words::not_ahead(town), people - town.ahead) }
                if let Some(guess) = guess {
                    { count("guessed", tr("Your guess"), guess) }
                }
                // Translators: the people who won more than they spent.
                { count("ahead", tr("Ahead"), town.ahead) }
            </dl>
            <svg class="crowd" viewBox={view_box(crowd)} role="img" aria-label={tr("The people, with those who came out ahead standing apart")}>
                { side("behind", &behind) }
                { side("ahead", &ahead) }
                if let Some(guess) = guess {
                    <path class="guessed" d={bracket(crowd, guess)} />
                }
            </svg>
            if crowd.each > 1 {
                { text("p", "quiet", &plural!("Each figure stands for up to {count} person.", "Each figure stands for up to {count} people.", crowd.each)) }
            }
        </div>
    }
}

/// It leaves a row at the foot for the guess.
fn view_box(crowd: Crowd) -> String {
    format!("0 0 {} {}", crowd.columns() * WIDTH, (crowd.rows() + 1) * HEIGHT)
}

fn outline(figures: &[Figure], column: fn(&Figure) -> i64) -> String {
    figures
        .iter()
        .map(|it| format!("M{} {}{FIGURE}", column(it) * WIDTH, it.row * HEIGHT))
        .collect()
}

/// As wide as this many people would stand on the side of those who are ahead.
fn bracket(crowd: Crowd, people: i64) -> String {
    let (right, top) = (crowd.columns() * WIDTH - 1, crowd.rows() * HEIGHT + 3);
    format!("M{right} {top}v8h-{}v-8", people * WIDTH / (crowd.each * crowd.rows()))
}
