//! Format 3 has no versions or times. It kept one set of statistics for each game, and every attempt
//! at a quiz in one record.

use std::iter;

use serde::Deserialize;
use serde_json::json;

use super::Upgrade;
use crate::{
    games,
    games::{GameKind, Statistics, StoredGame, Totals, duel::PairWins, records::key},
    i18n::msgid,
    input::Choice,
    json,
    json::{Object, Value, split},
    lab, lesson,
    lesson::{
        LessonSession, Mode, QuizResult, SavedLesson, StoredResult, default_seed,
        quiz::StoredAttempt,
        records::{damaged_result, read_setup},
    },
    link::Params,
    random::{Seed, hash},
    session::{Record, Sessions},
    storage::Damage,
    version::Version,
};

const TALLY: &str = "setting:tally";
const CLASS_RESULTS: &str = "lesson:results:";
/// The number of a pupil's next attempt now follows from their earlier ones.
const ATTEMPT_COUNTS: &str = "lesson:attempts:";

pub(super) fn migrate(upgrade: &mut Upgrade) {
    GameKind::all().for_each(|kind| statistics(upgrade, kind));
    tally(upgrade);
    let (tables, others): (Vec<_>, Vec<_>) = std::mem::take(&mut upgrade.records)
        .into_iter()
        .partition(|it| it.0.starts_with(CLASS_RESULTS));
    for (key, text) in others.into_iter().filter(|it| !it.0.starts_with(ATTEMPT_COUNTS)) {
        let old = json::parse(&text).filter(|it| it.is_object() && Version::of(it).is_none());
        // What cannot be converted stays as it is, and is named when it is checked.
        if old.and_then(|old| convert(upgrade, &key, old)).is_none() {
            upgrade.records.insert(key, text);
        }
    }
    tables.iter().for_each(|(key, text)| class_results(upgrade, key, text));
}

/// A game's record had its latest results, in case a write of the statistics was lost.
#[derive(Deserialize)]
struct Log {
    finished: u64,
    outcomes: Vec<Value>,
    /// The places of the last outcomes among all of the game's results.
    #[serde(default)]
    order: Vec<u64>,
    played: u64,
}

/// Which of those results the statistics include.
#[derive(Default, Deserialize)]
struct Counted {
    /// For the latest games, by key: how many.
    counted: Vec<(String, u64)>,
    /// For every other game: those up to this place.
    settled: Option<u64>,
}

fn statistics(upgrade: &mut Upgrade, kind: GameKind) {
    let (totals, old_key) = (Totals::Of(kind), key(kind, "records"));
    let read = |text: &String| {
        let value = json::parse(text)?;
        Statistics::read(totals, value.get("records")?).zip(json::read::<Counted>(&value))
    };
    let stored = upgrade.records.remove(&old_key).as_ref().map(read);
    let damage = Damage::unless(stored.as_ref().is_none_or(Option::is_some), msgid!("statistics"));
    upgrade.damaged.extend(damage.map(|damage| (old_key, damage)));
    let (mut statistics, Counted { counted, settled }) =
        stored.flatten().unwrap_or((Statistics::empty(totals), Counted::default()));

    let mut uncounted = Vec::new();
    for (key, text) in upgrade.records.iter().filter(|it| kind.sessions().has_key(it.0)) {
        let Some(Log { finished, outcomes, order, played }) = json::from_text(text) else {
            continue;
        };
        let count = counted.iter().find(|it| it.0 == *key).map(|it| it.1);
        let places = order.into_iter().rev().chain(iter::repeat(0));
        let latest = outcomes
            .into_iter()
            .rev()
            .zip(places)
            .take(finished.saturating_sub(count.unwrap_or(0)) as usize);
        let new: Vec<_> = latest.filter(|it| count.is_some() || Some(it.1) > settled).collect();
        uncounted.extend(new.into_iter().rev().map(|(outcome, place)| ((place, played), outcome)));
    }
    uncounted.sort_by_cached_key(|it| it.0);
    uncounted.iter().for_each(|it| _ = statistics.add(&it.1));
    totals.shared_record(&statistics).into_iter().for_each(|(key, text)| upgrade.add(key, text));
}

/// It was kept by seat, and goes to the names that the seats have.
fn tally(upgrade: &mut Upgrade) {
    let Some(tally) = upgrade.records.remove(TALLY).map(|text| json::from_text(&text)) else {
        return;
    };
    let damage = Damage::unless(tally.is_some(), crate::frame::settings::NAME);
    upgrade.damaged.extend(damage.map(|damage| (TALLY.into(), damage)));
    let names = upgrade.records.get(games::PLAYERS).and_then(|text| json::from_text(text));
    let wins =
        Statistics::Pair(PairWins::of(&names.unwrap_or_default(), tally.unwrap_or_default()));
    Totals::Pair.shared_record(&wins).into_iter().for_each(|(key, text)| upgrade.add(key, text));
}

/// Converts a lesson, or a record with a link and a state. `None` for any other, or a damaged one.
fn convert(upgrade: &mut Upgrade, key: &str, mut old: Value) -> Option<()> {
    old["version"] = json::to_value(Version::default());
    if let Some(rank) = old.get("played").cloned() {
        old["changed"] = rank;
    }
    let (key, mut record) = match GameKind::all().find(|kind| kind.sessions().has_key(key)) {
        Some(kind) => {
            let game = StoredGame::read(kind, key, &old)?;
            respelt(upgrade, kind.sessions(), game.record(), game.link.map(|it| it.params()))?
        }
        None if lab::SESSIONS.has_key(key) => {
            let record: Record = json::read(&old)?;
            let link = lab::Setup::stored(record.link.as_ref()?)?.params();
            respelt(upgrade, lab::SESSIONS, Record { disposable: true, ..record }, Some(link))?
        }
        None if lesson::SESSIONS.has_key(key) => {
            let setup = lesson::Setup::stored(old["setup"].as_object()?)?;
            match setup.mode {
                Mode::Present => respelt(
                    upgrade,
                    lesson::SESSIONS,
                    LessonSession::read(key, &old)?.record(),
                    Some(setup.params()),
                )?,
                Mode::Quiz => return attempts(upgrade, &setup, json::read(&old)?),
                // Its link holds all of it.
                _ => return Some(()),
            }
        }
        None if key.starts_with("lesson:saved:") => (key.into(), saved_lesson(key, old)?.to_json()),
        None => return None,
    };
    record["version"] = json::to_value(Version::of_older_format(&key, &record));
    upgrade.add(key, record.to_string());
    Some(())
}

/// `used` was the setup as it was last used. Pupils may have links to those cards.
fn saved_lesson(key: &str, mut old: Value) -> Option<SavedLesson> {
    let used = old["used"].as_object().map(read_setup);
    old["used"] = (used.is_some() || old["used"] == true).into();
    let mut lesson = SavedLesson::read(key, &old)?;
    if let Some(used) = used {
        lesson.remember_cards(&used?.deck);
    }
    Some(lesson)
}

/// A key is made from its link as this release spells it, which an older one may not have.
fn respelt(
    upgrade: &Upgrade,
    sessions: Sessions,
    record: Record,
    link: Option<Params>,
) -> Option<(String, Value)> {
    let key = sessions.create(&Seed::new(&record.seed).ok()?, link.clone()).key;
    let record = json::to_value(Record { link: link.map(Params::into_json), ..record });
    let is_free = upgrade
        .records
        .get(&key)
        .and_then(|text| json::parse(text))
        .is_none_or(|other| other["state"] == record["state"]);
    Some((
        if is_free { key } else { sessions.extra_key(&format!("{:x}", hash(&record.to_string()))) },
        record,
    ))
}

/// The attempt on the screen, and those set aside. A result that the class's table did not have yet
/// becomes one.
fn attempts(
    upgrade: &mut Upgrade,
    setup: &lesson::Setup,
    Record { seed, state, changed, .. }: Record,
) -> Option<()> {
    let (seed, mut attempts) = (Seed::new(&seed).ok()?, Vec::new());
    let set_aside = state["set_aside"].as_array().into_iter().flatten();
    for (place, state) in iter::once(&state).chain(set_aside).enumerate() {
        let id = hash(&json!([seed.as_str(), setup.params().to_string(), place]).to_string());
        let mut attempt = StoredAttempt::new(setup, &seed, id).restored(state)?;
        attempt.changed = changed + place as u64;
        attempts.push(if place > 0 { attempt.set_aside() } else { attempt });
    }
    for attempt in attempts.iter().filter(|it| it.is_begun()) {
        upgrade.add(attempt.key.clone(), attempt.to_json().to_string());
        if attempt.is_complete() && state["recorded"] != true {
            let result = StoredResult::of(attempt, 0);
            upgrade.add(result.key(), result.to_json().to_string());
        }
    }
    Some(())
}

/// One damaged result loses only itself.
fn class_results(upgrade: &mut Upgrade, key: &str, text: &str) {
    let table = split(text, '{', '}');
    let deck = json::from_text::<Object>(table.member("cards"))
        .and_then(|it| read_setup(&it))
        .map(|it| it.deck);
    let (results, mut damaged) = (split(table.member("results"), '[', ']'), Vec::new());
    for text in &results.pieces {
        let result = json::from_text::<QuizResult>(text).zip(deck.as_ref());
        match result.filter(|(result, deck)| result.answers.len() == deck.cards().len()) {
            Some((result, deck)) => {
                let result = StoredResult::on_cards(deck, &default_seed(), result, 0);
                upgrade.add(result.key(), result.to_json().to_string());
            }
            None => damaged.push(damaged_result(split(text, '{', '}').member("pupil"))),
        }
    }
    if !results.is_whole && damaged.is_empty() {
        damaged.push(damaged_result(""));
    }
    upgrade.leave_out(key, damaged);
}
