//! Asterisks as the shell drives it.

pub(crate) use super::records::PRACTICES_KEPT;
use super::{Action, Field, Game, Refusal, Saved, View, words};
pub use super::{
    options::{check_names, check_rules},
    records::{Outcome, Records},
    setup::Setup,
};
use crate::{
    chance::Seed,
    games::Dealt,
    language::{msgid, sentences},
    shell::{
        activity::{Activity, Context, Timer},
        setting::{AnySetting, Setting},
    },
    typed::Name,
};

/// How long a finished game stays up before the next starts by itself.
const NEW_GAME_MS: u32 = 6_000;

pub const PLAYERS: Setting<[Name; 2]> =
    Setting { key: "asterisks:setting:players", default: Default::default };
/// Whether the players' guesses are masked as they type.
pub const MASKED: Setting<bool> = Setting { key: "asterisks:setting:masked", default: || true };

#[derive(Clone)]
pub struct Asterisks(pub(crate) Game);

/// The game's view, with the field that it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub view: View,
    pub field: Option<Field>,
}

impl Activity for Asterisks {
    const NAME: &str = "asterisks";
    const TITLE: &str = msgid!("Asterisks");
    const SETTINGS: &[&dyn AnySetting] = &[&PLAYERS, &MASKED];
    const SPANS_DEALS: bool = true;

    type Setup = Setup;
    type Action = Action;
    type Refusal = Refusal;
    type View = Board;
    type Saved = Dealt<Saved>;
    type Records = Records;

    fn start(setup: &Setup, seed: &Seed) -> Self {
        Self(setup.game(0, seed))
    }

    fn restarted(&self, setup: &Setup, seed: &Seed) -> Self {
        Self(setup.game(self.0.deal + 1, seed))
    }

    fn setup(&self) -> Setup {
        Setup { rules: self.0.rules, answer_shown: self.0.answer_shown }
    }

    fn reduce(&self, action: &Action, context: Context) -> Result<Self, Refusal> {
        self.0.reduce(action, context.seed).map(Self)
    }

    fn view(&self, context: Context) -> Board {
        let view = self.0.view();
        Board { field: view.field(context.seed).map(Field::folded), view }
    }

    fn announcement(&self, context: Context) -> String {
        let view = self.0.view();
        let flash = view.flashing.then(|| view.field(context.seed)).flatten();
        let situation = words::announcement(&view, &context.settings.get(&PLAYERS));
        sentences(flash.iter().map(words::spoken_flash).chain([situation]))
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

    fn timer(&self) -> Option<(Timer, Action)> {
        let game = &self.0;
        let (milliseconds, action) = match game.rules.flash() {
            Some(flash) if game.is_flashing() => (flash.into(), Action::Cover),
            _ => (game.winner().map(|_| NEW_GAME_MS)?, Action::Next),
        };
        let turn = 2 * game.deal + u64::from(game.is_revealed());
        Some((Timer { milliseconds, turn }, action))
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
