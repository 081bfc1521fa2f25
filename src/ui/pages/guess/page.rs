use hunch::{
    activities::{GameLink, Setup},
    games::guess::{Action, Stage, Step, Verdict, View, words},
};

use super::{
    number_line::{ends, pin_labels, track},
    panel::{name_form, panel, take_backs},
    review,
};
use crate::ui::{
    components::celebration::{burst, pips},
    pages::shared::options::{back_to_classic, rules_line},
    prelude::*,
};

/// More tries than this are only counted in words.
const MOST_PIPS: usize = 10;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    /// The link that opened this game, unless it is the visitor's own.
    pub link: Option<GameLink>,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn GuessPage(Props { view, link, error, dispatch }: &Props) -> Html {
    use_language();
    let name = use_settings().guesser.clone();
    let (ending, remark) = (ending_class(view), words::chosen_remark(view));
    // A number that came in a link cannot be dealt again, so the link itself is offered.
    let link = link.clone().filter(|link| link.setup.has_chosen_secret() && remark.is_none());
    let (rules, take_backs) = (&Setup::Guess(view.rules.into()), take_backs(view, dispatch));
    html! {
        <div class="play guess">
            if let Some(take_backs) = take_backs.clone() {
                <div class="exits">{ back_to_classic(rules, &dispatch.app()) }{ take_backs }</div>
            }
            <div class={classes!("stage", "card", ending)}>
                if let Some(name) = &name {
                    { speech(&words::headline(view, name), &words::detail(view), victory(view)) }
                } else {
                    { speech(tr(words::GREETING), "", None) }
                }
                if let Some(remark) = remark {
                    { text("p", "chosen", remark) }
                }
                { if name.is_some() { board(view) } else { text("p", "mystery", "?") } }
            </div>
            <div class="panel">
                { if name.is_some() { panel(view, error, dispatch) } else { name_form(error, &dispatch.app()) } }
            </div>
            <div class="foot">
                if take_backs.is_some() {
                    { text("p", "rules", &rules.to_string()) }
                } else {
                    { rules_line(rules, &dispatch.app()) }
                }
                if let Some(link) = link {
                    { button("plain", tr("Start the link again"), dispatch.app().on_click_asking(Msg::StartLink(link))) }
                }
            </div>
        </div>
    }
}

fn ending_class(view: &View) -> Option<&'static str> {
    match view.stage {
        Stage::Won { .. } => Some("reviewing won"),
        Stage::Lost { .. } => Some("reviewing"),
        _ => None,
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
fn victory(view: &View) -> Option<Html> {
    let last = view.steps.iter().skip(view.steps.len().saturating_sub(MOST_PIPS));
    let guess = |step: &Step| {
        let is_right = step.clue.verdict == Verdict::Right;
        html! { <li class={is_right.then_some("taken")}>{ span(&numeral(step.clue.guess)) }{ is_right.then(|| icon(icons::TICK)) }</li> }
    };
    matches!(view.stage, Stage::Won { .. })
        .then(|| html! { <>{ burst() }<ol class="rounds" aria-hidden="true">{ for last.map(guess) }</ol></> })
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
