use crate::{
    games::guess::{Step, Verdict, window},
    i18n::plain,
    input::Span,
    ui::{
        browser::dom,
        components::{guess_form::suggest, text::tspan},
        pages::games::prelude::*,
    },
};

/// The latest guesses get a pin, so that a long hunt costs no more to draw than a short one.
const MOST_PINS: usize = 50;

/// What a hunt has left possible, with its guesses, and a ring for `star`. While it
/// `takes_guesses`, a tap puts the nearest possible number in the box.
pub fn number_line(range: Span, steps: &[Step], star: Option<i32>, takes_guesses: bool) -> Html {
    let (window, possible) = (window(range, steps), steps.last().map_or(Some(range), |it| it.left));
    let latest = steps[steps.len().saturating_sub(MOST_PINS)..].iter().copied();
    let pins: Vec<Step> = latest.filter(|step| window.contains(step.clue.guess)).collect();
    let onclick = possible.filter(|_| takes_guesses).map(|possible| {
        move |click: MouseEvent| {
            tapped(&click, window)
                .into_iter()
                .for_each(|it| suggest(it.clamp(possible.min(), possible.max())))
        }
    });
    html! {
        <div class={classes!("number-line", takes_guesses.then_some(["takes-guesses", TAKES_NO_FOCUS]).map(Classes::from))} {onclick}>
            { pin_labels(window, &pins) }
            { track(window, possible, &pins, star) }
            { ends(window, if window == range { "" } else { tr("zoomed in") }) }
        </div>
    }
}

fn tapped(click: &MouseEvent, shown: Span) -> Option<i32> {
    let line = dom::closest(&click.target_dyn_into()?, ".number-line")?.get_bounding_client_rect();
    let share = (f64::from(click.client_x()) - line.left()) / line.width();
    Some(shown.nth(((share * f64::from(shown.size())) as u32).min(shown.size() - 1)))
}

/// The one number that a hunt has left possible, if it has come to that.
pub fn last_left(steps: &[Step]) -> Option<i32> {
    Some(steps.last()?.left.filter(|left| left.size() == 1)?.min())
}

/// One row of the latest guesses shows, so that a long game never pushes its verdict off the screen.
pub fn clues(label: &str, steps: &[Step]) -> Html {
    let steps = &steps[steps.len().saturating_sub(MOST_PINS)..];
    let in_a_row = if steps.iter().all(|step| step.clue.guess.abs() < 1_000) { 5 } else { 3 };
    let hidden = steps.len().saturating_sub(in_a_row);
    let chips = steps.iter().enumerate().map(|(place, step)| clue(step, place < hidden));
    html! { <ol class="clues" aria-label={label.to_owned()}>{ for chips }</ol> }
}

fn clue(Step { clue, .. }: &Step, hidden: bool) -> Html {
    let way = match clue.verdict {
        Verdict::TooLow => icons::UP,
        Verdict::Right => icons::TICK,
        Verdict::TooHigh => icons::DOWN,
    };
    html! {
        <li class={hidden.then_some("visually-hidden")}>
            { text("b", "", &numeral(clue.guess)) }
            { icon(way) }
            { text("small", "", clue.verdict.label()) }
        </li>
    }
}

/// Where the left edge of `number` falls, plus `part` of its own width. Percentages let the line
/// stretch while its strokes keep their size.
fn place(range: Span, number: i32, part: f64) -> String {
    share(range, f64::from(number.abs_diff(range.min())) + part)
}

fn share(range: Span, numbers: f64) -> String {
    plain(100.0 * numbers / f64::from(range.size()), 2) + "%"
}

/// A stretch of the range, with a pin for each of `guesses` and a ring for `star`.
pub fn track(range: Span, possible: Option<Span>, guesses: &[Step], star: Option<i32>) -> Html {
    html! {
        <svg class="track" aria-hidden="true">
            <rect class="ruled-out" width="100%" y="30%" height="40%" rx="4" />
            if let Some(possible) = possible {
                <rect
                    class="possible"
                    x={place(range, possible.min(), 0.0)}
                    width={share(range, possible.size().into())}
                    y="30%"
                    height="40%"
                    rx="4"
                />
            }
            <g>
                for x in guesses.iter().map(|step| place(range, step.clue.guess, 0.5)) {
                    <line x1={x.clone()} x2={x} y1="8%" y2="92%" />
                }
            </g>
            if let Some(number) = star {
                <circle cx={place(range, number, 0.5)} cy="50%" r="0.3em" />
            }
        </svg>
    }
}

/// The guesses' numbers, to stand above their pins. Where two would collide, the later one shows.
fn pin_labels(range: Span, guesses: &[Step]) -> Html {
    /// About how much of a phone's line one digit takes.
    const DIGIT: f64 = 0.04;
    let mut taken: Vec<(f64, f64)> = Vec::new();
    let label = |step: &Step| {
        let text = numeral(step.clue.guess);
        let half = text.chars().count() as f64 * DIGIT / 2.0;
        let pin =
            (f64::from(step.clue.guess.abs_diff(range.min())) + 0.5) / f64::from(range.size());
        let centre = pin.max(half - DIGIT / 2.0).min(1.0 - half + DIGIT / 2.0);
        let is_clear = taken.iter().all(|(other, reach)| (centre - other).abs() > half + reach);
        is_clear.then(|| {
            taken.push((centre, half));
            html! { <text x={plain(100.0 * centre, 2) + "%"} y="90%">{ tspan(&text) }</text> }
        })
    };
    html! { <svg class="pin-labels" aria-hidden="true">{ for guesses.iter().rev().filter_map(label) }</svg> }
}

/// The numbers at the two ends of a track, and a remark between them.
fn ends(range: Span, remark: &str) -> Html {
    let end = |number: i32| text("span", "", &numeral(number));
    html! { <div class="ends" aria-hidden="true">{ end(range.min()) }{ text("small", "", remark) }{ end(range.max()) }</div> }
}
