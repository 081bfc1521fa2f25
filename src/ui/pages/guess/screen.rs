use hunch::{
    games::guess::{
        Stage, Step, Verdict, View,
        activity::{GUESSER, Guess, chosen_remark},
        words,
    },
    i18n::tr,
    input::Choice,
    shell::{erased::AnySetup, model::Msg},
};
use yew::prelude::*;

use super::{
    number_line::{ends, pin_labels, track},
    panel::{name_form, panel},
    review,
};
use crate::ui::{
    components::{
        celebration::{burst, pips},
        controls::button,
        icons::{self, icon},
        options::rules_line,
        text::{element, numeral, span, text},
    },
    scene::Scene,
};

/// More tries than this are only counted in words.
const MOST_PIPS: usize = 10;

pub fn screen(view: &View, scene: &Scene) -> Html {
    let is_won = matches!(view.stage, Stage::Won { .. });
    let (said, board, panel) = match &scene.settings.get(&GUESSER) {
        Some(name) => (
            speech(
                &words::headline(view, name),
                &words::detail(view),
                is_won.then(|| victory(view)),
            ),
            board(view),
            panel(view, scene),
        ),
        None => {
            (speech(tr(words::GREETING), "", None), text("p", "mystery", "?"), name_form(scene))
        }
    };
    let ending = match view.stage {
        Stage::Won { .. } => Some("reviewing won"),
        Stage::Lost { .. } => Some("reviewing"),
        _ => None,
    };
    html! {
        <div class="play guess">
            <div class={classes!("stage", "card", ending)}>
                { said }
                if let Some(remark) = chosen_remark(view) {
                    { text("p", "chosen", remark) }
                }
                { board }
            </div>
            { element("div", "panel", panel) }
            <div class="foot">
                { rules_line(&AnySetup::of::<Guess>(view.rules.into()), scene.send) }
                // A number that came in a link could not be dealt again.
                if let Some(link) = scene.link.clone().filter(|link| link.setup.is_chosen() && chosen_remark(view).is_none()) {
                    { button("plain", tr("Start the link again"), scene.send.on_click(Msg::Rewind(link).asking())) }
                }
            </div>
        </div>
    }
}

fn speech(headline: &str, detail: &str, victory: Option<Html>) -> Html {
    html! {
        <div class={classes!("speech", victory.is_some().then_some("victory"))}>
            { text("p", "headline", headline) }
            { text("p", "detail", detail) }
            { victory }
        </div>
    }
}

/// The last guesses in a line, up to the one with the tick. The review reads them out.
fn victory(view: &View) -> Html {
    let last = view.steps.iter().skip(view.steps.len().saturating_sub(MOST_PIPS));
    let guess = |step: &Step| {
        let is_right = step.clue.verdict == Verdict::Right;
        html! { <li class={is_right.then_some("taken")}>{ span(&numeral(step.clue.guess)) }{ is_right.then(|| icon(icons::TICK)) }</li> }
    };
    html! { <>{ burst() }<ol class="rounds" aria-hidden="true">{ for last.map(guess) }</ol></> }
}

fn board(view: &View) -> Html {
    if let Stage::Won { secret } | Stage::Lost { secret } = view.stage {
        return review::review(view, secret);
    }
    html! {
        <div class="hunt">
            { number_line(view) }
            { clues(view) }
            if let Stage::Hunting { tries_left, .. } = view.stage {
                { tries(tries_left, view.rules.tries().into()) }
            }
        </div>
    }
}

fn number_line(view: &View) -> Html {
    let window = view.window();
    let pins: Vec<Step> =
        view.steps.iter().copied().filter(|step| window.contains(step.clue.guess)).collect();
    let pointed_at = match view.stage {
        Stage::Hunting { hint, .. } => hint,
        Stage::Asking { guess: number } | Stage::Found { number } => Some(number),
        _ => None,
    };
    html! {
        <div class="number-line">
            { text("p", "remaining", &view.remaining.map(words::remaining).unwrap_or_default()) }
            { pin_labels(window, &pins) }
            { track(window, view.remaining, &pins, pointed_at) }
            { ends(window, if window == view.rules.range() { "" } else { tr("zoomed in") }) }
        </div>
    }
}

/// One row of the latest shows, so that a long game never pushes its verdict off the screen.
fn clues(view: &View) -> Html {
    let in_a_row = if view.steps.iter().all(|step| step.clue.guess.abs() < 1_000) { 5 } else { 3 };
    let hidden = view.steps.len().saturating_sub(in_a_row);
    let chips = view.steps.iter().enumerate().map(|(place, step)| clue(step, place < hidden));
    html! { <ol class="clues" aria-label={tr("Guesses so far")}>{ for chips }</ol> }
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

fn tries(left: usize, all: usize) -> Html {
    let pips = (all <= MOST_PIPS).then(|| pips(left, all, false));
    html! { <p class="tries">{ pips }{ span(&words::tries_left(left)) }</p> }
}
