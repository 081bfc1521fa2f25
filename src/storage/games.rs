//! Finding, opening and saving games.

use std::{cmp::Reverse, rc::Rc};

use super::{
    Save, StorageError,
    format::{CUSTOM_RULES, LINKED_GAME, OWN_GAME, SEEN, key},
    game::{GameRecord, StoredGame},
    seen::SeenDeals,
};
use crate::{
    activities::{ActivityKind, GameResult, Setup, State},
    activity::Context,
    input::Choice,
    json::{
        Value, {self},
    },
    random::Seed,
};

/// For each activity.
pub const MOST_LINKED_GAMES: usize = 1_000;
/// For each activity: links that were only opened, or whose game is over and counted.
const DISPOSABLE_KEPT: usize = 100;

impl Save {
    /// An activity's game records with their keys. None of them is replayed.
    pub(super) fn game_records(&mut self, kind: ActivityKind) -> Vec<(String, GameRecord)> {
        let keys = self.buffer.keys(&key(kind, LINKED_GAME)).into_iter();
        let keys = [key(kind, OWN_GAME)].into_iter().chain(keys);
        keys.filter_map(|key| self.load(&key, json::read).map(|record| (key, record))).collect()
    }

    pub(super) fn load_game(&mut self, kind: ActivityKind, key: &str) -> Option<StoredGame> {
        let game = self.load(key, |value| StoredGame::read(kind, key, value))?;
        Some(StoredGame { text: self.buffer.get(key).map(Rc::from), ..game })
    }

    /// The visitor's own game as it was left, or else a classic one on the seed `fresh`.
    pub fn own_game(&mut self, kind: ActivityKind, fresh: &Seed) -> StoredGame {
        let stored = self.load_game(kind, &key(kind, OWN_GAME));
        stored.unwrap_or_else(|| StoredGame::new(kind.classic().start(fresh), fresh.clone(), None))
    }

    /// A link's game as it was left, or else at its first deal.
    pub fn linked_game(&mut self, setup: &Setup, seed: &Seed) -> StoredGame {
        let new = StoredGame::new(setup.start(seed), seed.clone(), Some(setup.clone()));
        if setup.is_form() {
            return new;
        }
        let kind = setup.kind();
        let is_it = |(_, record): &(String, GameRecord)| {
            Seed::new(&record.seed).as_ref() == Ok(seed)
                && record.link(kind).as_ref() == Some(setup)
        };
        // A release that spelt links differently gave the game another key.
        let stored = self.load_game(kind, &new.key).or_else(|| {
            let (key, _) = self.game_records(kind).into_iter().find(is_it)?;
            self.load_game(kind, &key)
        });
        stored.unwrap_or(new)
    }

    /// The game that a preset leads back to: one under way with these rules, the own game first,
    /// or else the latest that a link opened with them.
    pub fn game_to_resume(&mut self, rules: &Setup) -> Option<StoredGame> {
        let kind = rules.kind();
        let has_rules = |(_, record): &(String, GameRecord)| match record.link {
            Some(_) => record.link(kind).as_ref() == Some(rules),
            None => {
                let own = kind.stored_setup(&record.setup).filter(|_| !record.disposable);
                own.is_some_and(|setup| setup.rules_only() == *rules)
            }
        };
        let candidates = self.game_records(kind).into_iter().filter(has_rules);
        let (key, _) = candidates
            .max_by_key(|(_, game)| (!game.disposable, game.link.is_none(), game.played))?;
        self.load_game(kind, &key)
    }

    /// Marks a linked game as the latest of its activity, and stores it if it is new. One that is stored
    /// already is not written until it changes.
    pub fn open(&mut self, game: &mut StoredGame) {
        if game.setup().is_form() {
            return;
        }
        if game.link.is_some() {
            game.played = next_played(&self.game_records(game.kind()));
        }
        if !game.is_stored() {
            self.save_game(game);
        }
    }

    pub fn save_game(&mut self, game: &mut StoredGame) {
        if !game.is_stored() && game.link.is_some() && !self.make_room_for(game) {
            return self.errors.push(StorageError::TooManyGames);
        }
        let text = game.to_json().to_string();
        game.text = Some(text.as_str().into());
        self.buffer.set(&game.key, Some(text));
        self.has_work |= game.holds_work();
    }

    /// Returns whether another linked game can be stored.
    fn make_room_for(&mut self, game: &StoredGame) -> bool {
        let kind = game.kind();
        let count = |save: &Self| save.buffer.keys(&key(kind, LINKED_GAME)).len();
        match count(self) {
            ..DISPOSABLE_KEPT => return true,
            DISPOSABLE_KEPT..MOST_LINKED_GAMES => {
                self.drop_disposable(kind, DISPOSABLE_KEPT - 1, "")
            }
            _ => self.drop_disposable(kind, 0, ""),
        }
        count(self) < MOST_LINKED_GAMES
    }

    /// For when storage is full.
    pub fn drop_all_disposable(&mut self, open: Option<&StoredGame>) {
        for kind in ActivityKind::all() {
            self.drop_disposable(kind, 0, open.map_or("", |game| &game.key));
        }
    }

    /// Drops the disposable linked games, apart from the `kept` latest and the one under `spared`.
    fn drop_disposable(&mut self, kind: ActivityKind, kept: usize, spared: &str) {
        let mut games = self.game_records(kind);
        games.retain(|(key, record)| record.disposable && record.link.is_some() && key != spared);
        if games.len() > kept {
            self.save_all_results(kind);
            sort_latest_first(&mut games);
            games[kept..].iter().for_each(|(key, _)| self.buffer.set(key, None));
        }
    }

    /// Reloads the open game if something else has changed its record. Returns whether a player
    /// would see a difference.
    pub fn reload_game(&mut self, game: &mut StoredGame) -> bool {
        if self.buffer.get(&game.key).as_deref() == game.text.as_deref() {
            return false;
        }
        let Some(stored) = self.load_game(game.kind(), &game.key) else {
            // The record was removed or erased, and its results were counted or erased with it.
            // The next move stores it again.
            game.log.latest.clear();
            game.text = None;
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
            // Where one result spans several deals, any of them can spoil it.
            let spans_deals = matches!(kind, ActivityKind::Asterisks | ActivityKind::GuessDuel);
            let was_replay = game.is_replay && spans_deals;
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

    fn seen_deals(&mut self, kind: ActivityKind) -> SeenDeals {
        self.load(&key(kind, SEEN), json::read).unwrap_or_default()
    }

    pub fn has_seen(&mut self, kind: ActivityKind, seed: &Seed, deal: u64) -> bool {
        // The mark is made on a copy, which is not stored.
        self.seen_deals(kind).mark(seed, deal)
    }

    /// Returns whether the deal had been seen before.
    fn mark_seen(&mut self, kind: ActivityKind, seed: &Seed, deal: u64) -> bool {
        let mut seen = self.seen_deals(kind);
        let was_seen = seen.mark(seed, deal);
        self.put(&key(kind, SEEN), &json::to_value(seen));
        was_seen
    }

    /// The last rules that the visitor made up.
    pub fn custom_rules(&self, kind: ActivityKind) -> Option<Setup> {
        kind.stored_setup(json::parse(&self.buffer.get(&key(kind, CUSTOM_RULES))?)?.as_object()?)
    }

    pub fn remember_if_custom(&mut self, rules: &Setup) {
        if rules.is_custom() {
            self.put(&key(rules.kind(), CUSTOM_RULES), &Value::Object(rules.params().into_json()));
        }
    }
}

pub(super) fn sort_latest_first(records: &mut [(String, GameRecord)]) {
    records.sort_unstable_by_key(|(_, record)| Reverse(record.played));
}

fn next_played(records: &[(String, GameRecord)]) -> i64 {
    records.iter().map(|(_, record)| record.played).max().unwrap_or(0) as i64 + 1
}
