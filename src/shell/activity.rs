//! What an activity tells the shell about itself.

use std::fmt::{Debug, Display};

use miniserde::{Deserialize, Serialize};

use super::{
    json::Storable,
    params::Params,
    query::Query,
    setting::{AnySetting, Change, Settings},
    sound::Sound,
};
use crate::{input::InputError, random::Seed};

/// Anything with a route and a state. The implementing type is that state.
pub trait Activity: Clone + 'static {
    /// Its route, and the start of its keys in storage. Once released, it never changes.
    const NAME: &'static str;
    /// In English, for the page to translate.
    const TITLE: &'static str;
    const SETTINGS: &'static [&'static dyn AnySetting] = &[];
    /// A game runs over several deals, so one that was seen before spoils all of it.
    const SPANS_DEALS: bool = false;

    type Setup: Setup;
    type Action: Clone + 'static;
    type Refusal: Display + 'static;
    /// All that a screen may know.
    type View;
    /// The state as it is stored, without its setup and seed.
    type Saved: Serialize + Deserialize;
    type Records: Records;

    /// The state at the seed's first deal.
    fn start(setup: &Self::Setup, seed: &Seed) -> Self;

    /// A new game on the same seed, past the deals that this one has used.
    fn restarted(&self, setup: &Self::Setup, seed: &Seed) -> Self {
        Self::start(setup, seed)
    }

    /// What a link to this game carries.
    fn setup(&self) -> Self::Setup;

    fn reduce(&self, action: &Self::Action, context: Context) -> Result<Self, Self::Refusal>;

    fn view(&self, context: Context) -> Self::View;

    /// What the live region says on reaching this state.
    fn announcement(&self, context: Context) -> String;

    /// What is heard on moving to this state, by those who have asked for sound.
    fn sound(&self, _: Context) -> Sound {
        Sound::default()
    }

    /// What moving to this state changes in the settings, such as a player's level.
    fn changes(&self, _: Context) -> Vec<Change> {
        Vec::new()
    }

    fn saved(&self) -> Self::Saved;

    /// `None` unless play could have led here.
    fn restore(setup: &Self::Setup, saved: &Self::Saved, seed: &Seed) -> Option<Self>;

    /// Whether starting again would throw away anything that a player would miss.
    fn is_under_way(&self) -> bool {
        false
    }

    /// The move that time is about to make.
    fn timer(&self) -> Option<(Timer, Self::Action)> {
        None
    }

    /// The index of the deal in play, once it has given something away.
    fn exposed_deal(&self) -> Option<u64> {
        None
    }

    /// The index of the deal that ended the game, while that ending shows.
    fn final_deal(&self) -> Option<u64> {
        None
    }

    /// What the game that has just ended adds to the records, if anything.
    fn outcome(&self, _: Context) -> Option<Outcome<Self>> {
        None
    }
}

/// How a game starts: all that a link carries but the seed. The default is the classic game, and
/// the text is the rules in one line.
pub trait Setup: Clone + Debug + Default + Display + 'static {
    fn read(query: &Query) -> Result<Self, InputError>;

    fn write(&self, params: &mut Params);

    /// The rules alone, without a head start such as a chosen number.
    fn bare(&self) -> Self {
        self.clone()
    }

    /// Whether someone's choice replaces the first deal, so that the seed alone is not enough.
    fn is_chosen(&self) -> bool {
        false
    }

    /// Whether Options offers these rules by name. Any others are remembered for it to offer.
    fn is_preset(&self) -> bool {
        true
    }

    /// The ways in which those who get a link could play these deals, if the sender has a choice.
    /// Each has its label, and the first is the usual one.
    fn for_others(&self) -> Vec<(&'static str, Self)> {
        Vec::new()
    }

    /// The seed of a link that names none, if that should deal the same everywhere.
    fn fixed_seed() -> Option<Seed> {
        None
    }

    /// Whether it hides the way to everything else, whatever the link says.
    fn stands_alone(&self) -> bool {
        false
    }

    /// Whether there is anything to deal and to keep, rather than a form to fill in. A linked form
    /// is not stored: the address follows it instead.
    fn is_game(&self) -> bool {
        true
    }
}

/// What finished games add up to, in a size that does not grow with play.
pub trait Records: Default + Storable {
    type Outcome: Storable;

    fn add(&mut self, outcome: Self::Outcome);
}

pub type Outcome<A> = <<A as Activity>::Records as Records>::Outcome;

/// For an activity that keeps none.
impl Records for () {
    type Outcome = ();

    fn add(&mut self, (): ()) {}
}

/// What a state may depend on besides itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub seed: &'a Seed,
    pub settings: Settings<'a>,
}

/// A wait, which runs on for as long as the state asks for an equal one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub milliseconds: u32,
    /// Tells one wait from the next of the same length.
    pub turn: u64,
}
