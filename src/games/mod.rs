//! The games. Each has checked rules, a reducer, a view without secrets, and its sentences.
//!
//! A game implements [`Game`], and [`Screen`] gives every game its links, saves and statistics. In the
//! classic games, chance comes in through the game's `Deals` trait, which a [`Seed`] implements and a
//! test can script.

pub mod asterisks;
pub mod climb;
pub mod duel;
pub mod face_off;
pub mod family;
pub mod guess;
pub mod lotto;
pub mod series;

mod challenge;
mod import;
mod interface;
mod link;
mod open;
pub mod records;
mod replay;
mod restart;
mod screen;
mod settings;
mod share;
mod stored;
mod totals;

use derive_more::{Display, From, TryInto};
use serde::Serialize;

pub use self::{
    challenge::{Attempt, Challenge, ChallengeWords, Finished, Outgoing},
    import::import,
    interface::{About, Context, Game, GameSetup, Next, Progress, Record, Request},
    link::GameLink,
    screen::{Draft, Msg, Screen},
    settings::{Setting, Settings},
    stored::StoredGame,
    totals::{Combine, Total, Totals},
};
pub(crate) use self::{replay::SeenDeals, settings::PLAYERS};
use crate::{
    frame::Confirmation,
    input::{Choice, Message},
    json,
    json::Value,
    link::{Params, Query},
    random::Seed,
    sound::Sound,
    timer::Timer,
};

/// A named set of rules. Links spell out the values, never the name.
#[derive(Clone, Copy, Debug)]
pub struct Preset<Rules> {
    pub name: &'static str,
    pub rules: Rules,
}

/// Declares an enum over all the games for each type that a game has. Each method only passes its
/// call on to the method of the same name in [`Game`] or [`GameSetup`].
macro_rules! games {
    ($($Name:ident => $($module:ident)::+,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameKind { $($Name,)+ }

        #[derive(Clone, Debug, PartialEq, Display, From, TryInto)]
        #[try_into(ref)]
        pub enum Setup { $($Name($($module)::+::Setup),)+ }

        #[derive(From)]
        pub enum State { $($Name($($module)::+::Game),)+ }

        #[derive(Clone, Debug, From, TryInto)]
        #[try_into(ref)]
        pub enum Action { $($Name($($module)::+::Action),)+ }

        #[derive(Clone, Debug, PartialEq, From, TryInto)]
        pub enum View { $($Name($($module)::+::View),)+ }

        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Statistics { $($Name(<$($module)::+::Game as Game>::Statistics),)+ Pair(duel::PairWins) }

        impl Choice for GameKind {
            const ALL: &'static [(Self, &'static str, &'static str)] =
                &[$((Self::$Name, Self::$Name.about().word, Self::$Name.about().title),)+];
        }

        impl GameKind {
            pub const fn about(self) -> &'static About {
                match self { $(Self::$Name => $($module)::+::Game::ABOUT,)+ }
            }

            pub fn read_setup(self, query: &Query) -> Result<Setup, Message> {
                match self { $(Self::$Name => GameSetup::read(query).map(Setup::$Name),)+ }
            }
        }

        impl Setup {
            pub fn kind(&self) -> GameKind {
                match self { $(Self::$Name(_) => GameKind::$Name,)+ }
            }

            pub fn start(&self, seed: &Seed) -> State {
                match self { $(Self::$Name(setup) => State::$Name(Game::start(setup, seed)),)+ }
            }

            pub fn restore(&self, saved: &Value, seed: &Seed) -> Option<State> {
                match self { $(Self::$Name(setup) => Game::restore(setup, saved, seed).map(State::$Name),)+ }
            }

            pub fn params(&self) -> Params {
                let mut params = Params::default();
                match self { $(Self::$Name(setup) => setup.write(&mut params),)+ }
                params
            }

            pub fn rules_only(&self) -> Self {
                match self { $(Self::$Name(setup) => setup.rules_only().into(),)+ }
            }

            pub fn is_custom(&self) -> bool {
                match self { $(Self::$Name(setup) => setup.is_custom(),)+ }
            }

            pub fn has_chosen_secret(&self) -> bool {
                match self { $(Self::$Name(setup) => setup.has_chosen_secret(),)+ }
            }

            pub fn share_mode(&self, index: usize) -> Option<(&'static str, Self)> {
                match self {
                    $(Self::$Name(setup) => setup.share_mode(index).map(|(label, it)| (label, it.into())),)+
                }
            }

            pub fn highest_score(&self) -> Option<u32> {
                match self { $(Self::$Name(setup) => setup.highest_score(),)+ }
            }

            pub fn is_for_two(&self) -> bool {
                match self { $(Self::$Name(setup) => setup.is_for_two(),)+ }
            }

            pub fn link_notice(&self, query: &Query) -> Option<Message> {
                match self { $(Self::$Name(setup) => setup.link_notice(query),)+ }
            }
        }

        impl State {
            /// `None` if the setup is another game's.
            pub fn restart(&self, setup: &Setup, seed: &Seed) -> Option<Self> {
                match self { $(Self::$Name(game) => Some(game.restart(setup.try_into().ok()?, seed).into()),)+ }
            }

            pub fn setup(&self) -> Setup {
                match self { $(Self::$Name(game) => game.setup().into(),)+ }
            }

            /// `None` if the action is another game's, as from a page that has just been left.
            pub fn reduce(&self, action: &Action, context: Context) -> Option<Result<Next<Self>, Message>> {
                Some(match self {
                    $(Self::$Name(game) => Game::reduce(game, action.try_into().ok()?, context)
                        .map(|Next { state, request }| Next { state: state.into(), request })
                        .map_err(Message::new),)+
                })
            }

            pub fn confirmation(&self, action: &Action) -> Option<Confirmation> {
                match self { $(Self::$Name(game) => game.confirmation(action.try_into().ok()?),)+ }
            }

            pub fn view(&self, context: Context) -> View {
                match self { $(Self::$Name(game) => Game::view(game, context).into(),)+ }
            }

            pub fn announcement(&self, context: Context) -> String {
                match self { $(Self::$Name(game) => game.announcement(context),)+ }
            }

            pub fn sound(&self, context: Context) -> Sound {
                match self { $(Self::$Name(game) => game.sound(context),)+ }
            }

            pub fn progress(&self) -> Progress {
                match self { $(Self::$Name(game) => game.progress(),)+ }
            }

            pub fn timer(&self) -> Option<(Timer, Action)> {
                match self { $(Self::$Name(game) => game.timer().map(|(timer, it)| (timer, it.into())),)+ }
            }

            pub fn interruption(&self) -> Option<Action> {
                match self { $(Self::$Name(game) => game.interruption().map(Action::from),)+ }
            }

            pub fn save(&self) -> Value {
                match self { $(Self::$Name(game) => game.save(),)+ }
            }

            pub fn finished(&self, seed: &Seed) -> Option<Finished<Self>> {
                match self {
                    $(Self::$Name(game) => game.finished(seed)
                        .map(|Finished { attempt, state, seed }| Finished { attempt, state: state.into(), seed }),)+
                }
            }

            /// As it is stored.
            pub fn outcome(&self, context: Context) -> Option<Value> {
                match self { $(Self::$Name(game) => game.outcome(context).map(json::to_value),)+ }
            }
        }

        /// These are [`Total`]'s methods. An outcome or another total comes as it is stored, and the
        /// result is `None` if it is not one of this game's.
        impl Statistics {
            pub fn empty(of: Totals) -> Self {
                match of {
                    $(Totals::Of(GameKind::$Name) => Self::$Name(Default::default()),)+
                    Totals::Pair => Self::Pair(Default::default()),
                }
            }

            pub fn read(of: Totals, value: &Value) -> Option<Self> {
                match of {
                    $(Totals::Of(GameKind::$Name) => json::read(value).map(Self::$Name),)+
                    Totals::Pair => json::read(value).map(Self::Pair),
                }
            }

            pub fn add(&mut self, outcome: &Value) -> Option<()> {
                match self {
                    $(Self::$Name(all) => json::read(outcome).map(|it| Total::add(all, &it)),)+
                    Self::Pair(all) => json::read(outcome).map(|it| all.add(&it)),
                }
            }

            pub fn combine(&mut self, other: &Value, how: Combine) -> Option<()> {
                match self {
                    $(Self::$Name(all) => json::read(other).map(|it| all.combine(&it, how)),)+
                    Self::Pair(all) => json::read(other).map(|it| all.combine(&it, how)),
                }
            }

            pub fn continued(&self) -> Self {
                match self {
                    $(Self::$Name(all) => Self::$Name(all.continued()),)+
                    Self::Pair(all) => Self::Pair(all.continued()),
                }
            }

            pub fn best(&self) -> u32 {
                match self {
                    $(Self::$Name(all) => all.best(),)+
                    Self::Pair(all) => all.best(),
                }
            }
        }
    };
}

games! {
    Asterisks => asterisks,
    Climb => climb,
    Guess => guess,
    GuessDuel => guess::duel,
    Lotto => lotto,
    LottoDuel => lotto::duel,
    Family => family,
    FaceOff => face_off,
    Match => series,
}
