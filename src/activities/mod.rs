//! The list of activities, as an enum for each thing that the page passes around. Adding a variant
//! to [`ActivityKind`] makes the compiler ask for the rest.

#![expect(clippy::large_enum_variant, reason = "there is one of each at a time")]

mod statistics;

use derive_more::{Display, From, TryInto};

use crate::{
    activity::{
        Activity, Context, Progress, {self},
    },
    games::{asterisks, climb, family, guess, lotto},
    i18n::msgid,
    input::{Choice, Message},
    json::{Object, Value},
    lab, lesson,
    link::{Params, Query},
    random::Seed,
    sound::Sound,
    timer::Timer,
};

pub use statistics::{GameResult, Statistics};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActivityKind {
    Asterisks,
    Climb,
    Guess,
    GuessDuel,
    Lotto,
    LottoDuel,
    Family,
    Lab,
    Lesson,
}

/// The word is the prefix of the activity's keys in storage and, but for a duel, its route. So it
/// never changes.
impl Choice for ActivityKind {
    const ALL: &'static [(Self, &'static str, &'static str)] = &[
        (Self::Asterisks, "asterisks", msgid!("Asterisks")),
        // Translators: the name of a game, a noun: each right answer is a step up.
        (Self::Climb, "climb", msgid!("Climb")),
        (Self::Guess, "guess", msgid!("Guess the number")),
        (Self::GuessDuel, "guess-duel", msgid!("Guess the number for two")),
        (Self::Lotto, "lotto", msgid!("Super Lotto")),
        (Self::LottoDuel, "lotto-duel", msgid!("Super Lotto for two")),
        (Self::Family, "family", msgid!("Family game")),
        (Self::Lab, "lab", msgid!("Lotto lab")),
        (Self::Lesson, "lesson", msgid!("Lesson")),
    ];
}

#[derive(Clone, Debug, PartialEq, Display, From, TryInto)]
#[try_into(ref)]
pub enum Setup {
    Asterisks(asterisks::Setup),
    Climb(climb::Setup),
    Guess(guess::Setup),
    GuessDuel(guess::duel::Setup),
    Lotto(lotto::Setup),
    LottoDuel(lotto::duel::Setup),
    Family(family::Setup),
    Lab(lab::Setup),
    Lesson(lesson::Setup),
}

#[derive(From)]
pub enum State {
    Asterisks(asterisks::Game),
    Climb(climb::Game),
    Guess(guess::Game),
    GuessDuel(guess::duel::Game),
    Lotto(lotto::Game),
    LottoDuel(lotto::duel::Game),
    Family(family::Game),
    Lab(lab::Lab),
    Lesson(lesson::Lesson),
}

#[derive(Clone, Debug, From, TryInto)]
#[try_into(ref)]
pub enum Action {
    #[from]
    Asterisks(asterisks::Action),
    #[from]
    Climb(climb::Action),
    #[from]
    Guess(guess::Action),
    #[from]
    GuessDuel(guess::duel::Action),
    #[from(lotto::Action, lotto::Edit)]
    Lotto(lotto::Action),
    #[from]
    LottoDuel(lotto::duel::Action),
    #[from]
    Family(family::Action),
    #[from]
    Lab(lab::Action),
    #[from(lesson::Action, lesson::Edit, lesson::Step, lesson::QuizAction)]
    Lesson(lesson::Action),
}

#[derive(Clone, Debug, PartialEq, From, TryInto)]
pub enum View {
    Asterisks(asterisks::View),
    Climb(climb::View),
    Guess(guess::View),
    GuessDuel(guess::duel::View),
    Lotto(lotto::View),
    LottoDuel(lotto::duel::View),
    Family(family::View),
    Lab(lab::Lab),
    Lesson(lesson::View),
}

/// Evaluates one expression for whichever variant a [`Setup`] or a [`State`] is.
macro_rules! for_any {
    ($value:expr, $inner:ident => $body:expr) => {
        match $value {
            Self::Asterisks($inner) => $body,
            Self::Climb($inner) => $body,
            Self::Guess($inner) => $body,
            Self::GuessDuel($inner) => $body,
            Self::Lotto($inner) => $body,
            Self::LottoDuel($inner) => $body,
            Self::Family($inner) => $body,
            Self::Lab($inner) => $body,
            Self::Lesson($inner) => $body,
        }
    };
}

impl ActivityKind {
    pub fn read_setup(self, query: &Query) -> Result<Setup, Message> {
        use activity::Setup as _;
        Ok(match self {
            Self::Asterisks => asterisks::Setup::read(query)?.into(),
            Self::Climb => climb::Setup::read(query)?.into(),
            Self::Guess => guess::Setup::read(query)?.into(),
            Self::GuessDuel => guess::duel::Setup::read(query)?.into(),
            Self::Lotto => lotto::Setup::read(query)?.into(),
            Self::LottoDuel => lotto::duel::Setup::read(query)?.into(),
            Self::Family => family::Setup::read(query)?.into(),
            Self::Lab => lab::Setup::read(query)?.into(),
            Self::Lesson => lesson::Setup::read(query)?.into(),
        })
    }

    /// The game for two that `mode=duel` opens at this activity's route, if that is another activity.
    pub fn duel(self) -> Option<Self> {
        match self {
            Self::Guess => Some(Self::GuessDuel),
            Self::Lotto => Some(Self::LottoDuel),
            _ => None,
        }
    }

    /// The activity whose route this one has.
    pub fn route_owner(self) -> Self {
        Self::all().find(|kind| kind.duel() == Some(self)).unwrap_or(self)
    }

    /// Reads a setup from the parameters that a save holds.
    pub fn stored_setup(self, params: &Object) -> Option<Setup> {
        self.read_setup(&Query::from_json(params)?).ok()
    }

    pub fn classic(self) -> Setup {
        self.read_setup(&Query::default()).expect("every parameter has a default")
    }

    /// The seed of a link that names none, where such a link must look the same on every device.
    pub fn fixed_seed(self) -> Option<Seed> {
        (self == Self::Lesson).then(lesson::default_seed)
    }
}

impl Setup {
    pub fn kind(&self) -> ActivityKind {
        match self {
            Self::Asterisks(_) => ActivityKind::Asterisks,
            Self::Climb(_) => ActivityKind::Climb,
            Self::Guess(_) => ActivityKind::Guess,
            Self::GuessDuel(_) => ActivityKind::GuessDuel,
            Self::Lotto(_) => ActivityKind::Lotto,
            Self::LottoDuel(_) => ActivityKind::LottoDuel,
            Self::Family(_) => ActivityKind::Family,
            Self::Lab(_) => ActivityKind::Lab,
            Self::Lesson(_) => ActivityKind::Lesson,
        }
    }

    pub fn start(&self, seed: &Seed) -> State {
        match self {
            Self::Asterisks(setup) => asterisks::Game::start(setup, seed).into(),
            Self::Climb(setup) => climb::Game::start(setup, seed).into(),
            Self::Guess(setup) => guess::Game::start(setup, seed).into(),
            Self::GuessDuel(setup) => guess::duel::Game::start(setup, seed).into(),
            Self::Lotto(setup) => lotto::Game::start(setup, seed).into(),
            Self::LottoDuel(setup) => lotto::duel::Game::start(setup, seed).into(),
            Self::Family(setup) => family::Game::start(setup, seed).into(),
            Self::Lab(setup) => lab::Lab::start(setup, seed).into(),
            Self::Lesson(setup) => lesson::Lesson::start(setup, seed).into(),
        }
    }

    pub fn restore(&self, saved: &Value, seed: &Seed) -> Option<State> {
        Some(match self {
            Self::Asterisks(setup) => asterisks::Game::restore(setup, saved, seed)?.into(),
            Self::Climb(setup) => climb::Game::restore(setup, saved, seed)?.into(),
            Self::Guess(setup) => guess::Game::restore(setup, saved, seed)?.into(),
            Self::GuessDuel(setup) => guess::duel::Game::restore(setup, saved, seed)?.into(),
            Self::Lotto(setup) => lotto::Game::restore(setup, saved, seed)?.into(),
            Self::LottoDuel(setup) => lotto::duel::Game::restore(setup, saved, seed)?.into(),
            Self::Family(setup) => family::Game::restore(setup, saved, seed)?.into(),
            Self::Lab(setup) => lab::Lab::restore(setup, saved, seed)?.into(),
            Self::Lesson(setup) => lesson::Lesson::restore(setup, saved, seed)?.into(),
        })
    }

    pub fn params(&self) -> Params {
        let mut params = Params::default();
        for_any!(self, setup => activity::Setup::write(setup, &mut params));
        params
    }

    /// Without a shown answer or a chosen number.
    pub fn rules_only(&self) -> Self {
        match self {
            Self::Asterisks(setup) => Self::Asterisks(setup.rules.into()),
            Self::Guess(setup) => Self::Guess(setup.rules.into()),
            _ => self.clone(),
        }
    }

    /// Whether a person's number replaces the first deal, so that the seed alone is not enough.
    pub fn has_chosen_secret(&self) -> bool {
        matches!(self, Self::Guess(setup) if setup.secret.is_some())
    }

    /// Whether these rules are none of the presets.
    pub fn is_custom(&self) -> bool {
        match self {
            Self::Asterisks(setup) => !setup.rules.is_preset(),
            Self::Guess(setup) => !setup.rules.is_preset(),
            Self::GuessDuel(setup) => !setup.is_preset(),
            _ => false,
        }
    }

    /// The modes in which a shared link can open, if there is a choice, each with its label. The
    /// first is the default.
    pub fn share_modes(&self) -> Vec<(&'static str, Self)> {
        match self {
            Self::Asterisks(setup) => {
                setup.share_modes().map(|each| (each.rules.mode.label(), each.into())).collect()
            }
            Self::Lesson(setup) => {
                setup.share_modes().map(|each| (each.mode.label(), each.into())).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether a class watches it.
    pub fn is_presentation(&self) -> bool {
        match self {
            Self::Asterisks(setup) => setup.rules.mode == asterisks::Mode::Class,
            Self::Lesson(setup) => setup.mode == lesson::Mode::Present,
            _ => false,
        }
    }

    pub fn is_quiz(&self) -> bool {
        matches!(self, Self::Lesson(setup) if setup.mode == lesson::Mode::Quiz)
    }

    /// Whether it is a form to fill in, with nothing dealt. A form that a link opened is not stored:
    /// the address follows its edits instead.
    pub fn is_form(&self) -> bool {
        match self {
            Self::Lab(setup) => setup.length.is_none(),
            Self::Lesson(setup) => {
                !matches!(setup.mode, lesson::Mode::Present | lesson::Mode::Quiz)
            }
            _ => false,
        }
    }
}

/// Each method is [`Activity`]'s.
impl State {
    /// `None` if the setup is another activity's.
    pub fn restart(&self, setup: &Setup, seed: &Seed) -> Option<Self> {
        for_any!(self, state => Some(state.restart(setup.try_into().ok()?, seed).into()))
    }

    pub fn setup(&self) -> Setup {
        for_any!(self, state => state.setup().into())
    }

    /// `None` if the action is another activity's, as from a page that has just been left.
    pub fn reduce(&self, action: &Action, context: Context) -> Option<Result<Self, Message>> {
        for_any!(self, state => {
            let next = Activity::reduce(state, action.try_into().ok()?, context);
            Some(next.map(Self::from).map_err(Message::new))
        })
    }

    pub fn view(&self, context: Context) -> View {
        for_any!(self, state => Activity::view(state, context).into())
    }

    pub fn announcement(&self, context: Context) -> String {
        for_any!(self, state => state.announcement(context))
    }

    pub fn sound(&self, context: Context) -> Sound {
        for_any!(self, state => state.sound(context))
    }

    pub fn progress(&self) -> Progress {
        for_any!(self, state => state.progress())
    }

    pub fn timer(&self) -> Option<(Timer, Action)> {
        for_any!(self, state => state.timer().map(|(timer, action)| (timer, action.into())))
    }

    pub fn interruption(&self) -> Option<Action> {
        for_any!(self, state => state.interruption().map(Action::from))
    }

    pub fn save(&self) -> Value {
        for_any!(self, state => state.save())
    }
}

/// A game from its first deal. It carries no names and no moves.
#[derive(Clone, Debug, PartialEq)]
pub struct GameLink {
    pub setup: Setup,
    /// Without one, each visit gets a fresh seed.
    pub seed: Option<Seed>,
}
