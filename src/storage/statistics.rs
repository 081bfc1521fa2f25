//! An activity's statistics, with how many of each game's results they include.
//!
//! If two tabs write them at the same instant, one write is lost. The result is still in its game's
//! log and is not marked as counted, so it is added when that log is next read.

use serde::{Deserialize, Serialize};

use super::{
    Store,
    format::{STATISTICS, key},
    game::{ResultLog, StoredGame},
};
use crate::{
    activities::{ActivityKind, GameResult, Statistics},
    json::{self, Value},
};

/// A dropped game's count is kept for a while, since another tab may still write that game back.
const DROPPED_GAMES_KEPT: usize = 10;

pub(super) struct StoredStatistics {
    statistics: Statistics,
    /// By the game's key.
    counted: Vec<(String, u64)>,
}

#[derive(Serialize, Deserialize)]
struct StatisticsRecord {
    records: Value,
    counted: Vec<(String, u64)>,
}

impl StoredStatistics {
    pub(super) fn read(kind: ActivityKind, value: &Value) -> Option<Self> {
        let StatisticsRecord { records, counted } = json::read(value)?;
        Some(Self { statistics: Statistics::read(kind, &records)?, counted })
    }

    fn into_json(self) -> Value {
        let records = json::to_value(self.statistics);
        json::to_value(StatisticsRecord { records, counted: self.counted })
    }

    fn counted(&self, game_key: &str) -> i64 {
        self.counted.iter().find(|entry| entry.0 == game_key).map_or(0, |entry| entry.1 as i64)
    }

    /// Adds those of a game's results that are not counted yet.
    fn include(&mut self, game_key: &str, log: &ResultLog) {
        let counted = self.counted(game_key);
        log.after(counted).iter().for_each(|result| self.statistics.add(result));
        if log.finished > counted {
            self.counted.retain(|entry| entry.0 != game_key);
            self.counted.insert(0, (game_key.into(), log.finished as u64));
        }
    }
}

impl Store {
    fn load_statistics(&mut self, kind: ActivityKind) -> Option<StoredStatistics> {
        let empty = StoredStatistics { statistics: Statistics::empty(kind)?, counted: Vec::new() };
        let stored = self.load(&key(kind, STATISTICS), |value| StoredStatistics::read(kind, value));
        Some(stored.unwrap_or(empty))
    }

    /// What is stored, with the uncounted results of every game.
    fn complete_statistics(&mut self, kind: ActivityKind) -> Option<StoredStatistics> {
        let mut stored = self.load_statistics(kind)?;
        let games = self.game_records(kind);
        for (key, record) in &games {
            stored.include(key, &record.log(kind).unwrap_or_default());
        }
        let mut dropped = 0;
        stored.counted.retain(|(key, _)| {
            let is_dropped = games.iter().all(|game| game.0 != *key);
            dropped += usize::from(is_dropped);
            !is_dropped || dropped <= DROPPED_GAMES_KEPT
        });
        Some(stored)
    }

    /// `None` for an activity that keeps none.
    pub fn statistics(&mut self, kind: ActivityKind) -> Option<Statistics> {
        Some(self.complete_statistics(kind)?.statistics)
    }

    /// Stores a finished game and adds its result, without reading any other game.
    pub(super) fn save_result(&mut self, game: &mut StoredGame, result: GameResult) {
        let Some(mut stored) = self.load_statistics(game.kind()) else { return };
        game.log.add(result, stored.counted(&game.key));
        self.save_game(game);
        stored.include(&game.key, &game.log);
        self.save(&key(game.kind(), STATISTICS), &stored.into_json());
    }

    /// Counts every game's results, so that any of those games can be dropped.
    pub(super) fn save_all_results(&mut self, kind: ActivityKind) {
        if let Some(stored) = self.complete_statistics(kind).filter(|all| !all.counted.is_empty()) {
            self.save(&key(kind, STATISTICS), &stored.into_json());
        }
    }
}
