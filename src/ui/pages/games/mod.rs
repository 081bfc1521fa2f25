//! Each game's page, dialogs and card in Statistics.

mod asterisks;
mod climb;
mod face_off;
mod family;
mod guess;
mod lotto;
mod series;
mod shared;

mod prelude {
    pub use crate::{games::Msg, ui::prelude::*};

    pub type Dispatch<Action = Msg> = crate::ui::dispatch::Dispatch<Msg, Action>;

    /// The game's screen provides them as a context.
    #[hook]
    pub fn use_players() -> std::rc::Rc<crate::games::Settings> {
        use_context().expect("every game's page is inside its screen")
    }
}

use std::rc::Rc;

use self::{
    asterisks::AsterisksPage,
    climb::ClimbPage,
    face_off::FaceOffPage,
    family::FamilyPage,
    guess::{GuessPage, duel::GuessDuelPage},
    lotto::{LottoPage, duel::LottoDuelPage},
    prelude::*,
    shared::{duel::Surroundings, options::OptionsForm},
};
use crate::{
    frame::Frame,
    games,
    games::{Settings, Statistics, View, series::words as match_words},
    ui::layout::{Screen, tool_name},
};

pub fn screen(screen: &games::Screen, frame: &Frame, dispatch: &Dispatch) -> Screen {
    let (kind, view) = (screen.game.kind(), screen.view(frame));
    let (heading, accent) = match &view {
        View::Match(view) if view.champion.is_none() => {
            (match_words::game(view.number).into(), view.event.setup().kind().about().path)
        }
        _ => (kind.route_owner().label().into(), kind.about().path),
    };
    let around = Surroundings {
        names: screen.names().clone(),
        tally: screen.settings.tally,
        stands_alone: frame.stands_alone,
        in_match: None,
    };
    let body = html! {
        <ContextProvider<Rc<Settings>> context={screen.settings.clone()}>{ page(view, around, screen, frame, dispatch) }</ContextProvider<Rc<Settings>>>
    };
    Screen {
        heading,
        accent,
        tools: kind.about().tools,
        has_sound: true,
        body,
        dialog: frame.dialog.and_then(|open| dialog(open, screen, frame, dispatch)),
        ..Screen::default()
    }
}

fn page(
    view: View,
    around: Surroundings,
    screen: &games::Screen,
    frame: &Frame,
    dispatch: &Dispatch,
) -> Html {
    let (game, error, stands_alone) = (&screen.game, FormError::of_page(frame), frame.stands_alone);
    match view {
        View::Asterisks(view) => {
            html! { <AsterisksPage {view} {around} {error} dispatch={dispatch.of()} /> }
        }
        View::Climb(view) => {
            html! { <ClimbPage {view} challenge={screen.challenge()} seed={game.seed().clone()} dispatch={dispatch.of()} /> }
        }
        View::Guess(view) => {
            html! { <GuessPage {view} challenge={screen.challenge()} link={game.game_link()} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::GuessDuel(view) => {
            html! { <GuessDuelPage {view} {around} {error} dispatch={dispatch.of()} /> }
        }
        View::Lotto(view) => {
            html! { <LottoPage {view} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::LottoDuel(view) => {
            html! { <LottoDuelPage {view} {around} {error} dispatch={dispatch.of()} /> }
        }
        View::FaceOff(view) => html! { <FaceOffPage {view} {around} dispatch={dispatch.of()} /> },
        View::Match(view) => match view.champion {
            Some(champion) => series::champion(&view, champion, &around, &dispatch.of()),
            None => {
                let in_match = Some(series::controls(&view, &around.names, &dispatch.of()));
                let dispatch = dispatch.through(series::as_match_move);
                let around = Surroundings { in_match, tally: Default::default(), ..around };
                page(*view.game, around, screen, frame, &dispatch)
            }
        },
        View::Family(view) => html! { <FamilyPage {view} {error} dispatch={dispatch.of()} /> },
    }
}

fn dialog(
    dialog: Dialog,
    screen: &games::Screen,
    frame: &Frame,
    dispatch: &Dispatch,
) -> Option<(&'static str, Html)> {
    let (settings, error, ticks) =
        (&screen.settings, &FormError::of_dialog(frame), frame.settings.hears_ticks());
    let options = |form: OptionsForm| form.html(screen.custom_rules.clone(), dispatch);
    let body = match (screen.view(frame), dialog) {
        (_, Dialog::Share) => {
            let (own, view) = screen.share(frame)?;
            let is_open = screen.game.game_link().as_ref() == Some(&own);
            shared::share::dialog(own, is_open, view, frame.note(), dispatch)
        }
        (View::Family(_), _) => {
            return family::dialog(dialog, &settings.roster, ticks, error, dispatch);
        }
        (view, Dialog::Help) => help(&view),
        (View::Asterisks(view), _) => {
            options(asterisks::options(&view, settings, ticks, error, &dispatch.of()))
        }
        (View::Guess(view), _) => options(guess::options(view.rules, settings, error)),
        (View::GuessDuel(view), _) => options(guess::duel::options(view.range, settings, error)),
        (
            View::Climb(_)
            | View::Lotto(_)
            | View::LottoDuel(_)
            | View::FaceOff(_)
            | View::Match(_),
            _,
        ) => return None,
    };
    Some((tool_name(dialog), body))
}

fn help(view: &View) -> Html {
    match view {
        View::Asterisks(view) => asterisks::help(&view.rules),
        View::Guess(view) => guess::help(&view.rules),
        View::GuessDuel(view) => guess::duel::help(view.target),
        View::Lotto(_) => lotto::help(),
        View::LottoDuel(_) => lotto::duel::help(),
        View::FaceOff(_) => face_off::help(),
        View::Match(view) => {
            html! { <div class="stack">{ text("p", "lead", tr(match_words::RULES)) }{ help(&view.game) }</div> }
        }
        // Climb explains itself on its first screen, and the family game has dialogs of its own.
        View::Climb(_) | View::Family(_) => Html::default(),
    }
}

pub fn statistics_card(statistics: &Statistics, settings: &Settings) -> Option<Html> {
    match statistics {
        Statistics::Asterisks(statistics) => Some(asterisks::statistics(statistics)),
        Statistics::Climb(statistics) => Some(climb::statistics(statistics)),
        Statistics::Guess(statistics) => Some(guess::statistics(statistics)),
        Statistics::GuessDuel(wins) => guess::duel::statistics(wins),
        Statistics::Lotto(totals) => Some(lotto::statistics(totals)),
        Statistics::LottoDuel(statistics) => lotto::duel::statistics(statistics),
        Statistics::FaceOff(wins) => face_off::statistics(wins),
        Statistics::Match(wins) => series::statistics(wins),
        Statistics::Pair(_) => None,
        Statistics::Family(()) => Some(family::statistics(&settings.roster)),
    }
}
