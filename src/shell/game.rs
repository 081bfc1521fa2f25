//! One own or linked game: its state, and the record that it is stored as.

use miniserde::{
    Deserialize, Serialize,
    json::{Object, Value},
};

use super::{
    erased::{AnySetup, AnyState, Listing},
    json::{self, is_count, one_more},
    link::Link,
    shelf::Shelf,
};
use crate::random::Seed;

/// How far the records can fall behind a game, and still catch up.
const OUTCOMES_KEPT: usize = 64;

#[derive(Clone)]
pub struct Game {
    pub(super) key: String,
    pub(super) seed: Seed,
    /// The setup in a linked game's link. An own game has none.
    pub(super) link: Option<AnySetup>,
    pub(super) state: AnyState,
    /// The game in progress has used a deal that this browser had already seen.
    pub(crate) replay: bool,
    /// Higher than that of any game of its activity that was played before it.
    pub(crate) played: i64,
    pub(super) journal: Journal,
}

/// A game's latest outcomes. They are stored with the move that made them, so that none is lost
/// when two tabs write the records at the same instant.
#[derive(Clone, Default)]
pub(super) struct Journal {
    /// The number of the latest.
    pub(super) finished: i64,
    pub(super) outcomes: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Record {
    seed: String,
    link: Option<Object>,
    setup: Object,
    state: Value,
    replay: bool,
    played: i64,
    finished: i64,
    outcomes: Vec<Value>,
}

impl Game {
    /// A linked game if it has a `link`, and otherwise its activity's own.
    pub(crate) fn new(state: AnyState, seed: Seed, link: Option<AnySetup>) -> Self {
        let activity = state.setup().activity();
        let key = match &link {
            // Only a name: a linked game is found by what its record says.
            Some(setup) => {
                let hash = crate::random::hash(&format!("{}&{}", seed.as_str(), setup.params()));
                format!("{}:link:{hash:016x}", activity.name)
            }
            None => own_key(activity),
        };
        Self { key, seed, link, state, replay: false, played: 0, journal: Journal::default() }
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// What a link to this game, as it stands, carries.
    pub fn setup(&self) -> AnySetup {
        self.state.setup()
    }

    /// The link that opened this game, unless it is the visitor's own.
    pub fn link(&self) -> Option<Link> {
        Some(Link { setup: self.link.clone()?, seed: Some(self.seed.clone()) })
    }

    pub fn activity(&self) -> Listing {
        self.setup().activity()
    }

    /// `None` if the text is not a game that play could have led to.
    pub(super) fn read(activity: Listing, key: &str, text: &str) -> Option<Self> {
        let record: Record = json::parse(text)?;
        let setup = |values| activity.stored_setup(values);
        let seed = Seed::new(&record.seed).ok()?;
        let link = record.link.as_ref().map_or(Some(None), |values| setup(values).map(Some))?;
        let state = setup(&record.setup)?.restore(&json::write(&record.state), &seed)?;
        let journal = Journal::checked(record.finished, &record.outcomes)?;
        let is_sound = is_count(record.played)
            && link.is_none() == (key == own_key(activity))
            && (activity.tally)(None, &journal.outcomes).is_some();
        let (key, replay, played) = (key.into(), record.replay, record.played);
        is_sound.then_some(Self { key, seed, link, state, replay, played, journal })
    }

    pub(crate) fn write(&self, shelf: &mut Shelf) {
        let value = |text: &String| json::parse(text).unwrap_or_default();
        let record = Record {
            seed: self.seed.as_str().into(),
            link: self.link.as_ref().map(|setup| setup.params().stored()),
            setup: self.setup().params().stored(),
            state: value(&self.state.saved()),
            replay: self.replay,
            played: self.played,
            finished: self.journal.finished,
            outcomes: self.journal.outcomes.iter().map(value).collect(),
        };
        shelf.put(&self.key, &json::write(&record));
    }

    /// Whether a player could tell the two apart after a reload.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        self.seed != other.seed
            || self.setup() != other.setup()
            || self.state.saved() != other.state.saved()
    }
}

impl Journal {
    fn checked(finished: i64, outcomes: &[Value]) -> Option<Self> {
        let fits = is_count(finished) && outcomes.len() as i64 <= finished;
        let outcomes = outcomes.iter().map(|outcome| json::write(outcome)).collect();
        fits.then_some(Self { finished, outcomes })
    }

    /// The journal in a stored game, without the cost of replaying that game.
    pub(super) fn within(text: &str) -> Option<Self> {
        let record: Record = json::parse(text)?;
        Self::checked(record.finished, &record.outcomes)
    }

    /// `counted` is the last number that the records have seen under this game's key.
    pub(super) fn add(&mut self, outcome: String, counted: i64) {
        self.finished = one_more(self.finished.max(counted));
        self.outcomes.push(outcome);
        if self.outcomes.len() > OUTCOMES_KEPT {
            self.outcomes.remove(0);
        }
    }

    pub(super) fn after(&self, counted: i64) -> &[String] {
        let uncounted = (self.finished - counted).clamp(0, self.outcomes.len() as i64);
        &self.outcomes[self.outcomes.len() - uncounted as usize..]
    }
}

fn own_key(activity: Listing) -> String {
    format!("{}:game", activity.name)
}

pub(super) fn is_game_key(activity: Listing, key: &str) -> bool {
    let name = key.strip_prefix(activity.name);
    name.is_some_and(|name| name == ":game" || name.starts_with(":link:"))
}
