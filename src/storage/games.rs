//! Finding, opening and saving games.

use std::rc::Rc;

use super::{
    Store,
    format::{CUSTOM_RULES, LINKED_GAME, OWN_GAME, SEEN, key},
    game::{GameRecord, StoredGame},
    seen::SeenDeals,
};
use crate::{
    activities::{ActivityKind, GameResult, Setup, State},
    activity::Context,
    json::{self, Value, one_more},
    random::Seed,
};

/// For each activity.
const LINKED_KEPT: usize = 10;

impl Store {
    /// An activity's game records with their keys. None of them is replayed.
    pub(super) fn game_records(&mut self, kind: ActivityKind) -> Vec<(String, GameRecord)> {
        let keys = self.buffer.keys(&key(kind, LINKED_GAME)).into_iter();
        let keys = [key(kind, OWN_GAME)].into_iter().chain(keys);
        keys.filter_map(|key| self.load(&key, json::read).map(|record| (key, record))).collect()
    }

    fn load_game(&mut self, kind: ActivityKind, key: &str) -> Option<StoredGame> {
        let game = self.load(key, |value| StoredGame::read(kind, key, value))?;
        Some(StoredGame { text: self.buffer.get(key).map(Rc::from), ..game })
    }

    /// The visitor's own game as it was left, or else a classic one on the seed `fresh`.
    pub fn own_game(&mut self, kind: ActivityKind, fresh: &Seed) -> StoredGame {
        let stored = self.load_game(kind, &key(kind, OWN_GAME));
        stored.unwrap_or_else(|| StoredGame::new(kind.classic().start(fresh), fresh.clone(), None))
    }

    /// A link's game as it was left, or else at its first deal. It is found by its values and not by
    /// its key, so that a change in how links are spelt loses no game.
    pub fn linked_game(&mut self, setup: &Setup, seed: &Seed) -> StoredGame {
        let kind = setup.kind();
        let is_it = |record: &GameRecord| {
            Seed::new(&record.seed).as_ref() == Ok(seed)
                && record.link.as_ref().and_then(|link| kind.stored_setup(link)).as_ref()
                    == Some(setup)
        };
        let records = if setup.is_form() { Vec::new() } else { self.game_records(kind) };
        let found = records.into_iter().find(|(_, record)| is_it(record));
        let stored = found.and_then(|(key, _)| self.load_game(kind, &key));
        stored.unwrap_or_else(|| {
            StoredGame::new(setup.start(seed), seed.clone(), Some(setup.clone()))
        })
    }

    /// Marks a game as the latest of its activity, and stores it if it is new. One that is stored
    /// already is not written until it changes.
    pub fn open(&mut self, game: &mut StoredGame) {
        let kind = game.kind();
        if kind == ActivityKind::Lesson {
            self.reload_lessons();
        }
        if game.setup().is_form() {
            return;
        }
        let mut records = self.game_records(kind);
        game.played = next_played(&records);
        if game.is_stored() {
            return;
        }
        records.retain(|(_, record)| game.link.is_some() && record.link.is_some());
        while records.len() >= LINKED_KEPT
            && let Some(oldest) = (0..records.len()).min_by_key(|&index| records[index].1.played)
        {
            self.save_all_results(kind);
            self.buffer.set(&records.swap_remove(oldest).0, None);
        }
        self.save_game(game);
    }

    pub fn save_game(&mut self, game: &mut StoredGame) {
        let text = game.to_json().to_string();
        game.text = Some(text.as_str().into());
        self.buffer.set(&game.key, Some(text));
    }

    /// Reloads the open game if something else has changed its record. Returns whether a player
    /// would see a difference.
    pub fn reload_game(&mut self, game: &mut StoredGame) -> bool {
        if matches!(*game.state, State::Lesson(_)) {
            self.reload_lessons();
        }
        if self.buffer.get(&game.key).as_deref() == game.text.as_deref() {
            return false;
        }
        let Some(stored) = self.load_game(game.kind(), &game.key) else {
            // The record was dropped or erased, and its results were counted or erased with it.
            game.log.latest.clear();
            game.text = None;
            if self.has_save() {
                game.played = next_played(&self.game_records(game.kind()));
                self.save_game(game);
            }
            return false;
        };
        let differs = stored.differs_from(game);
        // What is never stored, such as a flash in progress, stays while the rest is the same.
        let state = if differs { stored.state.clone() } else { game.state.clone() };
        *game = StoredGame { state, ..stored };
        differs
    }

    /// Moves a game to its next state and stores it, with its result if that ends it.
    pub fn advance(&mut self, game: &mut StoredGame, next: State) {
        let (kind, before, now) = (game.kind(), game.state.progress(), next.progress());
        game.state = next.into();
        if let Some(deal) = now.exposed_deal.filter(|_| now.exposed_deal != before.exposed_deal) {
            // Only a game of Asterisks spans several deals, any of which can spoil it.
            let was_replay = game.is_replay && kind == ActivityKind::Asterisks;
            game.is_replay = self.mark_seen(kind, &game.seed, deal) || was_replay;
        }
        let has_ended = now.final_deal.is_some() && now.final_deal != before.final_deal;
        if has_ended && !std::mem::take(&mut game.is_replay) {
            let context = Context { seed: &game.seed, settings: &self.settings };
            if let Some(result) = GameResult::of(&game.state, context) {
                return self.save_result(game, result);
            }
        }
        self.save_game(game);
    }

    /// Returns whether the deal had been seen before.
    fn mark_seen(&mut self, kind: ActivityKind, seed: &Seed, deal: u64) -> bool {
        let mut seen: SeenDeals = self.load(&key(kind, SEEN), json::read).unwrap_or_default();
        let was_seen = seen.mark(seed, deal);
        self.save(&key(kind, SEEN), &json::to_value(seen));
        was_seen
    }

    /// The last rules that the visitor made up.
    pub fn custom_rules(&self, kind: ActivityKind) -> Option<Setup> {
        kind.stored_setup(json::parse(&self.buffer.get(&key(kind, CUSTOM_RULES))?)?.as_object()?)
    }

    pub fn remember_if_custom(&mut self, rules: &Setup) {
        if rules.is_custom() {
            self.save(&key(rules.kind(), CUSTOM_RULES), &Value::Object(rules.params().into_json()));
        }
    }
}

fn next_played(records: &[(String, GameRecord)]) -> i64 {
    one_more(records.iter().map(|(_, record)| record.played).max().unwrap_or(0) as i64)
}
