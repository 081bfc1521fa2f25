mod cards;
mod dialogs;
mod editor;
mod list;
mod present;
mod quiz;
mod sheet;

pub use dialogs::dialog;
use hunch::{
    lesson::{Action, View},
    storage::OpenLesson,
};

use crate::ui::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub saved: OpenLesson,
    /// The link hides the way to the editor.
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn LessonPage(Props { view, saved, stands_alone, error, dispatch }: &Props) -> Html {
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
        View::Quiz { title, view } => quiz::quiz(title, view, ticks, error, &dispatch.of()),
    }
}
