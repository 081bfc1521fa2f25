mod number_line;
mod options;
mod panel;
mod review;
mod screen;
mod statistics;

use hunch::{
    games::guess::{
        View,
        activity::{Guess, Records, Setup},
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

impl Screens for Guess {
    fn screen(view: View, scene: &Scene) -> Html {
        screen::screen(&view, scene)
    }

    fn help(setup: &Setup) -> Html {
        let how = words::how_to_play(setup.rules.mode).iter().map(|&english| tr(english));
        paragraphs(how.chain(words::best_play(&setup.rules).as_deref()))
    }

    fn options(setup: &Setup, scene: &Scene) -> Html {
        options::options(&setup.rules, scene).html(scene)
    }

    fn statistics(records: &Records, _: Settings) -> Option<Html> {
        Some(statistics::statistics(records))
    }
}
