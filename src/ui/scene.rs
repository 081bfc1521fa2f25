//! What an activity draws, and what it is given to draw with.

use hunch::{
    i18n::msgid,
    random::Seed,
    shell::{
        activity::Activity,
        erased::AnySetup,
        game::Game,
        link::{Link, Place},
        model::{Dialog, Model},
        setting::Settings,
    },
};
use yew::Html;

use crate::ui::{components::text::Refusal, sender::Sender};

/// An activity's part of the page. Its constants are in English, for the frame to translate.
pub trait Screens: Activity {
    /// Share can deal it afresh, and start the sender along with the others.
    const CAN_JOIN: bool = true;
    /// The label of Share's switch that leaves the seed out, if it has one.
    const UNSEEDED: Option<&str> = None;
    /// The way on from a broken link.
    const WAY_ON: &str = msgid!("Play the classic game");
    /// Its moves make sounds, so the bar has the switch.
    const HAS_SOUND: bool = true;
    const BEFORE_RESTART: Question = Question::DISCARD;
    /// For a change of its settings that asks first.
    const BEFORE_CHANGE: Question = Question::DISCARD;

    fn screen(view: Self::View, scene: &Scene) -> Html;

    /// The dialogs that the bar offers.
    fn tools(_: &Self::Setup) -> &'static [Dialog] {
        &[Dialog::Help, Dialog::Options, Dialog::Share]
    }

    fn help(_: &Self::Setup) -> Html {
        Html::default()
    }

    fn options(_: &Self::Setup, _: &Scene) -> Html {
        Html::default()
    }

    /// The title and body of [`Dialog::Own`] with this number.
    fn dialog(_: u32, _: &Self::View, _: &Scene) -> Option<Titled> {
        None
    }

    /// Its card on the Statistics page.
    fn statistics(_: &Self::Records, _: Settings) -> Option<Html> {
        None
    }
}

pub type Titled = (&'static str, Html);

/// All that a screen may know beside its view.
pub struct Scene<'a> {
    pub settings: Settings<'a>,
    /// Why the last move or form here was refused, if it was.
    pub refusal: Refusal,
    /// The link hides the way to the other games.
    pub only: bool,
    /// The seed that the link named, if it named one.
    pub link_seed: Option<&'a Seed>,
    /// The link that opened this game, unless it is the visitor's own.
    pub link: Option<Link>,
    /// The last rules of the visitor's own making.
    pub custom_rules: Option<AnySetup>,
    pub send: &'a Sender,
}

impl<'a> Scene<'a> {
    /// A refusal belongs to the dialog while one is open.
    pub fn new(model: &'a Model, is_dialog: bool, send: &'a Sender) -> Self {
        let text = if is_dialog == model.dialog.is_some() { model.note() } else { String::new() };
        let link_seed = match model.place() {
            Some(Place::Linked(link)) => link.seed.as_ref(),
            _ => None,
        };
        Self {
            settings: model.settings(),
            refusal: Refusal { text, about: model.noted_box },
            only: model.only(),
            link_seed,
            link: model.game().and_then(Game::link),
            custom_rules: is_dialog.then(|| model.custom_rules()).flatten(),
            send,
        }
    }
}

/// What is asked before something is discarded.
#[derive(Clone, Copy)]
pub struct Question {
    pub title: &'static str,
    pub warning: &'static str,
    pub yes: &'static str,
}

impl Question {
    pub const DISCARD: Self = Self {
        title: msgid!("Leave this game?"),
        warning: msgid!("The game in progress will be discarded."),
        yes: msgid!("Discard it"),
    };
}
