mod cards;
mod dialogs;
mod editor;
mod present;
mod quiz;
mod sheet;

use hunch::{
    i18n::{msgid, tr},
    lesson::{Lesson, Mode, Setup, View},
    shell::model::Dialog,
};
use yew::Html;

use crate::ui::{
    components::text::paragraphs,
    scene::{Scene, Screens, Titled},
};

impl Screens for Lesson {
    const CAN_JOIN: bool = false;
    const HAS_SOUND: bool = false;
    const WAY_ON: &str = msgid!("Make a lesson");

    fn screen(view: View, scene: &Scene) -> Html {
        match view {
            View::Editor { setup, seed, layout } => editor::editor(&setup, &seed, layout, scene),
            View::Sheet { setup, seed, versions } => sheet::sheet(&setup, &seed, &versions, scene),
            View::Present { setup, seed, slide } => present::present(&setup, &seed, &slide, scene),
            View::Quiz { title, view } => quiz::quiz(&title, &view, scene),
        }
    }

    /// From a quiz, Share would lead to its answers.
    fn tools(setup: &Setup) -> &'static [Dialog] {
        if setup.mode == Mode::Quiz { &[] } else { &[Dialog::Help, Dialog::Share] }
    }

    fn help(_: &Setup) -> Html {
        paragraphs([
            tr(
                "Type the numbers, and each becomes a card. Present them to the room, set them as a quiz, or print them. The link is the whole lesson.",
            ),
            tr(
                "When presenting, Page Down or a slide clicker takes the usual next step, and Page Up goes back.",
            ),
            tr(
                "Tap marks to colour the groups that a pupil saw, and the sum writes itself. By keyboard, C colours the next mark and S skips it.",
            ),
        ])
    }

    fn dialog(number: u32, view: &View, scene: &Scene) -> Option<Titled> {
        let View::Editor { setup, seed, .. } = view else { return None };
        dialogs::dialog(number, setup, seed, scene)
    }
}
