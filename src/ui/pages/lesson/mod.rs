mod cards;
mod dialogs;
mod editor;
mod list;
mod look;
pub mod names;
mod present;
mod quiz;
mod result_card;
mod results;
mod sheet;
pub mod teachers;

use std::rc::Rc;

use crate::{
    lesson::{Action, ClassResults, PasteReport, View},
    storage::OpenLesson,
};
pub use dialogs::dialog;

use self::results::ResultsPage;
use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub saved: OpenLesson,
    /// These two are for the page of results.
    pub quizzes: Rc<Vec<ClassResults>>,
    pub report: Option<Rc<PasteReport>>,
    /// The link hides the way to the editor.
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn LessonPage(
    Props { view, saved, quizzes, report, stands_alone, error, dispatch }: &Props,
) -> Html {
    use_language();
    let ticks = use_settings().hears_ticks();
    let edit_link = |setup, seed| (!stands_alone).then(|| cards::edit_link(setup, seed));
    match view {
        View::Editor(view) => editor::editor(view, saved, error, &dispatch.of()),
        View::Sheet { setup, seed, versions } => {
            sheet::sheet(setup, seed, versions, edit_link(setup, seed), &dispatch.of())
        }
        View::Present { setup, seed, slide } => present::present(
            setup.deck.title(),
            slide,
            ticks,
            edit_link(setup, seed),
            &dispatch.of(),
        ),
        View::Ending { setup, seed } => {
            present::ending(setup, seed, edit_link(setup, seed), &dispatch.of())
        }
        View::Results { setup, seed } => html! {
            <ResultsPage
                setup={setup.clone()}
                seed={seed.clone()}
                quizzes={quizzes.clone()}
                report={report.clone()}
                edit_link={edit_link(setup, seed)}
                error={error.text.clone()}
                dispatch={dispatch.app()}
            />
        },
        View::Quiz { title, view } => quiz::quiz(title, view, ticks, error, &dispatch.of()),
    }
}
