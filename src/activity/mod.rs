//! The traits that an activity implements, and the types that they use. An activity is anything
//! with a route and a state: each game, the lab and lessons.

use std::fmt::Display;

use crate::{
    games::duel::Seat,
    input::Message,
    json::Value,
    link::{Params, Query},
    random::Seed,
    settings::Settings,
    sound::Sound,
    timer::Timer,
};

/// Implemented by an activity's state. Every method is pure.
pub trait Activity: Sized {
    type Setup: Setup;
    type Action;
    /// Why an action was refused.
    type Error: Display;
    /// What the page may show. A secret has no field in it until it may be seen.
    type View;

    /// The state at the seed's first deal.
    fn start(setup: &Self::Setup, seed: &Seed) -> Self;

    /// A new game on the same seed. One that deals overrides this, to skip the deals it has used.
    fn restart(&self, setup: &Self::Setup, seed: &Seed) -> Self {
        Self::start(setup, seed)
    }

    /// What a link to this game carries.
    fn setup(&self) -> Self::Setup;

    fn reduce(&self, action: &Self::Action, context: Context) -> Result<Self, Self::Error>;

    fn view(&self, context: Context) -> Self::View;

    /// What the live region says on reaching this state.
    fn announcement(&self, context: Context) -> String;

    /// What is played and spoken on reaching this state, if sound is on.
    fn sound(&self, _: Context) -> Sound {
        Sound::default()
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }

    /// A wait, and the action to take when it is over.
    fn timer(&self) -> Option<(Timer, Self::Action)> {
        None
    }

    /// The action that cuts a running flash or draw short, for when the page can no longer be seen.
    fn interruption(&self) -> Option<Self::Action> {
        None
    }

    /// The state as it is stored, without its setup and seed.
    fn save(&self) -> Value;

    /// `None` unless play could have led to this state.
    fn restore(setup: &Self::Setup, saved: &Value, seed: &Seed) -> Option<Self>;
}

/// How a game starts: its link's parameters, apart from the seed. With none it is the classic game.
/// `Display` gives the rules in one line.
pub trait Setup: Display + Sized {
    fn read(query: &Query) -> Result<Self, Message>;

    fn write(&self, _: &mut Params) {}
}

/// What a state may depend on besides itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub seed: &'a Seed,
    pub settings: &'a Settings,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Starting again would discard moves, so the page asks first.
    pub is_under_way: bool,
    /// It holds something else that a person entered or reached, so it is never dropped.
    pub has_entries: bool,
    /// It is over, and its result is kept nowhere else.
    pub is_result: bool,
    /// The deal in play, once the player has learnt something of it. Playing it again sets no record.
    pub exposed_deal: Option<u64>,
    /// The deal that ended the game, while that ending shows.
    pub final_deal: Option<u64>,
    /// Who has won a game for two, while that ending shows.
    pub winner: Option<Seat>,
}
