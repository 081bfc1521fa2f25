mod options;
mod practice;
mod presenter;
mod reveal;
mod screen;
mod statistics;

use hunch::{
    games::asterisks::{
        activity::{Asterisks, Board, Records, Setup},
        words,
    },
    i18n::tr,
    shell::setting::Settings,
};
use yew::Html;

use crate::ui::{
    components::text::paragraphs,
    scene::{Scene, Screens},
};

impl Screens for Asterisks {
    fn screen(board: Board, scene: &Scene) -> Html {
        screen::screen(&board, scene)
    }

    fn help(setup: &Setup) -> Html {
        paragraphs(words::how_to_play(setup.rules.mode).iter().copied().map(tr))
    }

    fn options(setup: &Setup, scene: &Scene) -> Html {
        options::options(&setup.rules, scene).html(scene)
    }

    fn statistics(records: &Records, _: Settings) -> Option<Html> {
        Some(statistics::statistics(records))
    }
}
