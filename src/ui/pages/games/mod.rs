//! Each game's page, dialogs and card in Statistics.

mod asterisks;
mod climb;
mod face_off;
mod family;
mod guess;
mod lotto;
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
    games::{Settings, Statistics, View},
    ui::layout::{Screen, tool_name},
};

pub fn screen(screen: &games::Screen, frame: &Frame, dispatch: &Dispatch) -> Screen {
    let kind = screen.game.kind();
    let body = html! {
        <ContextProvider<Rc<Settings>> context={screen.settings.clone()}>{ page(screen, frame, dispatch) }</ContextProvider<Rc<Settings>>>
    };
    Screen {
        heading: kind.route_owner().label(),
        accent: kind.about().path,
        tools: kind.about().tools,
        has_sound: true,
        body,
        dialog: frame.dialog.and_then(|open| dialog(open, screen, frame, dispatch)),
        ..Screen::default()
    }
}

fn page(screen: &games::Screen, frame: &Frame, dispatch: &Dispatch) -> Html {
    let (game, error, stands_alone) = (&screen.game, FormError::of_page(frame), frame.stands_alone);
    let around = Surroundings { names: screen.names().clone(), stands_alone };
    match screen.view(frame) {
        View::Asterisks(view) => {
            html! { <AsterisksPage {view} {around} {error} dispatch={dispatch.of()} /> }
        }
        View::Climb(view) => {
            html! { <ClimbPage {view} seed={game.seed().clone()} dispatch={dispatch.of()} /> }
        }
        View::Guess(view) => {
            html! { <GuessPage {view} link={game.game_link()} {stands_alone} {error} dispatch={dispatch.of()} /> }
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
        (View::Asterisks(view), Dialog::Help) => asterisks::help(&view.rules),
        (View::Asterisks(view), _) => {
            options(asterisks::options(&view, settings, ticks, error, &dispatch.of()))
        }
        (View::Climb(_), _) => return None,
        (View::Guess(view), Dialog::Help) => guess::help(&view.rules),
        (View::Guess(view), _) => options(guess::options(view.rules, settings, error)),
        (View::GuessDuel(_), Dialog::Help) => guess::duel::help(),
        (View::GuessDuel(view), _) => options(guess::duel::options(view.range, settings, error)),
        (View::Lotto(_), _) => lotto::help(),
        (View::LottoDuel(_), _) => lotto::duel::help(),
        (View::FaceOff(_), _) => face_off::help(),
        (View::Family(_), _) => {
            return family::dialog(dialog, &settings.roster, ticks, error, dispatch);
        }
    };
    Some((tool_name(dialog), body))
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
        Statistics::Pair(_) => None,
        Statistics::Family(()) => Some(family::statistics(&settings.roster)),
    }
}
