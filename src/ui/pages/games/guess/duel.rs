//! Guess the number for two.

use std::rc::Rc;

use super::{
    number_line::{last_left, number_line},
    options::range_boxes,
};
use crate::{
    games,
    games::{
        GameKind, Settings, duel,
        duel::{Seat, Wins, check_range},
        guess,
        guess::{
            Rules,
            duel::{Action, Setup, Stage, View, words},
        },
    },
    input::{Name, Span},
    ui::{
        components::{guess_form::GuessForm, text::with_names},
        pages::games::{
            prelude::*,
            shared::{
                duel::{
                    Scoreboard, Surroundings, colour, game_won, games_won, name_boxes, read_names,
                    round_result,
                },
                options::{OptionsForm, Preset, rules_line},
                statistics::card,
            },
        },
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub around: Surroundings,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn GuessDuelPage(Props { view, around, error, dispatch }: &Props) -> Html {
    use_language();
    let settings = use_players();
    let (names, winner) = (&around.names, view.score.winner(view.target));
    let rules = games::Setup::from(Setup { range: view.range, target: view.target });
    let one_player = around.one_player(rules.kind()).filter(|_| rules == rules.kind().classic());
    let scoreboard = Scoreboard {
        names: &settings.players,
        score: view.score,
        target: view.target,
        tally: around.tally,
        turn: view.turn(),
        scorer: view.round_winner(),
        remark: None,
    };
    html! {
        <div class={classes!(PLAY, "guess")}>
            <div class={classes!("board", "card", "seated", view.turn().or(view.round_winner()).map(colour))}>
                { scoreboard.html(&dispatch.page()) }
                <div class="stage">
                    if let Some(winner) = winner {
                        { game_won(names, winner) }
                    }
                    if let Stage::Hiding(_) = view.stage {
                        <div class="speech">
                            { text("p", "headline", &guess::words::hide_a_number(view.range)) }
                            { text("p", "detail", tr(guess::words::NO_PEEKING)) }
                        </div>
                    } else {
                        { for Seat::BOTH.map(|seat| hunt(view, names, seat)) }
                    }
                    if let Some(offer) = other_secrets(view, dispatch) {
                        { offer }
                    }
                </div>
                { element("div", "panel", panel(view, around, error, dispatch)) }
            </div>
            { around.foot(rules.kind(), winner.is_some(), html! { <>{ rules_line(&rules, &dispatch.page()) }{ one_player }</> }) }
        </div>
    }
}

fn hunt(view: &View, names: &[Name; 2], seat: Seat) -> Html {
    let secret = match view.stage {
        Stage::Over { secrets, .. } => Some(secrets[seat as usize]),
        _ => None,
    };
    html! {
        <div
            class={classes!("own-hunt", colour(seat), (view.turn() == Some(seat)).then_some("lit"))}
            role="group"
            aria-label={duel::words::name(names, seat).to_owned()}
        >
            <p>{ element("b", "", with_names(&words::verdict(view, names, seat), names)) }{ span(&words::detail(view, seat)) }</p>
            { number_line(view.range, &view.hunts[seat as usize], secret, view.turn() == Some(seat)) }
        </div>
    }
}

fn panel(
    view: &View,
    around: &Surroundings,
    error: &FormError,
    dispatch: &Dispatch<Action>,
) -> Html {
    let names = &around.names;
    let form = |seat: Seat, submit_label, masked, action: fn(String) -> Action| {
        html! {
            <GuessForm
                label={words::prompt(view, names, seat)}
                {submit_label}
                turn={seat as u64}
                names={names.clone()}
                suggestion={last_left(&view.hunts[seat as usize])}
                {masked}
                signed={view.range.min() < 0}
                error={error.text.clone()}
                on_submit={dispatch.on_text(action)}
            />
        }
    };
    let go = |label| button(MAIN_BUTTON, label, dispatch.on_click(Action::Next));
    match view.stage {
        // Translators: a verb: hide this number for the other player to find.
        Stage::Hiding(seat) => form(seat, tr("Hide"), true, Action::Hide),
        Stage::Turn(seat) => form(seat, tr_in("button", "Guess"), false, Action::Guess),
        Stage::Over { .. } if view.score.winner(view.target).is_some() => {
            around.rematch(dispatch.on_click(Action::Next))
        }
        Stage::Over { winner, .. } => {
            html! { <>{ round_result(names, winner) }{ go(tr("Next round")) }</> }
        }
    }
}

/// The switch between dealt and chosen secrets, before a round's first guess.
fn other_secrets(view: &View, dispatch: &Dispatch<Action>) -> Option<Html> {
    let (label, action) = match view.stage {
        Stage::Hiding(_) => (tr("Let the computer choose"), Action::LetComputerChoose),
        _ if view.can_choose => (tr("Choose each other’s number"), Action::Choose),
        _ => return None,
    };
    Some(button("other-secrets", label, dispatch.on_click(action)))
}

pub fn help(target: u8) -> Html {
    paragraphs(words::how_to_play(target))
}

pub fn options(range: Span, settings: &Settings, error: &FormError) -> OptionsForm {
    let presets = Setup::presets().into_iter();
    OptionsForm {
        current: Setup::from(range).into(),
        presets: presets
            .map(|preset| Preset { name: tr(preset.name), rules: preset.rules.into(), read: None })
            .collect(),
        settings_fields: name_boxes(&settings.players, error),
        read_settings: Rc::new(|form| Ok(vec![read_names(form)?])),
        rules_fields: html! {
            <div class="stack">
                <div class="fields">{ range_boxes(range) }</div>
                { error.under(&["min", "max"]) }
            </div>
        },
        read_rules: |form| {
            let of_maximum = |cause| FieldError("max", cause);
            let (min, max) = (form.number("min", &Rules::MIN)?, form.number("max", &Rules::MAX)?);
            let range = Rules::range_of(min, max).map_err(of_maximum)?;
            check_range(range).map_err(of_maximum)?;
            Ok(Setup::from(range).into())
        },
    }
}

/// Nothing, until a game has been won.
pub fn statistics(wins: &Wins) -> Option<Html> {
    Some(card(GameKind::GuessDuel, vec![games_won(wins)?], ""))
}
