//! An activity's statistics, with how many of each game's results they include.
//!
//! If two tabs write them at the same instant, one write is lost. The result is still in its game's
//! log and is not marked as counted, so it is added when that log is next read.

use serde::{Deserialize, Serialize};

use super::{
    Save,
    format::{STATISTICS, key},
    game::{ResultLog, StoredGame},
    games::sort_latest_first,
};
use crate::{
    activities::{ActivityKind, GameResult, Statistics},
    json::{
        Value, {self},
    },
};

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
    counted: Vec<(String, u64)>,
    /// For every other game: those up to this place in the order of results.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settled: Option<u64>,
    /// The place of the latest result.
    #[serde(default)]
    latest: u64,
}

impl StoredStatistics {
    pub(super) fn read(kind: ActivityKind, value: &Value) -> Option<Self> {
        let statistics = Statistics::read(kind, value.get("records")?)?;
        Some(Self { statistics, counted: json::read(value)? })
    }

    fn into_json(self) -> Value {
        let mut record = json::to_value(self.counted);
        record["records"] = json::to_value(self.statistics);
        record
    }

    fn count_of(&self, game_key: &str) -> Option<i64> {
        let entry = self.counted.counted.iter().find(|entry| entry.0 == game_key);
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
            self.statistics.add(result);
            self.counted.latest = self.counted.latest.max(place);
        }
        for count in counts {
            self.counted.counted.retain(|entry| entry.0 != count.0);
            self.counted.counted.insert(0, count);
        }
    }
}

impl Save {
    fn load_statistics(&mut self, kind: ActivityKind) -> Option<StoredStatistics> {
        self.load(&key(kind, STATISTICS), |value| StoredStatistics::read(kind, value))
    }

    /// What is stored, with the uncounted results of every game.
    fn complete_statistics(&mut self, kind: ActivityKind) -> Option<StoredStatistics> {
        let empty =
            StoredStatistics { statistics: Statistics::empty(kind)?, counted: Counted::default() };
        let mut stored = self.load_statistics(kind).unwrap_or(empty);
        let mut games = self.game_records(kind);
        // Results from an older format have no place, and go by when their game was opened.
        sort_latest_first(&mut games);
        let logs =
            games.iter().rev().map(|(key, game)| (&**key, game.log(kind).unwrap_or_default()));
        stored.include(&logs.collect::<Vec<_>>());
        let counted = &mut stored.counted;
        if counted.counted.len() >= MOST_COUNTED {
            counted.counted.truncate(MOST_COUNTED / 2);
            counted.settled = Some(counted.latest);
        }
        Some(stored)
    }

    /// `None` for an activity that keeps none.
    pub fn statistics(&mut self, kind: ActivityKind) -> Option<Statistics> {
        Some(self.complete_statistics(kind)?.statistics)
    }

    /// Stores a finished game and adds its result. It seldom has to read any other game.
    pub(super) fn save_result(&mut self, game: &mut StoredGame, result: GameResult) {
        let kind = game.kind();
        let stored =
            self.load_statistics(kind).filter(|all| all.counted.counted.len() < MOST_COUNTED);
        let Some(mut stored) = stored.or_else(|| self.complete_statistics(kind)) else { return };
        // If this game's last write of the statistics was lost, its own latest place is the higher.
        let latest = stored.counted.latest.max(game.log.latest.last().map_or(0, |last| last.0));
        let count = stored.count_of(&game.key).unwrap_or(0);
        game.log.add(latest + 1, result, count);
        self.save_game(game);
        stored.include(&[(&game.key, game.log.clone())]);
        self.put(&key(kind, STATISTICS), &stored.into_json());
    }

    /// Counts every game's results, so that any of those games can be dropped.
    pub(super) fn save_all_results(&mut self, kind: ActivityKind) {
        let stored = self.complete_statistics(kind);
        if let Some(stored) = stored.filter(|all| !all.counted.counted.is_empty()) {
            self.put(&key(kind, STATISTICS), &stored.into_json());
        }
    }
}
