use super::{closeness, practice, presenter, reveal};
use crate::{
    games::{
        GameKind, Settings, Setup,
        asterisks::{Action, Layout, Mode, Reveal, Stage, View, Win, words},
        duel::Seat,
    },
    input::Name,
    picture::words::answer,
    ui::{
        components::{
            asterisk_field::AsteriskField, flash::cover, guess_form::GuessForm,
            slide_show::SlideShow,
        },
        pages::games::{
            prelude::*,
            shared::{
                duel::{Scoreboard, Surroundings, colour},
                options::rules_line,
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
pub fn AsterisksPage(Props { view, around, error, dispatch }: &Props) -> Html {
    use_language();
    let (settings, ticks) = (use_players(), use_settings().hears_ticks());
    let stage = || element("div", "stage", stage(view, &settings, ticks, dispatch));
    let panel = || element("div", "panel", panel(view, &settings, around, error, dispatch));
    let board = match view.rules.mode {
        Mode::Duel => html! {
            <div class={classes!("board", "card", "seated", turn(view).or(scorer(view)).map(colour))}>
                { scoreboard(view, &settings, around, &dispatch.page()) }
                { stage() }
                { panel() }
            </div>
        },
        Mode::Practice => {
            html! { <div class="board card">{ text("p", "round", &words::round(view)) }{ stage() }{ panel() }</div> }
        }
        Mode::Class => presenter::screen(view, ticks, dispatch),
    };
    let is_presenting = view.rules.mode == Mode::Class;
    // Only a scatter's marks move at the reveal. Restyling the others would slow it for nothing.
    let is_gathering =
        view.rules.layout == Layout::Scatter && matches!(view.stage, Stage::Revealed { .. });
    let page = html! {
        <div class={classes!(PLAY, "asterisks", is_presenting.then_some("presenting"), is_gathering.then_some("gathering"))}>
            { board }
            { around.foot(GameKind::Asterisks, view.offers_other_games(), rules_line(&Setup::Asterisks(view.rules.into()), &dispatch.page())) }
        </div>
    };
    if is_presenting {
        html! { <SlideShow>{ page }</SlideShow> }
    } else {
        page
    }
}

fn turn(view: &View) -> Option<Seat> {
    if let Stage::Turn(seat) = view.stage { Some(seat) } else { None }
}

fn scorer(view: &View) -> Option<Seat> {
    match view.stage {
        Stage::Revealed { reveal: Reveal::Duel { round_winner, .. }, .. } => round_winner,
        _ => None,
    }
}

fn scoreboard(
    view: &View,
    settings: &Settings,
    around: &Surroundings,
    dispatch: &Dispatch,
) -> Html {
    let scoreboard = Scoreboard {
        names: &settings.players,
        score: view.score,
        target: view.rules.target(),
        tally: around.tally,
        turn: turn(view),
        scorer: scorer(view),
        remark: words::last_game(view, &settings.players),
    };
    scoreboard.html(dispatch)
}

fn stage(view: &View, settings: &Settings, ticks: bool, dispatch: &Dispatch<Action>) -> Html {
    let is_revealed = match &view.stage {
        &Stage::Revealed { reveal: Reveal::Duel { game_winner: Some(winner), .. }, .. } => {
            return reveal::victory(winner, &view.rounds, &view.names(&settings.players));
        }
        Stage::Revealed { reveal: Reveal::PracticeOver { attempts, .. }, .. } => {
            return practice::chart(attempts);
        }
        stage => matches!(stage, Stage::Revealed { .. }),
    };
    html! {
        <>
            if let Some(picture) = view.picture.clone() {
                <AsteriskField
                    label={tr("The asterisks")}
                    {picture}
                    shows_totals={is_revealed}
                    is_flash={view.flash().is_some()}
                    is_mute={ticks && view.flash().is_some()}
                />
            } else {
                { cover(&words::cover(view), view.look, dispatch.on_click(Action::Show)) }
            }
            if let Some(count) = view.shown_answer.filter(|_| !is_revealed) {
                <p class="answer">
                    { text("b", "", &answer(count)) }
                    { text("small", "quiet", tr("This game does not count in Statistics.")) }
                </p>
            }
        </>
    }
}

fn panel(
    view: &View,
    settings: &Settings,
    around: &Surroundings,
    error: &FormError,
    dispatch: &Dispatch<Action>,
) -> Html {
    match &view.stage {
        Stage::Waiting | Stage::Thinking => {
            // Translators: a button that any player presses, so it must suit any gender.
            button(MAIN_BUTTON, tr("Ready"), dispatch.on_click(Action::Show))
        }
        &Stage::Turn(seat) => html! {
            <GuessForm
                label={words::prompt(view.rules.mode, &settings.players, seat)}
                names={settings.players.clone()}
                submit_label={tr_in("button", "Guess")}
                turn={2 * view.deal + seat as u64}
                masked={settings.masked && view.rules.mode == Mode::Duel}
                error={error.text.clone()}
                on_submit={dispatch.on_text(Action::Guess)}
            />
        },
        Stage::Revealed { count, reveal } => {
            result(view, *count, reveal, &view.names(&settings.players), around, dispatch)
        }
    }
}

fn result(
    view: &View,
    count: i32,
    reveal: &Reveal,
    names: &[Name; 2],
    around: &Surroundings,
    dispatch: &Dispatch<Action>,
) -> Html {
    let is_last = matches!(reveal, Reveal::PracticeOver { .. });
    let next = if is_last { tr("Play again") } else { tr("Next round") };
    html! {
        <div class="result">
            if let &Reveal::Duel { guesses, round_winner, .. } = reveal {
                if view.rules.win == Win::Closest {
                    { closeness::number_line(count, guesses) }
                }
                { reveal::guesses(count, guesses, round_winner, names) }
            }
            <div class="verdict">
                { reveal::outcome(count, reveal, names) }
                { reveal::answer(view, count) }
                <>{ for words::remarks(view).map(|remark| text("p", "quiet", remark)) }</>
            </div>
            <div class="buttons">
                if let Reveal::Duel { game_winner: Some(_), .. } = reveal {
                    { around.rematch(dispatch.on_click(Action::Next)) }
                } else {
                    { button(MAIN_BUTTON, next, dispatch.on_click(Action::Next)) }
                }
                if view.can_be_made_harder {
                    { button(["primary", "large"], tr("Make it harder"), dispatch.on_click(Action::Harder)) }
                } else if view.can_stay_harder && around.in_match.is_none() {
                    // Translators: a rematch with the short flash that the last game had reached.
                    { button("large", tr("Stay harder"), dispatch.on_click(Action::Harder)) }
                }
            </div>
        </div>
    }
}
