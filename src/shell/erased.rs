//! An [`Activity`] with its types hidden, so that the shell is compiled once for all of them.

use std::{any::Any, fmt, rc::Rc};

use miniserde::json::Object;

use super::{
    activity::{Activity, Context, Records, Setup, Timer},
    json::{self, Storable},
    params::Params,
    query::Query,
    setting::{AnySetting, Change},
    sound::Sound,
};
use crate::{input::InputError, random::Seed};

/// An activity, as the list of them holds it.
#[derive(Clone, Copy)]
pub struct Listing {
    pub name: &'static str,
    pub title: &'static str,
    pub(super) settings: &'static [&'static dyn AnySetting],
    pub(super) spans_deals: bool,
    pub fixed_seed: fn() -> Option<Seed>,
    pub classic: fn() -> AnySetup,
    pub(super) read_setup: fn(&Query) -> Result<AnySetup, InputError>,
    /// Stored records, or none yet, with stored outcomes added. `None` if any of it is unsound.
    pub(super) tally: fn(Option<&str>, &[String]) -> Option<String>,
}

impl Listing {
    pub const fn of<A: Activity>() -> Self {
        Self {
            name: A::NAME,
            title: A::TITLE,
            settings: A::SETTINGS,
            spans_deals: A::SPANS_DEALS,
            fixed_seed: A::Setup::fixed_seed,
            classic: || AnySetup::of::<A>(A::Setup::default()),
            read_setup: |query| A::Setup::read(query).map(AnySetup::of::<A>),
            tally: tally::<A::Records>,
        }
    }

    /// A setup from the parameters that a record holds.
    pub(super) fn stored_setup(self, values: &Object) -> Option<AnySetup> {
        (self.read_setup)(&Query::stored(values)?).ok()
    }
}

fn tally<R: Records>(records: Option<&str>, outcomes: &[String]) -> Option<String> {
    let mut records = records.map_or(Some(R::default()), R::from_json)?;
    for outcome in outcomes {
        records.add(Storable::from_json(outcome)?);
    }
    Some(records.to_json())
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Some activity's [`Setup`].
#[derive(Clone)]
pub struct AnySetup(Rc<dyn ErasedSetup>);

impl AnySetup {
    pub fn of<A: Activity>(setup: A::Setup) -> Self {
        Self(Rc::new(SetupOf::<A>(setup)))
    }

    /// The setup, if it is `A`'s.
    pub fn get<A: Activity>(&self) -> Option<&A::Setup> {
        (&*self.0 as &dyn Any).downcast_ref::<SetupOf<A>>().map(|setup| &setup.0)
    }
}

impl std::ops::Deref for AnySetup {
    type Target = dyn ErasedSetup;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnySetup {
    fn eq(&self, other: &Self) -> bool {
        self.activity() == other.activity() && self.params() == other.params()
    }
}

impl fmt::Debug for AnySetup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}?{}", self.activity().name, self.params())
    }
}

pub trait ErasedSetup: Any {
    fn activity(&self) -> Listing;
    fn params(&self) -> Params;
    fn description(&self) -> String;
    fn bare(&self) -> AnySetup;
    fn is_chosen(&self) -> bool;
    fn is_preset(&self) -> bool;
    fn for_others(&self) -> Vec<(&'static str, AnySetup)>;
    fn stands_alone(&self) -> bool;
    fn is_game(&self) -> bool;
    fn start(&self, seed: &Seed) -> AnyState;
    fn restore(&self, saved: &str, seed: &Seed) -> Option<AnyState>;
}

struct SetupOf<A: Activity>(A::Setup);

impl<A: Activity> ErasedSetup for SetupOf<A> {
    fn activity(&self) -> Listing {
        Listing::of::<A>()
    }

    fn params(&self) -> Params {
        let mut params = Params::default();
        self.0.write(&mut params);
        params
    }

    fn description(&self) -> String {
        self.0.to_string()
    }

    fn bare(&self) -> AnySetup {
        AnySetup::of::<A>(self.0.bare())
    }

    fn is_chosen(&self) -> bool {
        self.0.is_chosen()
    }

    fn is_preset(&self) -> bool {
        self.0.is_preset()
    }

    fn for_others(&self) -> Vec<(&'static str, AnySetup)> {
        let erased = |(label, setup)| (label, AnySetup::of::<A>(setup));
        self.0.for_others().into_iter().map(erased).collect()
    }

    fn stands_alone(&self) -> bool {
        self.0.stands_alone()
    }

    fn is_game(&self) -> bool {
        self.0.is_game()
    }

    fn start(&self, seed: &Seed) -> AnyState {
        Rc::new(StateOf(A::start(&self.0, seed)))
    }

    fn restore(&self, saved: &str, seed: &Seed) -> Option<AnyState> {
        Some(Rc::new(StateOf(A::restore(&self.0, &json::parse(saved)?, seed)?)))
    }
}

/// Some activity's action.
pub type AnyAction = Rc<dyn Any>;
/// Some activity's refusal, or any other cause, which becomes a sentence when it is shown.
pub type Cause = Rc<dyn fmt::Display>;
/// Some activity's state.
pub type AnyState = Rc<dyn ErasedState>;

pub trait ErasedState: Any {
    /// `None` if the action is another activity's, as from a screen that has just been left.
    fn reduce(&self, action: &dyn Any, context: Context) -> Option<Result<AnyState, Cause>>;
    fn restarted(&self, setup: &AnySetup, seed: &Seed) -> Option<AnyState>;
    fn setup(&self) -> AnySetup;
    fn announcement(&self, context: Context) -> String;
    fn sound(&self, context: Context) -> Sound;
    fn changes(&self, context: Context) -> Vec<Change>;
    fn saved(&self) -> String;
    fn is_under_way(&self) -> bool;
    fn timer(&self) -> Option<(Timer, AnyAction)>;
    fn exposed_deal(&self) -> Option<u64>;
    fn final_deal(&self) -> Option<u64>;
    fn outcome(&self, context: Context) -> Option<String>;
}

impl dyn ErasedState {
    /// The state, if it is `A`'s.
    pub(super) fn get<A: Activity>(&self) -> Option<&A> {
        (self as &dyn Any).downcast_ref::<StateOf<A>>().map(|state| &state.0)
    }
}

pub(crate) fn state_of<A: Activity>(state: A) -> AnyState {
    Rc::new(StateOf(state))
}

struct StateOf<A>(A);

impl<A: Activity> ErasedState for StateOf<A> {
    fn reduce(&self, action: &dyn Any, context: Context) -> Option<Result<AnyState, Cause>> {
        let reduced = self.0.reduce(action.downcast_ref()?, context);
        Some(reduced.map(state_of).map_err(|refusal| Rc::new(refusal) as Cause))
    }

    fn restarted(&self, setup: &AnySetup, seed: &Seed) -> Option<AnyState> {
        Some(state_of(self.0.restarted(setup.get::<A>()?, seed)))
    }

    fn setup(&self) -> AnySetup {
        AnySetup::of::<A>(self.0.setup())
    }

    fn announcement(&self, context: Context) -> String {
        self.0.announcement(context)
    }

    fn sound(&self, context: Context) -> Sound {
        self.0.sound(context)
    }

    fn changes(&self, context: Context) -> Vec<Change> {
        self.0.changes(context)
    }

    fn saved(&self) -> String {
        json::write(&self.0.saved())
    }

    fn is_under_way(&self) -> bool {
        self.0.is_under_way()
    }

    fn timer(&self) -> Option<(Timer, AnyAction)> {
        self.0.timer().map(|(timer, action)| (timer, Rc::new(action) as AnyAction))
    }

    fn exposed_deal(&self) -> Option<u64> {
        self.0.exposed_deal()
    }

    fn final_deal(&self) -> Option<u64> {
        self.0.final_deal()
    }

    fn outcome(&self, context: Context) -> Option<String> {
        self.0.outcome(context).map(|outcome| outcome.to_json())
    }
}
