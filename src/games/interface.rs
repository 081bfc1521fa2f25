//! The traits that a game implements, and the types that they use.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{
    ChallengeWords, Finished, Setting, Settings, Total,
    duel::{Seat, Tally, words::spoken_tally},
};
use crate::{
    frame::{Confirmation, Dialog},
    i18n::{msgid, sentences},
    input::{Message, Name},
    json::Value,
    link::{Params, Query},
    random::Seed,
    sound::Sound,
    timer::Timer,
};

/// Implemented by a game's state. Every method is pure.
pub trait Game: Sized {
    const ABOUT: &'static About;

    type Setup: GameSetup;
    type Action;
    /// Why an action was refused.
    type Error: Display;
    /// What the page may show. A secret has no field in it until it may be seen.
    type View;
    type Statistics: Total;

    /// The state at the seed's first deal.
    fn start(setup: &Self::Setup, seed: &Seed) -> Self;

    /// A new game on the same seed. One that deals overrides this, to skip the deals it has used.
    fn restart(&self, setup: &Self::Setup, seed: &Seed) -> Self {
        Self::start(setup, seed)
    }

    /// What a link to this game carries.
    fn setup(&self) -> Self::Setup;

    fn reduce(&self, action: &Self::Action, context: Context) -> Result<Next<Self>, Self::Error>;

    /// What to ask first, if the action would discard something.
    fn confirmation(&self, _: &Self::Action) -> Option<Confirmation> {
        None
    }

    fn view(&self, context: Context) -> Self::View;

    /// What the live region says on reaching this state.
    fn announcement(&self, context: Context) -> String;

    /// What is played and spoken on reaching this state, if sound is on.
    fn sound(&self, context: Context) -> Sound;

    fn progress(&self) -> Progress;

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

    /// For a game that is over, if it can be sent as a challenge.
    fn finished(&self, _: &Seed) -> Option<Finished<Self>> {
        None
    }

    /// For a game that has just ended, if it counts.
    fn outcome(&self, _: Context) -> Option<<Self::Statistics as Total>::Outcome> {
        None
    }
}

/// How a game starts: its link's parameters, apart from the seed. With none it is the classic game.
/// `Display` gives the rules in one line.
pub trait GameSetup: Clone + Display {
    fn read(query: &Query) -> Result<Self, Message>;

    fn write(&self, _: &mut Params) {}

    /// Without whatever belongs to one game, such as a shown answer or a chosen number.
    fn rules_only(&self) -> Self {
        self.clone()
    }

    /// Whether these rules are none of the presets.
    fn is_custom(&self) -> bool {
        false
    }

    /// Whether a person's number replaces the first deal, so that the seed alone is not enough.
    fn has_chosen_secret(&self) -> bool {
        false
    }

    /// One of the modes in which a shared link can open, with its label, if there is a choice.
    fn share_mode(&self, _index: usize) -> Option<(&'static str, Self)> {
        None
    }

    /// The highest score that a challenge can carry, if this game takes one.
    fn highest_score(&self) -> Option<u32> {
        None
    }

    /// False if a game of the pair's has been set up for one player or for a class.
    fn is_for_two(&self) -> bool {
        true
    }

    /// Names any parameters that look as if they did something in this game, and do not.
    fn link_notice(&self, _: &Query) -> Option<Message> {
        None
    }
}

/// The facts about a game that do not change.
pub struct About {
    /// The prefix of its keys in storage, so it never changes.
    pub word: &'static str,
    /// In English.
    pub title: &'static str,
    /// Its route. A duel has that of its game for one, with `mode=duel`.
    pub path: &'static str,
    /// The dialogs that the bar has buttons for.
    pub tools: &'static [Dialog],
    /// One outcome comes from several deals, so a replay of any of them spoils it.
    pub spans_deals: bool,
    /// Its [`Context`] has a [`Record`], which takes longer to load.
    pub reads_record: bool,
    /// It is for the pair, so its [`Settings`] have their tally.
    pub is_for_pair: bool,
    /// Its state has people's names, so it ends when another tab erases the save.
    pub holds_names: bool,
    /// What is asked before a game under way is started again.
    pub on_restart: fn() -> Confirmation,
    pub challenge: Option<&'static ChallengeWords>,
}

impl About {
    pub const fn new(word: &'static str, title: &'static str) -> Self {
        let tools = &[Dialog::Help, Dialog::Options, Dialog::Share];
        Self {
            word,
            title,
            path: word,
            tools,
            spans_deals: false,
            reads_record: false,
            is_for_pair: false,
            holds_names: false,
            on_restart: Self::discarding,
            challenge: None,
        }
    }

    pub const fn for_pair(word: &'static str, title: &'static str) -> Self {
        Self { is_for_pair: true, holds_names: true, ..Self::new(word, title) }
    }

    pub fn discarding() -> Confirmation {
        Confirmation::new(
            msgid!("Leave this game?"),
            msgid!("The game in progress will be discarded."),
            msgid!("Discard it"),
        )
    }
}

/// What a state may depend on besides itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub seed: &'a Seed,
    /// Another at each message, for making identities.
    pub fresh: &'a Seed,
    pub settings: &'a Settings,
    /// The pair's. In a game that is over, they are as they were at its end.
    pub names: &'a [Name; 2],
    /// Their games won. A match has its own score, and leaves this empty.
    pub tally: Tally,
    /// A flash is heard as ticks, so its groups are not spoken.
    pub hears_ticks: bool,
    pub record: Record,
}

impl Context<'_> {
    /// What is said, followed by the pair's tally if the game has been won.
    pub(super) fn with_tally(self, said: String, progress: Progress) -> String {
        let is_told = progress.winner.is_some() && !self.tally.is_empty();
        let tally = is_told.then(|| spoken_tally(&self.settings.players, self.tally));
        sentences([said].into_iter().chain(tally))
    }
}

/// What this device knows of a game from earlier play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub best: u32,
    /// This seed has been played here before, so it does not count.
    pub is_replay: bool,
}

/// A game after an action.
pub struct Next<State> {
    pub state: State,
    pub request: Option<Request>,
}

/// What a reducer cannot do itself.
pub enum Request {
    /// Start again on a new seed, and take the same action there.
    NewSeed,
    Change(Setting),
    /// Add a game to the pair's tally.
    CountWin(Seat),
}

impl<State> From<State> for Next<State> {
    fn from(state: State) -> Self {
        Self { state, request: None }
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Starting again would discard moves, so the page asks first.
    pub is_under_way: bool,
    /// It holds something else that a person entered or reached, so it is never dropped.
    pub has_entries: bool,
    /// The deal in play, once the player has learnt something of it. Playing it again sets no record.
    pub exposed_deal: Option<u64>,
    /// The deal that ended the game, while that ending shows.
    pub final_deal: Option<u64>,
    /// Which of the pair has won it, once that shows.
    pub winner: Option<Seat>,
    /// It is under way at 0 to 0, so a preset replaces it without asking.
    pub is_scoreless: bool,
    /// In a game that takes challenges: a move has been made.
    pub has_moves: bool,
    /// In a game that takes challenges: it has gone on from the one that its seed begins with.
    pub is_past_first_deal: bool,
}
