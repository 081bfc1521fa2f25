use super::{
    number_line::{clues, number_line},
    panel::{name_form, panel, take_back},
    review::review,
};
use crate::{
    games::{
        Challenge, GameKind, GameLink, Setup,
        guess::{Action, Mode, Rules, Stage, Step, Verdict, View, words},
    },
    input::Name,
    ui::{
        components::celebration::{pips, victory},
        pages::games::{
            prelude::*,
            shared::{
                challenge::standing,
                duel::two_players,
                options::{back_to_classic, rules_line},
            },
        },
    },
};

/// More tries than this are only counted in words.
const MOST_PIPS: usize = 10;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub challenge: Challenge,
    /// The link that opened this game, unless it is the visitor's own.
    pub link: Option<GameLink>,
    /// The link hides the way to the other games.
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn GuessPage(Props { view, challenge, link, stands_alone, error, dispatch }: &Props) -> Html {
    use_language();
    let name = use_players().guesser.clone();
    // A number that came in a link cannot be dealt again, so the link itself is offered.
    let is_chosen = matches!(view.stage, Stage::Hunting { chosen: true, .. });
    let link = link.clone().filter(|link| link.setup.has_chosen_secret() && !is_chosen);
    let (rules, is_reversed) = (&Setup::Guess(view.rules.into()), view.rules.mode == Mode::Reverse);
    let last_answer = view.steps.len().checked_sub(1).filter(|_| view.remaining.is_some());
    let (stage, panel) = match &name {
        Some(name) => (stage(view, name, challenge), panel(view, challenge, error, dispatch)),
        None => (greeting(challenge), name_form(error, &dispatch.page())),
    };
    html! {
        <div class={classes!(PLAY, "guess")}>
            if is_reversed {
                <div class="exits">
                    { back_to_classic(rules, &dispatch.page()) }
                    if let Some(place) = last_answer {
                        { take_back("plain", view, place, dispatch) }
                    }
                </div>
            }
            <div class="board card">{ element("div", "stage", stage) }{ element("div", "panel", panel) }</div>
            <div class="foot">
                if is_reversed {
                    { text("p", "rules", &rules.to_string()) }
                } else {
                    { rules_line(rules, &dispatch.page()) }
                }
                if let Some(link) = link {
                    { button("plain", tr("Start the link again"), dispatch.page().on_click(Msg::StartLink(link))) }
                } else if view.rules == Rules::CLASSIC && !stands_alone {
                    { two_players(GameKind::GuessDuel) }
                }
            </div>
        </div>
    }
}

fn greeting(challenge: &Challenge) -> Html {
    html! { <>{ speech(tr(words::GREETING), standing(challenge)) }{ text("p", "mystery", "?") }</> }
}

fn speech(headline: &str, details: Html) -> Html {
    html! { <div class="speech">{ text("p", "headline", headline) }{ details }</div> }
}

fn stage(view: &View, name: &Name, challenge: &Challenge) -> Html {
    let headline = words::headline(view, name);
    let details = html! {
        <>
            { text("p", "detail", &words::detail(view)) }
            if let Some(remark) = challenge.standing.as_deref().or(words::remark(view)) {
                { text("p", if challenge.standing.is_some() { "standing" } else { "remark" }, remark) }
            }
        </>
    };
    match view.stage {
        Stage::Won { secret } => html! {
            <>{ victory(&headline, html! { <>{ last_guesses(view) }{ details }</> }) }{ review(view, secret) }</>
        },
        Stage::Lost { secret } => {
            html! { <>{ speech(&headline, details) }{ hunt(view) }{ review(view, secret) }</> }
        }
        _ => html! { <>{ speech(&headline, details) }{ hunt(view) }</> },
    }
}

/// Up to the one with the tick. The review reads them out.
fn last_guesses(view: &View) -> Html {
    let last = view.steps.iter().skip(view.steps.len().saturating_sub(MOST_PIPS));
    let guess = |step: &Step| {
        let is_right = step.clue.verdict == Verdict::Right;
        html! { <li class={is_right.then_some("taken")}>{ span(&numeral(step.clue.guess)) }{ is_right.then(|| icon(icons::TICK)) }</li> }
    };
    html! { <ol class="rounds" aria-hidden="true">{ for last.map(guess) }</ol> }
}

fn hunt(view: &View) -> Html {
    let star = match view.stage {
        Stage::Hunting { hint, .. } => hint,
        Stage::Asking { guess: number }
        | Stage::Found { number }
        | Stage::Lost { secret: number } => Some(number),
        _ => None,
    };
    html! {
        <div class="hunt">
            { text("p", "remaining", &view.remaining.map(words::remaining).unwrap_or_default()) }
            { number_line(view.rules.range(), &view.steps, star, matches!(view.stage, Stage::Hunting { .. })) }
            { clues(tr("Guesses so far"), &view.steps) }
            if let Stage::Hunting { tries_left, .. } = view.stage {
                { tries(tries_left, view.rules.tries().into()) }
            }
        </div>
    }
}

fn tries(left: usize, all: usize) -> Html {
    let pips = (all <= MOST_PIPS).then(|| pips(left, all, false));
    html! { <p class="tries">{ pips }{ span(&words::tries_left(left)) }</p> }
}
