use hunch::{
    games::asterisks::{
        Action, Mode, Reveal, Seat, Stage, View,
        activity::{Asterisks, Board, MASKED, PLAYERS, QUICK_EYES},
        words,
    },
    i18n::{tr, tr_in},
    input::Name,
    picture::words as picture_words,
    shell::{erased::AnySetup, model::Msg, setting::TICKS},
};
use yew::prelude::*;

use super::{
    practice, presenter,
    reveal::{answer, colour, outcome, victory},
};
use crate::ui::{
    components::{
        asterisk_field::AsteriskField,
        celebration::pips,
        controls::{button, switch},
        guess_form::GuessForm,
        options::rules_line,
        text::{element, text},
    },
    scene::Scene,
    sender::Sender,
};

pub fn screen(board: &Board, scene: &Scene) -> Html {
    let (view, send, names) = (&board.view, scene.send, &scene.settings.get(&PLAYERS));
    let presenting = view.rules.mode == Mode::Class;
    let shown = view.shown_answer.is_some();
    let toggle_answer = send.on(move |_| Msg::play::<Asterisks>(Action::ShowAnswer(!shown)));
    html! {
        <div class={classes!("play", "asterisks", presenting.then_some("presenting"), spotlight(view).map(colour))}>
            { scoreboard(board, names, send) }
            if let Stage::Revealed { reveal: Reveal::Duel { game_winner: Some(winner), .. }, .. } = view.stage {
                { victory(winner, &board.rounds, names) }
            } else {
                { element("div", "stage card", stage(board, scene.settings.get(&TICKS))) }
            }
            { element("div", "panel", if presenting { presenter::panel(board, send) } else { panel(view, names, scene) }) }
            <div class="foot">
                { rules_line(&AnySetup::of::<Asterisks>(view.rules.into()), send) }
                { switch(tr("Show the answer"), shown, toggle_answer) }
            </div>
        </div>
    }
}

/// The player whose turn it is, or who has just scored.
fn spotlight(view: &View) -> Option<Seat> {
    match view.stage {
        Stage::Turn(seat) if view.rules.mode == Mode::Duel => Some(seat),
        Stage::Revealed { reveal: Reveal::Duel { round_winner, .. }, .. } => round_winner,
        _ => None,
    }
}

fn scoreboard(Board { view, rounds, .. }: &Board, names: &[Name; 2], send: &Sender) -> Html {
    if view.rules.mode != Mode::Duel {
        return element("div", "scoreboard solo", text("p", "score", &words::round(view)));
    }
    let badge = |seat| {
        let class =
            classes!("badge", colour(seat), (spotlight(view) == Some(seat)).then_some("lit"));
        let has_just_scored =
            matches!(view.stage, Stage::Revealed { .. }) && spotlight(view) == Some(seat);
        let points =
            pips(view.score.0[seat as usize].into(), view.rules.target().into(), has_just_scored);
        html! { <p {class}>{ text("bdi", "", words::name(names, seat)) }{ points }</p> }
    };
    html! {
        <div class="scoreboard" role="group" aria-label={tr("Score")}>
            { badge(Seat::One) }
            { text("p", "score", &view.score.to_string()) }
            { badge(Seat::Two) }
            if rounds.has_many_ties(&view.rules) {
                { button("plain last-game", tr("Always level? Try Quick eyes"), send.on_click(Msg::restart::<Asterisks>(QUICK_EYES.into()).asking())) }
            } else if let Some(last) = view.last_game {
                { text("p", "last-game", &words::last_game(names, last)) }
            }
        </div>
    }
}

fn stage(Board { view, picture, talk, .. }: &Board, ticks: bool) -> Html {
    let revealed = matches!(view.stage, Stage::Revealed { .. });
    let picture = match (&view.stage, picture) {
        (Stage::Revealed { reveal: Reveal::PracticeOver { attempts, .. }, .. }, _) => {
            practice::chart(attempts)
        }
        (_, Some(picture)) => {
            html! { <AsteriskField label={tr("The asterisks")} picture={picture.clone()} shows_totals={revealed && talk.regrouping.is_none()} is_mute={ticks && view.flashing && !talk.is_held} /> }
        }
        (_, None) => text("p", "cover", &words::cover(view)),
    };
    html! {
        <>
            { picture }
            if let Some(count) = view.shown_answer.filter(|_| !revealed) {
                <p class="answer">
                    { text("b", "", &picture_words::answer(count)) }
                    if view.rules.mode != Mode::Class {
                        { text("small", "quiet", tr("This game sets no record.")) }
                    }
                </p>
            }
        </>
    }
}

fn panel(view: &View, names: &[Name; 2], scene: &Scene) -> Html {
    let go = |label, action: Action| {
        button("primary large next", label, scene.send.on_click(Msg::play::<Asterisks>(action)))
    };
    match &view.stage {
        // Translators: a button that any player presses, so it must suit any gender.
        Stage::Waiting | Stage::Thinking => go(tr("Ready"), Action::Show),
        &Stage::Turn(seat) => html! {
            <GuessForm
                label={words::prompt(view.rules.mode, names, seat)}
                submit_label={tr_in("button", "Guess")}
                turn={2 * view.deal + seat as u64}
                masked={scene.settings.get(&MASKED) && view.rules.mode == Mode::Duel}
                signed=false
                refusal={scene.refusal.text.clone()}
                on_submit={scene.send.on_typed(|text| Msg::play::<Asterisks>(Action::Guess(text)))}
            />
        },
        Stage::Revealed { count, reveal } => {
            let is_last = matches!(reveal, Reveal::PracticeOver { .. });
            html! {
                <div class="result">
                    { outcome(*count, reveal, names) }
                    { answer(view, *count) }
                    { go(if is_last { tr("Play again") } else { tr("Next round") }, Action::Next) }
                </div>
            }
        }
    }
}
