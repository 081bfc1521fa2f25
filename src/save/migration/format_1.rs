//! Turns format 1, which is one JSON object, into records. Each part is converted and
//! checked alone, so damage to one loses only that one.

use serde::Deserialize;
use serde_json::json;

use super::{ENDING, EVERYTHING};
use crate::{
    contents::Records,
    games::{
        GameKind,
        GameKind::{Asterisks, Guess, Lotto},
        SeenDeals, Statistics, StoredGame, Totals,
        asterisks::Accuracy,
        guess,
        records::{SEEN, key},
    },
    input::{Choice, Message, Name},
    json,
    json::{Pieces, Value, split},
    link::Query,
    random::Seed,
    save::inspect,
    session::LINKED_NAME,
    storage::Header,
};

/// In format 1's order, which its hashes of seeds depend on.
const GAMES: [GameKind; 3] = [Asterisks, Guess, Lotto];

/// Each of format 1's settings, with its key.
const SETTINGS: [(&str, &str); 4] = [
    ("theme", "setting:theme"),
    ("players", "asterisks:setting:players"),
    ("masked", "asterisks:setting:masked"),
    ("guesser", "guess:setting:name"),
];

/// A game in format 1. Its state is beside these, under its game's name.
#[derive(Deserialize)]
struct Table {
    link: String,
    deal: u64,
    replay: bool,
}

#[derive(Default)]
struct Migration {
    records: Records,
    damaged: Vec<Message>,
}

/// Returns the records that are valid, and the parts that are not.
pub fn migrate(text: &str) -> (Records, Vec<Message>) {
    if Header::of(text).of_hunch() != Some(1) {
        return (Records::new(), vec![Message::fixed(EVERYTHING)]);
    }
    let (save, mut migration) = (split(text, '{', '}'), Migration::default());
    let settings = save.value("settings").unwrap_or_default();
    for (name, key) in SETTINGS {
        migration.put(key.into(), settings.get(name).cloned());
    }
    migration.statistics(&save, &settings["players"]);
    migration.games(&save);
    // Format 1 mixed the game into each hash, so an entry could be any game's. Each gets them all.
    let seen = save.value("seen").as_ref().and_then(json::read::<SeenDeals>);
    for (mixed_in, kind) in (0..).zip(GAMES) {
        let unmixed =
            |seen: &SeenDeals| seen.0.iter().map(|entry| (entry.0 ^ mixed_in, entry.1)).collect();
        migration
            .put(key(kind, SEEN), seen.as_ref().map(unmixed).map(SeenDeals).map(json::to_value));
    }
    migration.check(save.is_whole.then_some(()), ENDING);
    (migration.records, migration.damaged)
}

impl Migration {
    fn check<T>(&mut self, converted: Option<T>, part: &'static str) -> Option<T> {
        self.damaged.extend(converted.is_none().then(|| Message::fixed(part)));
        converted
    }

    fn put(&mut self, key: String, value: Option<Value>) {
        let text = value.map(|value| value.to_string()).unwrap_or_default();
        match inspect(&key, &text) {
            Some(damage) => self.damaged.extend(damage.parts),
            None => self.records.push((key, text)),
        }
    }

    fn statistics(&mut self, save: &Pieces, players: &Value) {
        let part = "statistics";
        let duels = save.value("duels").and_then(|wins| duels_by_name(&wins, players));
        let duels = self.check(duels, part).unwrap_or_default();
        let list = |name| save.value(name).and_then(|list| list.as_array().cloned());
        let mut practice = self.check(list("practice"), part).unwrap_or_default();
        practice.retain(|entry| self.check(json::read::<Accuracy>(entry), part).is_some());

        let (mut guesses, stored) = (json::to_value(guess::Statistics::default()), list("hunts"));
        for preset in 0..guess::PRESETS.len() {
            let mut with_preset = guesses.clone();
            with_preset[preset] = stored.as_ref().and_then(|all| all.get(preset)).cloned().into();
            if self.check(json::read::<guess::Statistics>(&with_preset), part).is_some() {
                guesses = with_preset;
            }
        }

        let asterisks = json!({ "duels": duels, "practice": practice });
        for (kind, records) in
            GAMES.into_iter().zip([Some(asterisks), Some(guesses), save.value("draws")])
        {
            let statistics = records.and_then(|it| Statistics::read(Totals::Of(kind), &it));
            let statistics = self.check(statistics, part);
            self.records.extend(statistics.and_then(|it| Totals::Of(kind).shared_record(&it)));
        }
    }

    fn games(&mut self, save: &Pieces) {
        let mut games = Vec::new();
        for kind in GAMES {
            let table = save.value(kind.word());
            if table != Some(Value::Null) {
                let own =
                    table.and_then(|table| game(&table, false)).filter(|own| own.kind() == kind);
                games.extend(self.check(own, kind.about().title));
            }
        }
        let linked = split(save.member("linked"), '[', ']');
        self.check(linked.is_whole.then_some(()), LINKED_NAME);
        // Format 1 lists the latest first.
        for (rank, table) in (1..).zip(linked.pieces.iter().rev()) {
            let game = json::parse(table).and_then(|table| game(&table, true));
            if let Some(mut game) = self.check(game, LINKED_NAME) {
                game.session.changed = rank;
                games.push(game);
            }
        }
        self.records.extend(
            games
                .iter()
                .map(|game| (game.session.key.clone(), json::to_value(game.record()).to_string())),
        );
    }
}

/// Format 1 counted wins by seat, and later formats count them by name.
fn duels_by_name(wins: &Value, players: &Value) -> Option<Vec<(Name, u64)>> {
    let (wins, names): ([u64; 2], [Name; 2]) =
        (json::read(wins)?, json::read(players).unwrap_or_default());
    let mut duels: Vec<(Name, u64)> = Vec::new();
    for (seat, default) in ["Player 1", "Player 2"].into_iter().enumerate() {
        let name = Name::new(names[seat].or(default)).ok()?;
        match duels.iter_mut().find(|duel| duel.0.is_like(&name)) {
            Some(duel) => duel.1 += wins[seat],
            None => duels.extend((wins[seat] > 0).then_some((name, wins[seat]))),
        }
    }
    Some(duels)
}

fn game(value: &Value, is_linked: bool) -> Option<StoredGame> {
    let Table { link, deal, replay } = json::read(value)?;
    let (word, query) = link.strip_prefix("#/")?.split_once('?')?;
    let (kind, query) = (GAMES.into_iter().find(|kind| kind.word() == word)?, Query::new(query));
    let (setup, seed) =
        (kind.read_setup(&query).ok()?, Seed::new(&query.text("seed").ok()??).ok()?);
    let state =
        setup.restore(&json!({ "deal": deal, "play": value[word], "rounds": [] }), &seed)?;
    let mut game = StoredGame::new(state, &seed, is_linked.then_some(setup));
    game.is_replay = replay;
    Some(game)
}
