use hunch::{
    activities::Setup,
    duel::{self, Seat},
    games::asterisks::{Action, Mode, Reveal, Stage, View, words},
    input::Name,
    picture::words::answer,
    settings::Settings,
};

use super::{practice, presenter, reveal};
use crate::ui::{
    components::{
        asterisk_field::AsteriskField, celebration::pips, flash::cover, guess_form::GuessForm,
    },
    pages::shared::options::rules_line,
    prelude::*,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn AsterisksPage(Props { view, error, dispatch }: &Props) -> Html {
    use_language();
    let settings = use_settings();
    let names = &view.names(&settings.players);
    let (is_presenting, is_answer_shown) =
        (view.rules.mode == Mode::Class, view.shown_answer.is_some());
    let toggle_answer = dispatch.on(move |_| Action::ShowAnswer(!is_answer_shown));
    html! {
        <div class={classes!("play", "asterisks", is_presenting.then_some("presenting"), active_seat(view).map(reveal::colour))}>
            { scoreboard(view, names) }
            if let Stage::Revealed { reveal: Reveal::Duel { game_winner: Some(winner), .. }, .. } = view.stage {
                { reveal::victory(winner, &view.rounds, names) }
            } else {
                { stage(view, settings.hears_ticks(), dispatch) }
            }
            <div class="panel">
                { if is_presenting { presenter::panel(view, dispatch) } else { panel(view, &settings, error, dispatch) } }
            </div>
            <div class="foot">
                { rules_line(&Setup::Asterisks(view.rules.into()), &dispatch.app()) }
                { switch(tr("Show the answer"), is_answer_shown, toggle_answer) }
            </div>
        </div>
    }
}

/// The player whose turn it is, or who has just scored.
fn active_seat(view: &View) -> Option<Seat> {
    match view.stage {
        Stage::Turn(seat) if view.rules.mode == Mode::Duel => Some(seat),
        Stage::Revealed { reveal: Reveal::Duel { round_winner, .. }, .. } => round_winner,
        _ => None,
    }
}

fn scoreboard(view: &View, names: &[Name; 2]) -> Html {
    if view.rules.mode != Mode::Duel {
        return element("div", "scoreboard solo", text("p", "score", &words::round(view)));
    }
    let badge = |seat| {
        let is_active = active_seat(view) == Some(seat);
        let has_just_scored = is_active && matches!(view.stage, Stage::Revealed { .. });
        html! {
            <p class={classes!("badge", reveal::colour(seat), is_active.then_some("lit"))}>
                { text("bdi", "", duel::words::name(names, seat)) }
                { pips(view.score.0[seat as usize].into(), view.rules.target().into(), has_just_scored) }
            </p>
        }
    };
    html! {
        <div class="scoreboard" role="group" aria-label={tr("Score")}>
            { badge(Seat::One) }
            { text("p", "score", &view.score.to_string()) }
            { badge(Seat::Two) }
            if let Some(last) = words::last_game(view, names) {
                { text("p", "last-game", &last) }
            }
        </div>
    }
}

/// With `ticks`, a flash is heard as ticks and is not also spelt out.
fn stage(view: &View, ticks: bool, dispatch: &Dispatch<Action>) -> Html {
    let is_revealed = matches!(view.stage, Stage::Revealed { .. });
    html! {
        <div class="stage card">
            if let Stage::Revealed { reveal: Reveal::PracticeOver { attempts, .. }, .. } = &view.stage {
                { practice::chart(attempts) }
            } else if let Some(picture) = view.picture.clone() {
                <AsteriskField
                    label={tr("The asterisks")}
                    {picture}
                    shows_totals={is_revealed && view.talk.regrouping.is_none()}
                    is_flash={view.flash().is_some()}
                    is_mute={ticks && view.flash().is_some()}
                />
            } else {
                { cover(&words::cover(view), view.look, dispatch.on_click(Action::Show)) }
            }
            if let Some(count) = view.shown_answer.filter(|_| !is_revealed) {
                <p class="answer">
                    { text("b", "", &answer(count)) }
                    if view.rules.mode != Mode::Class {
                        { text("small", "quiet", tr("This game sets no record.")) }
                    }
                </p>
            }
        </div>
    }
}

fn panel(view: &View, settings: &Settings, error: &FormError, dispatch: &Dispatch<Action>) -> Html {
    let go = |label, action| button("primary large next", label, dispatch.on_click(action));
    match &view.stage {
        // Translators: a button that any player presses, so it must suit any gender.
        Stage::Waiting | Stage::Thinking => go(tr("Ready"), Action::Show),
        &Stage::Turn(seat) => html! {
            <GuessForm
                label={words::prompt(view.rules.mode, &settings.players, seat)}
                submit_label={tr_in("button", "Guess")}
                turn={2 * view.deal + seat as u64}
                masked={settings.masked && view.rules.mode == Mode::Duel}
                error={error.text.clone()}
                on_submit={dispatch.on_text(Action::Guess)}
            />
        },
        Stage::Revealed { count, reveal } => {
            let is_last = matches!(reveal, Reveal::PracticeOver { .. });
            html! {
                <div class="result">
                    { reveal::outcome(*count, reveal, &view.names(&settings.players)) }
                    { reveal::answer(view, *count) }
                    <>{ for words::remarks(view).map(|remark| text("p", "quiet", remark)) }</>
                    { go(if is_last { tr("Play again") } else { tr("Next round") }, Action::Next) }
                </div>
            }
        }
    }
}
