//! A lesson's pages, and For teachers.

mod cards;
mod dialogs;
mod editor;
pub mod gate;
mod list;
mod look;
mod present;
pub mod quiz;
mod result_card;
pub mod results;
mod sheet;
mod table;
pub mod teachers;

mod prelude {
    pub use crate::{lesson::Msg, ui::prelude::*};

    pub type Dispatch<Action = Msg> = crate::ui::dispatch::Dispatch<Msg, Action>;
}

pub use list::export_offer;

use self::prelude::*;
use crate::{
    frame::Frame,
    lesson,
    lesson::{Mode, Setup, View},
    ui::{components::slide_show::SlideShow, layout::Screen},
};

pub fn screen(
    screen: &lesson::Screen,
    frame: &Frame,
    on_export: Callback<MouseEvent>,
    dispatch: &Dispatch,
) -> Screen {
    Screen {
        heading: tr("Lesson").into(),
        accent: lesson::PATH,
        tools: &[Dialog::Help, Dialog::Share],
        is_hidden: screen.is_hidden(frame),
        body: page(screen, frame, on_export, dispatch),
        dialog: frame
            .dialog
            .and_then(|dialog| dialogs::dialog(dialog, screen, frame, &dispatch.of())),
        ..Screen::default()
    }
}

fn page(
    screen: &lesson::Screen,
    frame: &Frame,
    on_export: Callback<MouseEvent>,
    dispatch: &Dispatch,
) -> Html {
    let (error, ticks) = (&FormError::of_page(frame), frame.settings.hears_ticks());
    let edit_link = |setup: &Setup| {
        (!frame.stands_alone).then(|| setup.in_mode(Mode::Edit).address(screen.seed()))
    };
    let slide_show = |page: Html| html! { <SlideShow>{ page }</SlideShow> };
    match &screen.view() {
        View::Editor(view) => {
            editor::editor(view, &screen.library, error, on_export, &dispatch.of())
        }
        View::Sheet { setup, seed, versions } => {
            sheet::sheet(setup, seed, versions, edit_link(setup), &dispatch.of())
        }
        View::Present { setup, slide, .. } => slide_show(present::present(
            setup.deck.title(),
            slide,
            ticks,
            edit_link(setup),
            &dispatch.of(),
        )),
        View::Ending { setup, seed } => {
            slide_show(present::ending(setup, seed, edit_link(setup), &dispatch.of()))
        }
    }
}
