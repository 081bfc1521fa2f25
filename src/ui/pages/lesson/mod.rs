mod cards;
mod dialogs;
mod editor;
mod present;
mod quiz;
mod recent;
mod sheet;

pub use dialogs::dialog;
use hunch::lesson::{Action, View};

use crate::ui::{prelude::*, store::use_recent_lessons};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    /// The link hides the way to the editor.
    pub stands_alone: bool,
    pub error: FormError,
    pub dispatch: Dispatch<Action>,
}

#[component]
pub fn LessonPage(Props { view, stands_alone, error, dispatch }: &Props) -> Html {
    use_language();
    let (ticks, lessons) = (use_settings().ticks, use_recent_lessons());
    let edit_link = |setup, seed| (!stands_alone).then(|| cards::edit_link(setup, seed));
    match view {
        View::Editor { setup, seed, layout } => {
            editor::editor(setup, seed, *layout, &lessons, error, &dispatch.of())
        }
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
