use std::cell::Cell;

use gloo::utils::window;

use super::answers::{buttons, use_answers};
use crate::{
    games::{
        GameKind, duel,
        duel::{Seat, Wins},
        face_off::{Action, Stage, TARGET, View, words},
    },
    picture::Picture,
    question,
    ui::{
        browser::dom,
        components::asterisk_field::AsteriskField,
        pages::games::{
            prelude::*,
            shared::{
                duel::{Scoreboard, Surroundings, colour, game_won, games_won},
                statistics::card,
            },
        },
    },
};

thread_local! {
    /// The players have chosen to sit the other way than suits the screen. It lasts from game to game.
    static IS_SWITCHED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub around: Surroundings,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn FaceOffPage(Props { view, around, dispatch }: &Props) -> Html {
    use_language();
    let (settings, (are_opposite, switch)) = (use_players(), use_seating());
    let has_marks = matches!(view.stage, Stage::Asking { .. } | Stage::Answered { .. });
    let on_press = use_answers(has_marks.then_some(view.deal), dispatch);
    let (scorer, line) = match &view.stage {
        Stage::Asking { kind, .. } => (None, question::words::question(*kind).into()),
        Stage::Answered { picture, scorer, .. } => (Some(*scorer), words::truth(picture)),
        &Stage::Won { winner, .. } => (Some(winner), String::new()),
        _ => (None, String::new()),
    };
    let half = |seat: Seat| {
        html! {
            <div class={classes!("half", colour(seat))}>
                { text("p", "question", &line) }
                <div class={classes!("choices", KEEPS_FOCUS)} role="group" aria-label={words::answers(&settings.players, seat)}>
                    { buttons(&view.stage, seat, &on_press) }
                </div>
            </div>
        }
    };
    let is_won = matches!(view.stage, Stage::Won { .. });
    let scoreboard = Scoreboard {
        names: &settings.players,
        score: view.score,
        target: TARGET,
        tally: around.tally,
        turn: None,
        scorer,
        remark: None,
    };
    let class = classes!(
        PLAY,
        "face-off",
        if are_opposite { "opposite" } else { "side-by-side" },
        (!is_won).then_some("undecided"),
        (has_marks || view.stage == Stage::Cue).then_some("racing"),
        // Neither player always sees the ten-frames upside down.
        view.deal.is_multiple_of(2).then_some("turned"),
    );
    let seating = button(
        ["plain", KEEPS_FOCUS],
        if are_opposite { tr("Sit side by side") } else { tr("Sit opposite") },
        switch,
    );
    html! {
        <div {class}>
            <div class={classes!("board", "card", "seated", scorer.map(colour))}>
                { scoreboard.html(&dispatch.page()) }
                { element("div", "stage", stage(&view.stage, around, dispatch)) }
                if !is_won {
                    { for Seat::BOTH.map(half) }
                }
            </div>
            { around.foot(GameKind::FaceOff, is_won, text("p", "rules", &duel::words::first_to(TARGET))) }
            if !is_won {
                { element("div", "seating", seating) }
            }
        </div>
    }
}

/// Whether the players sit at opposite ends, and what switches that.
#[hook]
fn use_seating() -> (bool, Callback<MouseEvent>) {
    let redraw = use_force_update();
    use_effect_with((), {
        let redraw = redraw.clone();
        move |()| {
            let listener = dom::intercept("resize", move |_: &Event| redraw.force_update());
            || drop(listener)
        }
    });
    let is_tall = matches!(window().match_media("(orientation: portrait)"), Ok(Some(query)) if query.matches());
    let switch = Callback::from(move |_| {
        IS_SWITCHED.set(!IS_SWITCHED.get());
        redraw.force_update();
    });
    (is_tall != IS_SWITCHED.get(), switch)
}

fn stage(stage: &Stage, around: &Surroundings, dispatch: &Dispatch<Action>) -> Html {
    let field = |picture: &Picture| html! { <AsteriskField label={tr("The asterisks")} picture={picture.clone()} /> };
    let waiting = |said, label| {
        html! { <div class="ending">{ text("p", "lead", said) }{ icon_button(classes!(MAIN_BUTTON, "go"), icons::PLAY, label, dispatch.on_click(Action::Start)) }</div> }
    };
    match stage {
        Stage::Unstarted => waiting(tr(words::RULE), tr("Start")),
        Stage::Paused => waiting(tr("Paused."), tr("Go on")),
        Stage::Cue => html! { <div class="field"><i class={CUE} /></div> },
        Stage::Asking { picture: None, .. } => text("p", "cover", "?"),
        Stage::Asking { picture: Some(picture), .. } | Stage::Answered { picture, .. } => {
            field(picture)
        }
        &Stage::Won { winner, head_start } => html! {
            <>
                { game_won(&around.names, winner) }
                if let Some(remark) = words::head_start(&around.names, winner.other(), head_start) {
                    { text("p", "remark", &remark) }
                }
                <div class="buttons">
                    { around.rematch(dispatch.on_click(Action::Rematch)) }
                    if head_start == 0 && around.in_match.is_none() {
                        // Translators: gives the loser a head start in the rematch.
                        { button(["large", colour(winner.other())], tr("Even it out"), dispatch.on_click(Action::EvenItOut)) }
                    }
                </div>
            </>
        },
    }
}

pub fn help() -> Html {
    paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr))
}

/// Nothing, until a game has been won.
pub fn statistics(wins: &Wins) -> Option<Html> {
    Some(card(GameKind::FaceOff, vec![games_won(wins)?], ""))
}
