//! The guessing game as the shell drives it.

use std::fmt;

use super::{Action, Game, Refusal, Saved, Stage, View, words};
use crate::{
    games::Dealt,
    i18n::{msgid, sentences, tr},
    input::Name,
    random::Seed,
    shell::{
        activity::{Activity, Context},
        setting::{AnySetting, Setting},
        sound::{Sound, Tone},
    },
};

pub use super::{
    records::{Outcome, PresetStatistics, Records},
    setup::Setup,
};

/// `None` until the game has asked.
pub const GUESSER: Setting<Option<Name>> = Setting { key: "guess:setting:name", default: || None };

#[derive(Clone)]
pub struct Guess(pub(crate) Game);

/// A refusal, with the name of the player that it addresses.
pub struct NamedRefusal(Refusal, Name);

/// The guesser once Options has `typed` in its box. A name left blank before it was ever asked for
/// is still to be asked for.
pub fn renamed(guesser: Option<&Name>, typed: Name) -> Option<Name> {
    (guesser.is_some() || typed != Name::default()).then_some(typed)
}

/// What is said while the number being hunted is a person's, and not the computer's.
pub fn chosen_remark(view: &View) -> Option<&'static str> {
    matches!(view.stage, Stage::Hunting { chosen: true, .. })
        .then(|| tr("Someone chose this number."))
}

impl Activity for Guess {
    const NAME: &str = "guess";
    const TITLE: &str = msgid!("Guess the number");
    const SETTINGS: &[&dyn AnySetting] = &[&GUESSER];

    type Setup = Setup;
    type Action = Action;
    type Refusal = NamedRefusal;
    type View = View;
    type Saved = Dealt<Saved>;
    type Records = Records;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self(setup.game(0, seed))
    }

    fn restarted(&self, setup: &Setup, seed: &Seed) -> Self {
        Self(setup.game(self.0.deal + 1, seed))
    }

    fn setup(&self) -> Setup {
        Setup { rules: self.0.rules, secret: self.0.chosen_secret() }
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Self, NamedRefusal> {
        let name = || context.settings.get(&GUESSER).unwrap_or_default();
        self.0.reduce(action, context.seed).map(Self).map_err(|cause| NamedRefusal(cause, name()))
    }

    fn view(&self, _: Context) -> View {
        self.0.view()
    }

    fn announcement(&self, context: Context) -> String {
        match context.settings.get(&GUESSER) {
            Some(name) => {
                let view = self.0.view();
                let chosen = chosen_remark(&view).filter(|_| view.steps.is_empty());
                sentences(
                    chosen.map(String::from).into_iter().chain([words::announcement(&view, &name)]),
                )
            }
            None => tr(words::GREETING).into(),
        }
    }

    fn sound(&self, context: Context) -> Sound {
        let (view, name) = (self.0.view(), context.settings.get(&GUESSER).unwrap_or_default());
        match view.stage {
            Stage::Hunting { hint: Some(_), .. } => Sound::new(Tone::Step, words::detail(&view)),
            Stage::Won { .. } | Stage::Found { .. } => {
                Sound::new(Tone::Win, words::headline(&view, &name))
            }
            Stage::Lost { .. } => Sound::new(Tone::Gentle, words::headline(&view, &name)),
            _ => Sound::new(Tone::Step, words::headline(&view, &name)),
        }
    }

    fn saved(&self) -> Self::Saved {
        Dealt::new(self.0.deal, self.0.saved())
    }

    fn restore(setup: &Setup, saved: &Self::Saved, seed: &Seed) -> Option<Self> {
        Game::restore(setup.rules, saved.deal()?, &saved.play, seed).map(Self)
    }

    fn is_under_way(&self) -> bool {
        self.0.is_under_way()
    }

    fn exposed_deal(&self) -> Option<u64> {
        self.0.exposed_deal()
    }

    fn final_deal(&self) -> Option<u64> {
        self.0.final_deal()
    }

    fn outcome(&self, _: Context) -> Option<Outcome> {
        Outcome::of(&self.0)
    }
}

impl fmt::Display for NamedRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&words::refusal(self.0, &self.1))
    }
}
