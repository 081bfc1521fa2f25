mod lobby;
mod players;
mod question;
mod screen;
mod statistics;
mod token;

use hunch::{
    games::family::{Family, Setup, View, words},
    i18n::{msgid, tr},
    shell::{model::Dialog, setting::Settings},
};
use yew::Html;

use crate::ui::{
    components::text::paragraphs,
    scene::{Question, Scene, Screens, Titled},
};

impl Screens for Family {
    const BEFORE_CHANGE: Question = Question {
        title: msgid!("Remove this player?"),
        warning: msgid!("Their level and progress will be gone for good."),
        yes: msgid!("Remove"),
    };

    fn screen(view: View, scene: &Scene) -> Html {
        screen::screen(&view, scene)
    }

    fn tools(_: &Setup) -> &'static [Dialog] {
        &[Dialog::Help, Dialog::Share]
    }

    fn help(_: &Setup) -> Html {
        paragraphs(words::HOW_TO_PLAY.iter().copied().map(tr))
    }

    fn dialog(number: u32, _: &View, scene: &Scene) -> Option<Titled> {
        players::dialog(number, scene)
    }

    fn statistics((): &(), settings: Settings) -> Option<Html> {
        Some(statistics::statistics(settings))
    }
}
