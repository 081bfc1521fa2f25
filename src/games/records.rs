//! The games' records as a whole: checking, listing and removing them.

use super::{
    GameKind, SeenDeals, Setting, Settings, Setup, Statistics, StoredGame, Totals,
    duel::{Seat, words},
    family,
    family::Token,
    settings,
    settings::{GUESSER, PLAYERS},
};
use crate::{
    contents::Entry,
    i18n::{list, msgid, phrase},
    input::{Choice, Message},
    json,
    link::Query,
    session::{LINKED_NAME, Record},
    storage::{Damage, Save},
};

/// The names of a game's other records, each of which follows its word and a colon.
pub(crate) const SEEN: &str = "seen";
const CUSTOM_RULES: &str = "custom";
/// An entry's key for a player, who shares a record with the others.
const PLAYER: &str = "player:";

pub(crate) fn key(kind: GameKind, name: &str) -> String {
    format!("{}:{name}", kind.word())
}

/// The game that a key belongs to, and the rest of the key.
pub(crate) fn owner(key: &str) -> Option<(GameKind, &str)> {
    let (word, name) = key.split_once(':')?;
    Some((GameKind::all().find(|kind| kind.word() == word)?, name))
}

pub fn inspect(key: &str, text: &str) -> Option<Damage> {
    let value = || json::parse(text).unwrap_or_default();
    match (owner(key), Totals::of_key(key)) {
        (_, Some(totals)) => Damage::unless(totals.is_valid(key, &value()), msgid!("statistics")),
        (Some((kind, _)), _) if kind.sessions().has_key(key) => {
            let name =
                if key == kind.sessions().own_key() { kind.about().title } else { LINKED_NAME };
            Damage::unless(StoredGame::read(kind, key, &value()).is_some(), name)
        }
        (Some((_, SEEN)), _) => {
            Damage::unless(json::from_text::<SeenDeals>(text).is_some(), LINKED_NAME)
        }
        _ => settings::inspect(key, text),
    }
}

/// The last rules that the visitor made up.
pub(super) fn custom_rules(save: &Save, kind: GameKind) -> Option<Setup> {
    kind.stored_setup(json::parse(&save.get(&key(kind, CUSTOM_RULES))?)?.as_object()?)
}

pub(super) fn remember_if_custom(save: &mut Save, rules: &Setup) {
    if rules.is_custom() {
        save.write(&key(rules.kind(), CUSTOM_RULES), rules.params().into_json());
    }
}

/// As home's links have it.
fn home_query() -> Query {
    Query::new("players=2")
}

/// Of the game that its link on home opens.
pub fn is_under_way(save: &mut Save, kind: GameKind) -> bool {
    StoredGame::at_bare_link(save, kind, &home_query())
        .is_some_and(|game| game.state.progress().is_under_way)
}

/// Whether there is a game that home has no link to.
pub fn has_linked_work(save: &mut Save) -> bool {
    GameKind::all().any(|kind| {
        let own = save.read::<Record>(&kind.sessions().own_key()).filter(|own| !own.disposable);
        own.and_then(|own| kind.stored_setup(&own.setup)).is_some_and(|own| !own.is_for_two())
            || kind.sessions().have_other_work(save)
    })
}

pub fn drop_disposable(save: &mut Save, spared: &str) {
    GameKind::all().for_each(|kind| kind.sessions().drop_disposable(save, 0, spared));
}

pub fn games(save: &mut Save) -> Vec<Entry> {
    let mut games = Vec::new();
    for kind in GameKind::all() {
        let records = kind.sessions().records(save).into_iter().filter(|(_, it)| !it.disposable);
        games.extend(records.filter_map(|(key, _)| StoredGame::load(save, kind, &key)));
    }
    let entry = |game: StoredGame| Entry {
        seed: game.link.as_ref().map(|_| game.seed().clone()),
        summary: Some(Message::new(game.setup().rules_only())),
        ..Entry::new(
            game.session.key.clone(),
            Message::fixed(game.kind().about().title),
            game.address(),
            game.session.changed,
        )
    };
    games.into_iter().map(entry).collect()
}

/// The family's players, the pair, and whoever guesses alone.
pub fn players(save: &mut Save) -> Vec<Entry> {
    let mut settings = Settings::load(save);
    settings.load_tally(save);
    let Settings { players: names, tally, guesser, roster, .. } = settings;
    let entry = |key: &str, name, kind: GameKind, time, summary| Entry {
        summary: Some(summary),
        ..Entry::new(key.into(), name, kind.address(), time)
    };
    let family = roster.players().iter().cloned().map(|player| {
        let (key, time) = ([PLAYER, player.token.word()].concat(), player.changed);
        entry(
            &key,
            family::Player::message(player),
            GameKind::Family,
            time,
            Message::fixed(GameKind::Family.about().title),
        )
    });
    let pair = (!tally.is_empty() || names.iter().any(|name| !name.is_blank())).then(|| {
        let tallied = names.clone();
        let name = Message::with(move || list(Seat::BOTH.map(|seat| words::name(&names, seat))));
        entry(
            PLAYERS,
            name,
            GameKind::Asterisks,
            Totals::Pair.load(save).1,
            Message::with(move || words::spoken_tally(&tallied, tally)),
        )
    });
    let guesser = guesser.filter(|name| !name.is_blank()).map(|name| {
        entry(
            GUESSER,
            name.or("").to_owned().into(),
            GameKind::Guess,
            0,
            Message::fixed(GameKind::Guess.about().title),
        )
    });
    family.chain(pair).chain(guesser).collect()
}

pub fn statistics(save: &mut Save) -> Vec<Entry> {
    let entry = |kind: GameKind| {
        let (totals, title) = (Totals::Of(kind), Message::fixed(kind.about().title));
        let (statistics, time) = totals.load(save);
        let name = Message::with(move || phrase!("Statistics: {game}", game = title.to_string()));
        (statistics != Statistics::empty(totals))
            .then(|| Entry::new(totals.key(), name, kind.address(), time))
    };
    GameKind::all().filter_map(entry).collect()
}

/// Takes an entry's key. Whatever else the entry stands for goes with its record.
pub fn remove(save: &mut Save, key: &str) {
    let mut settings = Settings::load(save);
    if let Some(token) = key.strip_prefix(PLAYER).and_then(Token::from_word) {
        settings.set(Setting::Roster(settings.roster.without(token)), save);
    } else if let Some(totals) = Totals::of_key(key) {
        totals.remove(save);
    } else if key == PLAYERS {
        settings.clear_tally(save);
    }
    save.set(key, None);
}
