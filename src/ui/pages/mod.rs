//! A component for each route, and what each activity adds to the bar, the dialogs and Statistics.

mod broken_link;
pub mod games;
mod lab;
mod lesson;
mod saved;
mod settings;
mod statistics;

use crate::{
    activities::{ActivityKind, Setup, Statistics, View},
    app::{Model, PageData, Route},
};

use self::{
    games::{
        asterisks,
        asterisks::AsterisksPage,
        climb,
        climb::ClimbPage,
        family,
        family::FamilyPage,
        guess,
        guess::{GuessPage, duel::GuessDuelPage},
        lotto,
        lotto::{LottoPage, duel::LottoDuelPage},
        shared,
    },
    lab::{AnswerPage, ExplorePage, QuestionPage},
    lesson::{LessonPage, teachers::TeachersPage},
    saved::SavedPage,
    settings::SettingsPage,
    statistics::StatisticsPage,
};
use crate::ui::{components::slide_show::SlideShow, prelude::*};

pub fn page(model: &Model, dispatch: &Dispatch) -> Html {
    // While a dialog is open, any error is shown there.
    let error = if model.dialog.is_none() { form_error(model) } else { FormError::default() };
    let stands_alone = model.hides_other_games();
    let route = match &model.address {
        Ok(address) => &address.route,
        Err(broken) => {
            let label = broken.intended.activity().map(|kind| tr(features(kind).fallback_label));
            return broken_link::page(broken, label);
        }
    };
    let Some((game, view)) = model.game.as_ref().zip(model.view()) else {
        return plain_page(model, error, dispatch);
    };
    let page = match view {
        View::Asterisks(view) => {
            html! { <AsterisksPage {view} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::Climb(view) => {
            let record =
                if let PageData::Climb(record) = model.page { record } else { Default::default() };
            html! { <ClimbPage {view} seed={game.seed.clone()} {record} dispatch={dispatch.of()} /> }
        }
        View::Guess(view) => {
            html! { <GuessPage {view} link={game.game_link()} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::GuessDuel(view) => {
            html! { <GuessDuelPage {view} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::Lotto(view) => {
            html! { <LottoPage {view} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::LottoDuel(view) => {
            html! { <LottoDuelPage {view} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
        View::Family(view) => {
            html! { <FamilyPage {view} {error} dispatch={dispatch.of()} /> }
        }
        View::Lab(_) if game.link.is_none() => {
            html! { <QuestionPage {stands_alone} {error} dispatch={dispatch.clone()} /> }
        }
        View::Lab(lab) => match lab.setup.question {
            Some(question) => {
                html! { <AnswerPage {lab} {question} {stands_alone} {error} dispatch={dispatch.clone()} /> }
            }
            None => {
                let seed = if let Route::Linked(link) = route { link.seed.clone() } else { None };
                html! { <ExplorePage {lab} {seed} {error} dispatch={dispatch.clone()} /> }
            }
        },
        View::Lesson(view) => {
            let saved = model.lesson.clone().unwrap_or_default();
            let quizzes = if let PageData::ClassResults(it) = &model.page {
                it.clone()
            } else {
                Default::default()
            };
            html! { <LessonPage {view} {saved} {quizzes} report={model.paste_report.clone()} {stands_alone} {error} dispatch={dispatch.of()} /> }
        }
    };
    if game.setup().is_presentation() {
        html! { <SlideShow>{ page }</SlideShow> }
    } else {
        page
    }
}

/// A page with no game.
fn plain_page(model: &Model, error: FormError, dispatch: &Dispatch) -> Html {
    match model.page.clone() {
        PageData::Statistics(statistics) => html! { <StatisticsPage {statistics} /> },
        PageData::Settings { unreadable } => {
            let languages = model.requested_languages();
            html! { <SettingsPage {languages} {unreadable} note={error.text} dispatch={dispatch.clone()} /> }
        }
        PageData::Teachers { has_lessons } => {
            html! { <TeachersPage {has_lessons} dispatch={dispatch.clone()} /> }
        }
        PageData::Saved(games, lessons) => {
            html! { <SavedPage {games} {lessons} dispatch={dispatch.clone()} /> }
        }
        PageData::Home { .. } | PageData::Climb(_) | PageData::ClassResults(_) | PageData::None => {
            Html::default()
        }
    }
}

/// `None` if what the dialog was about is gone, as after a change in another tab.
pub fn dialog_body(dialog: Dialog, model: &Model, dispatch: &Dispatch) -> Option<Html> {
    let (game, settings, error) = (model.game.as_ref()?, &model.save.settings, &form_error(model));
    let options =
        |form: shared::options::OptionsForm| form.html(model.custom_rules.clone(), dispatch);
    match (game.setup(), dialog) {
        (Setup::Asterisks(setup), Dialog::Help) => Some(asterisks::help(&setup.rules)),
        (Setup::Asterisks(_), _) => {
            let View::Asterisks(view) = model.view()? else { return None };
            Some(options(asterisks::options(&view, settings, error, &dispatch.of())))
        }
        (Setup::Guess(setup), Dialog::Help) => Some(guess::help(&setup.rules)),
        (Setup::Guess(setup), _) => Some(options(guess::options(setup.rules, settings, error))),
        (Setup::GuessDuel(_), Dialog::Help) => Some(guess::duel::help()),
        (Setup::GuessDuel(setup), _) => Some(options(guess::duel::options(setup, settings, error))),
        (Setup::Lotto(_), _) => Some(lotto::help()),
        (Setup::LottoDuel(_), _) => Some(lotto::duel::help()),
        (Setup::Family(_), _) => family::dialog(dialog, settings, error, &dispatch.of()),
        (Setup::Climb(_) | Setup::Lab(_), _) => None,
        (Setup::Lesson(setup), _) => {
            lesson::dialog(dialog, &setup, &game.seed, error, &dispatch.of())
        }
    }
}

fn statistics_card(statistics: &Statistics) -> Option<Html> {
    match statistics {
        Statistics::Asterisks(statistics) => Some(asterisks::statistics(statistics)),
        Statistics::Climb(statistics) => Some(climb::statistics(statistics)),
        Statistics::Guess(statistics) => Some(guess::statistics(statistics)),
        Statistics::GuessDuel(wins) => guess::duel::statistics(wins),
        Statistics::Lotto(totals) => Some(lotto::statistics(totals)),
        Statistics::LottoDuel(statistics) => lotto::duel::statistics(statistics),
    }
}

fn form_error(model: &Model) -> FormError {
    let (text, field) = model.form_error();
    FormError { text, field }
}

/// What the layout offers around an activity's page.
pub struct Features {
    /// The dialogs that the bar has buttons for.
    pub tools: &'static [Dialog],
    pub has_sound: bool,
    pub seeds: SeedSharing,
    /// In English: the label of the link into this activity from a link that does not work.
    fallback_label: &'static str,
}

/// What Share lets the sender do about the link's seed.
#[derive(Clone, Copy, PartialEq)]
pub enum SeedSharing {
    /// Pick another, and start at its first deal along with everyone else.
    Joinable,
    /// Leave it out, so that each device draws its own.
    Optional,
    Fixed,
}

pub fn features(kind: ActivityKind) -> Features {
    let game = Features {
        tools: &[Dialog::Help, Dialog::Options, Dialog::Share],
        has_sound: true,
        seeds: SeedSharing::Joinable,
        fallback_label: msgid!("Play the classic game"),
    };
    match kind {
        ActivityKind::Asterisks
        | ActivityKind::Guess
        | ActivityKind::GuessDuel
        | ActivityKind::Family => game,
        ActivityKind::Lotto | ActivityKind::LottoDuel => {
            Features { tools: &[Dialog::Help, Dialog::Share], ..game }
        }
        ActivityKind::Climb => Features { tools: &[Dialog::Share], ..game },
        ActivityKind::Lab => Features {
            tools: &[],
            has_sound: false,
            seeds: SeedSharing::Optional,
            fallback_label: msgid!("Open the lab"),
        },
        ActivityKind::Lesson => Features {
            tools: &[Dialog::Help, Dialog::Share],
            has_sound: false,
            seeds: SeedSharing::Fixed,
            fallback_label: msgid!("Make a lesson"),
        },
    }
}
