//! One game with its seed, and the record that it is stored as.

use std::{iter, ops::Not, rc::Rc};

use serde::{Deserialize, Serialize};

use super::format::{
    LINKED_GAME, OWN_GAME, {self},
};
use crate::{
    activities::{ActivityKind, GameLink, GameResult, Setup, State},
    json::{
        Object, Value, {self},
    },
    random::{Seed, hash},
};

/// How far the statistics can fall behind a game and still catch up.
const RESULTS_KEPT: usize = 64;

/// Either the visitor's own game of an activity, or a game that a link opened.
#[derive(Clone)]
pub struct StoredGame {
    pub key: String,
    pub seed: Seed,
    /// The setup in the link. An own game has none.
    pub link: Option<Setup>,
    pub state: Rc<State>,
    /// The game in progress has used a deal that this browser had already seen.
    pub is_replay: bool,
    /// A rank, not a count: higher than that of this activity's linked games that were opened earlier.
    pub(super) played: i64,
    pub(super) log: ResultLog,
    /// The record as this tab last read or wrote it, which shows whether another tab has changed it.
    pub(super) text: Option<Rc<str>>,
}

/// A game's latest results. They are stored with the move that made them, so that none is lost when
/// two tabs write the statistics at the same instant.
#[derive(Clone, Default)]
pub(super) struct ResultLog {
    /// How many results there have been in all.
    pub(super) finished: i64,
    /// Each has its place among all of the activity's results, or 0 if an older format stored it.
    pub(super) latest: Vec<(u64, GameResult)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    pub(super) seed: String,
    pub(super) link: Option<Object>,
    pub(super) setup: Object,
    state: Value,
    replay: bool,
    pub(super) played: u64,
    finished: u64,
    outcomes: Vec<Value>,
    /// The places of the last outcomes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    order: Vec<u64>,
    /// It holds nothing that a person would miss, so it may be dropped.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) disposable: bool,
}

impl StoredGame {
    pub fn new(state: State, seed: Seed, link: Option<Setup>) -> Self {
        let name = match &link {
            Some(setup) => {
                let hash = hash(&format!("{}&{}", seed.as_str(), setup.params()));
                format!("{LINKED_GAME}{hash:016x}")
            }
            None => OWN_GAME.into(),
        };
        Self {
            key: format::key(state.setup().kind(), &name),
            seed,
            link,
            state: state.into(),
            is_replay: false,
            played: 0,
            log: ResultLog::default(),
            text: None,
        }
    }

    /// What a link to this game, as it stands, carries.
    pub fn setup(&self) -> Setup {
        self.state.setup()
    }

    pub fn is_stored(&self) -> bool {
        self.text.is_some()
    }

    /// Whether it holds moves or a result that only a person may remove.
    pub fn holds_work(&self) -> bool {
        let progress = self.state.progress();
        progress.is_under_way || progress.has_entries
    }

    pub fn kind(&self) -> ActivityKind {
        self.setup().kind()
    }

    /// The link that opened this game, unless it is the visitor's own.
    pub fn game_link(&self) -> Option<GameLink> {
        Some(GameLink { setup: self.link.clone()?, seed: Some(self.seed.clone()) })
    }

    /// Replays a record. `None` if play could not have led to it.
    pub(super) fn read(kind: ActivityKind, key: &str, value: &Value) -> Option<Self> {
        let record: GameRecord = json::read(value)?;
        let seed = Seed::new(&record.seed).ok()?;
        let link = match &record.link {
            Some(params) => Some(kind.stored_setup(params)?),
            None => None,
        };
        let state = kind.stored_setup(&record.setup)?.restore(&record.state, &seed)?.into();
        (link.is_none() == (key == format::key(kind, OWN_GAME))).then_some(Self {
            key: key.into(),
            seed,
            link,
            state,
            is_replay: record.replay,
            played: record.played as i64,
            log: record.log(kind)?,
            text: None,
        })
    }

    pub(super) fn to_json(&self) -> Value {
        json::to_value(GameRecord {
            seed: self.seed.as_str().into(),
            link: self.link.as_ref().map(|setup| setup.params().into_json()),
            setup: self.setup().params().into_json(),
            state: self.state.save(),
            replay: self.is_replay,
            played: self.played as u64,
            finished: self.log.finished as u64,
            outcomes: self.log.latest.iter().map(|entry| json::to_value(&entry.1)).collect(),
            order: self.log.latest.iter().map(|entry| entry.0).skip_while(|&at| at == 0).collect(),
            disposable: !self.holds_work(),
        })
    }

    /// Whether a player could tell the two apart after a reload.
    pub(super) fn differs_from(&self, other: &Self) -> bool {
        self.seed != other.seed
            || self.setup() != other.setup()
            || self.state.save() != other.state.save()
    }
}

impl GameRecord {
    pub(super) fn link(&self, kind: ActivityKind) -> Option<Setup> {
        kind.stored_setup(self.link.as_ref()?)
    }

    pub(super) fn log(&self, kind: ActivityKind) -> Option<ResultLog> {
        let unordered = self.outcomes.len().checked_sub(self.order.len())?;
        let order = iter::repeat_n(0, unordered).chain(self.order.iter().copied());
        let entry = |(place, result)| Some((place, GameResult::read(kind, result)?));
        let latest = order.zip(&self.outcomes).map(entry);
        let log =
            ResultLog { finished: self.finished as i64, latest: latest.collect::<Option<_>>()? };
        (self.outcomes.len() as u64 <= self.finished).then_some(log)
    }
}

impl ResultLog {
    /// `counted` is how many results the statistics hold under this game's key. It is the higher
    /// number if an earlier game with this key was dropped.
    pub(super) fn add(&mut self, place: u64, result: GameResult, counted: i64) {
        self.finished = self.finished.max(counted) + 1;
        self.latest.push((place, result));
        if self.latest.len() > RESULTS_KEPT {
            self.latest.remove(0);
        }
    }

    /// The results that came after the first `counted`.
    pub(super) fn after(&self, counted: i64) -> &[(u64, GameResult)] {
        let uncounted = (self.finished - counted).clamp(0, self.latest.len() as i64);
        &self.latest[self.latest.len() - uncounted as usize..]
    }
}
