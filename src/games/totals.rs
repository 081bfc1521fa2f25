//! A game's statistics, with how many of each stored game's results they include.
//!
//! If two tabs write them at the same instant, one write is lost. The result is still in its game's
//! log and is not marked as counted, so it is added when that log is next read.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{
    GameKind, Statistics, StoredGame,
    records::{STATISTICS, key},
};
use crate::{json, json::Value, session::Record, storage::Save};

/// How far the statistics can fall behind a game and still catch up.
const RESULTS_KEPT: usize = 64;
/// How many games' counts are listed at most, so that a move's work does not grow with the save.
const MOST_COUNTED: usize = 20;

pub(super) struct StoredStatistics {
    pub(super) statistics: Statistics,
    counted: Counted,
}

/// Which results the statistics include.
#[derive(Default, Serialize, Deserialize)]
struct Counted {
    /// For the latest games, by key: how many of their results.
    #[serde(rename = "counted")]
    by_game: Vec<(String, u64)>,
    /// For every other game: those up to this place in the order of results.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settled: Option<u64>,
    /// The place of the latest result.
    #[serde(default)]
    latest: u64,
}

impl StoredStatistics {
    pub(super) fn read(kind: GameKind, value: &Value) -> Option<Self> {
        let statistics = Statistics::read(kind, value.get("records")?)?;
        Some(Self { statistics, counted: json::read(value)? })
    }

    fn into_json(self) -> Value {
        let mut record = json::to_value(self.counted);
        record["records"] = json::to_value(self.statistics);
        record
    }

    fn count_of(&self, game_key: &str) -> Option<i64> {
        let entry = self.counted.by_game.iter().find(|entry| entry.0 == game_key);
        entry.map(|entry| entry.1 as i64)
    }

    /// Adds those of these games' results that are not counted yet, in the order of play.
    fn include(&mut self, games: &[(&str, ResultLog)]) {
        let (mut results, mut counts) = (Vec::new(), Vec::new());
        for (key, log) in games {
            let count = self.count_of(key);
            let settled = self.counted.settled.filter(|_| count.is_none());
            let before = results.len();
            let new = log.after(count.unwrap_or(0)).iter().filter(|each| Some(each.0) > settled);
            results
                .extend(new.zip(before..).map(|((place, result), index)| (*place, index, result)));
            counts.extend((results.len() > before).then(|| (key.to_string(), log.finished as u64)));
        }
        results.sort_unstable_by_key(|&(place, index, _)| (place, index));
        for (place, _, result) in results {
            self.statistics.count(result);
            self.counted.latest = self.counted.latest.max(place);
        }
        for count in counts {
            self.counted.by_game.retain(|entry| entry.0 != count.0);
            self.counted.by_game.insert(0, count);
        }
    }
}

fn load(save: &mut Save, kind: GameKind) -> Option<StoredStatistics> {
    save.load(&key(kind, STATISTICS), |value| StoredStatistics::read(kind, value))
}

/// What is stored, with the uncounted results of every game.
fn load_complete(save: &mut Save, kind: GameKind) -> StoredStatistics {
    let empty =
        StoredStatistics { statistics: Statistics::empty(kind), counted: Counted::default() };
    let mut stored = load(save, kind).unwrap_or(empty);
    // Results from an older format have no place, and go by when their game was opened.
    let games = kind.sessions().records(save);
    let logs = games
        .iter()
        .rev()
        .map(|(key, game)| (&**key, ResultLog::read(kind, game).unwrap_or_default()));
    stored.include(&logs.collect::<Vec<_>>());
    let counted = &mut stored.counted;
    if counted.by_game.len() >= MOST_COUNTED {
        counted.by_game.truncate(MOST_COUNTED / 2);
        counted.settled = Some(counted.latest);
    }
    stored
}

impl Statistics {
    pub fn load(save: &mut Save, kind: GameKind) -> Self {
        load_complete(save, kind).statistics
    }
}

/// Stores a finished game and adds its result. It seldom has to read any other game.
pub(super) fn store_finished(save: &mut Save, game: &mut StoredGame, result: Value) {
    let kind = game.kind();
    let stored = load(save, kind).filter(|all| all.counted.by_game.len() < MOST_COUNTED);
    let mut stored = stored.unwrap_or_else(|| load_complete(save, kind));
    // If this game's last write of the statistics was lost, its own latest place is the higher.
    let latest = stored.counted.latest.max(game.log.latest.last().map_or(0, |last| last.0));
    game.log.add(latest + 1, result, stored.count_of(&game.session.key).unwrap_or(0));
    game.store(save);
    stored.include(&[(&game.session.key, game.log.clone())]);
    save.write(&key(kind, STATISTICS), stored.into_json());
}

/// Counts every game's results, so that any of those games can be dropped.
pub(super) fn settle(save: &mut Save, kind: GameKind) {
    let stored = load_complete(save, kind);
    if !stored.counted.by_game.is_empty() {
        save.write(&key(kind, STATISTICS), stored.into_json());
    }
}

/// A game's latest results. They are stored with the move that made them, so that none is lost when
/// two tabs write the statistics at the same instant.
#[derive(Clone, Default)]
pub(super) struct ResultLog {
    /// How many results there have been in all.
    finished: i64,
    /// Each has its place among all of this kind's results, or 0 if an older format stored it.
    latest: Vec<(u64, Value)>,
}

impl ResultLog {
    pub(super) fn read(kind: GameKind, record: &Record) -> Option<Self> {
        let unordered = record.outcomes.len().checked_sub(record.order.len())?;
        let order = iter::repeat_n(0, unordered).chain(record.order.iter().copied());
        let mut statistics = Statistics::empty(kind);
        record.outcomes.iter().try_for_each(|outcome| statistics.count(outcome))?;
        let latest = order.zip(record.outcomes.clone()).collect();
        (record.outcomes.len() as u64 <= record.finished)
            .then_some(Self { finished: record.finished as i64, latest })
    }

    pub(super) fn record(&self) -> Record {
        Record {
            finished: self.finished as u64,
            outcomes: self.latest.iter().map(|entry| entry.1.clone()).collect(),
            order: self.latest.iter().map(|entry| entry.0).skip_while(|&at| at == 0).collect(),
            ..Record::default()
        }
    }

    pub(super) fn clear(&mut self) {
        self.latest.clear();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.latest.is_empty()
    }

    /// `counted` is how many results the statistics hold under this game's key. It is the higher
    /// number if an earlier game with this key was dropped.
    fn add(&mut self, place: u64, result: Value, counted: i64) {
        self.finished = self.finished.max(counted) + 1;
        self.latest.push((place, result));
        if self.latest.len() > RESULTS_KEPT {
            self.latest.remove(0);
        }
    }

    /// The results that came after the first `counted`.
    fn after(&self, counted: i64) -> &[(u64, Value)] {
        let uncounted = (self.finished - counted).clamp(0, self.latest.len() as i64);
        &self.latest[self.latest.len() - uncounted as usize..]
    }
}
