//! Older formats into today's.

use hunch::{
    contents::Entry,
    frame::{Msg, settings::Theme},
    games::{GameKind, asterisks, duel::Seat, guess},
    input::Choice,
    lesson::{QuizAction, QuizView, quiz::Msg as QuizMsg},
    save::{Msg as SaveMsg, read_export},
};
use serde_json::{Value, json};

use crate::{
    common::{Monkey, fixture},
    disk::{Disk, edited, size},
    fuzz,
};

/// Exported from release 1.0.
pub fn format_1() -> String {
    fixture("save-format-1.json")
}

/// The records that it becomes.
pub fn migrated() -> Value {
    upgraded(&fixture("save-format-1-migrated.json").parse().unwrap())
}

/// Saves that random play made in format 1, each with the records that it becomes.
fn random_saves() -> Vec<(String, Value)> {
    let pair = |line: &str| {
        let line: Value = line.parse().unwrap();
        (line["save"].to_string(), upgraded(&line["records"]))
    };
    fixture("format-1-random.jsonl").lines().map(pair).collect()
}

fn disk_of(records: &Value) -> Disk {
    let disk = Disk::default();
    records
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, record)| disk.put(key, &record.to_string()));
    disk
}

/// Takes records that were frozen in format 2, and checks that all that they say is still said.
fn upgraded(frozen: &Value) -> Value {
    let disk = disk_of(frozen);
    assert_eq!(disk.open("#/").notice(), "");
    assert_nothing_is_lost(frozen, &disk);
    disk.json()
}

/// Whether every value in `old` is at the same place in `new`.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(name, old)| is_within(old, &new[name])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

/// Lessons, statistics and the tally change their shape, and have tests of their own.
fn assert_nothing_is_lost(old: &Value, disk: &Disk) {
    let new = disk.json();
    assert_eq!(new["save"], json!({"app": "hunch", "format": 4}));
    for (key, record) in old.as_object().unwrap() {
        match key.split(':').collect::<Vec<_>>()[..] {
            ["save"] | ["lesson", ..] | ["setting", "tally"] => {}
            [game, "records"] => {
                let kind = GameKind::from_word(game).unwrap();
                let statistics: Value = disk.copy().open("#/").statistics_of(kind);
                assert!(
                    record["records"].is_null() || is_within(&record["records"], &statistics),
                    "{key}"
                );
            }
            [_, "game"] | [_, "link", _] => {
                for name in ["seed", "link", "setup", "state"] {
                    assert!(is_within(&record[name], &new[key][name]), "{key}: {name}");
                }
            }
            _ => assert!(is_within(record, &new[key]), "{key}"),
        }
    }
}

/// Storage as the release that exported this fixture held it.
pub fn stored_as_exported(name: &str) -> Disk {
    let file: Value = fixture(name).parse().unwrap();
    let disk = disk_of(&file["records"]);
    disk.put("save", &json!({"app": "hunch", "format": file["format"]}).to_string());
    disk
}

pub fn format_2_disk() -> Disk {
    stored_as_exported("save-format-2.json")
}

/// The disk after a tab has opened at home, with the tab's notice.
fn opened(text: &str) -> (Value, String) {
    let disk = Disk::holding("save", text);
    let notice = disk.open("#/").notice();
    disk.replace("damaged", None);
    (disk.json(), notice)
}

#[test]
fn format_1_opens_whole_whether_stored_or_imported() {
    let saves = random_saves();
    assert_eq!(saves.len(), 20);
    for (text, records) in saves.into_iter().chain([(format_1(), migrated())]) {
        assert_eq!(opened(&text), (records.clone(), String::new()));
        let disk = Disk::default();
        disk.open("#/settings").import(&text);
        assert_eq!(disk.json(), records);
    }
}

#[test]
fn a_real_format_1_save_shows_its_settings_statistics_and_games() {
    let mut tab = Disk::holding("save", &format_1()).open("#/asterisks");
    assert_eq!((tab.settings.theme, tab.players().players[0].or("")), (Theme::Dark, "Red"));
    let statistics = tab.asterisks_statistics();
    assert_eq!(
        (statistics.duels.iter().collect(), statistics.practice.len()),
        (vec![("Red", 1)], 1)
    );
    assert_eq!((tab.guess_statistics().0[0].wins(), tab.lotto_statistics().tickets()), (1, 3));

    let duel = tab.asterisks_view();
    assert_eq!((duel.score.0, duel.stage), ([1, 0], asterisks::Stage::Turn(Seat::Two)));
    let stage = tab.visit("#/guess").guess_view().stage;
    assert!(matches!(stage, guess::Stage::Hunting { tries_left: 4, .. }));
    assert!(tab.visit("#/lotto").lotto_view().draw().is_some() && tab.tickets() == 3);
}

#[test]
fn a_seed_played_in_format_1_still_sets_no_record() {
    let mut tab = Disk::holding("save", &format_1()).open("#/guess?seed=billy+293&tries=7");
    assert_eq!(tab.guess(45).guess_statistics().0[2].wins(), 0);
    assert_eq!(tab.visit("#/lotto?seed=billy+293").draw().lotto_statistics().tickets(), 4);
}

#[test]
fn a_migration_cut_off_after_any_write_loses_nothing() {
    let whole = Disk::holding("save", &format_1());
    whole.open("#/");
    for writes in 0..whole.writes.take().len() {
        let disk = Disk::holding("save", &format_1());
        disk.power.set(Some(writes));
        disk.open("#/");
        assert_eq!(disk.get("save"), Some(format_1()));
        disk.power.set(None);
        assert_eq!(disk.open("#/").notice(), "");
        assert_eq!(disk.contents(), whole.contents());
    }
}

#[test]
fn with_too_little_room_format_1_stays_and_is_played_from_memory() {
    let migrated = Disk::holding("save", &format_1());
    migrated.open("#/");
    for room in (0..size(&migrated.contents()) - 100).step_by(400) {
        let disk = Disk::holding("save", &format_1());
        let before = disk.contents();
        disk.fill(room);
        let mut tab = disk.open("#/lotto");
        assert!(tab.notice().contains("Storage is full"));
        assert_eq!((tab.draw().tickets(), disk.contents()), (4, before));
        disk.quota.set(None);
        tab.draw();
        assert_eq!(disk.open("#/lotto").lotto_statistics().tickets(), 5);
    }
}

#[test]
fn another_tab_s_failed_migration_takes_nothing_from_this_one() {
    let disk = Disk::holding("save", &format_1());
    disk.fill(0);
    let mut tab = disk.open("#/stats");
    disk.put("lotto:totals:0", "half way");
    tab.send(Msg::Refresh);
    disk.replace("lotto:totals:0", None);
    assert_eq!(tab.send(Msg::Refresh).lotto_statistics().tickets(), 3);
}

#[test]
fn format_2_opens_whole_whether_stored_or_imported() {
    let (stored, imported) = (format_2_disk(), Disk::default());
    let before = stored.json();
    imported.open("#/settings").import(&fixture("save-format-2.json"));
    for disk in [&stored, &imported] {
        let tab = disk.open("#/lesson");
        assert_eq!(
            (tab.notice(), tab.lessons()),
            (String::new(), vec!["Monday 7 9 12 15".into(), "9 12".into()])
        );
        assert_eq!(tab.address_bar.hash, "#/lesson?counts=7-9-12-15&title=%4Donday");
        assert_nothing_is_lost(&before, disk);
    }
    assert_eq!(
        stored.open("#/").import(&imported.open("#/").export()).note(),
        "There was nothing to add."
    );
    assert_eq!(
        imported.open("#/").import(&stored.open("#/").export()).note(),
        "There was nothing to add."
    );
    assert_eq!(stored.contents().len(), imported.contents().len());
}

#[test]
fn format_2_s_lessons_outlast_a_migration_that_is_cut_off_or_has_no_room() {
    for writes in 0..6 {
        let disk = format_2_disk();
        disk.power.set(Some(writes));
        disk.open("#/");
        disk.power.set(None);
        assert_eq!(disk.open("#/").lessons().len(), 2, "{writes}");
    }
    let disk = format_2_disk();
    let before = disk.contents();
    disk.fill(0);
    assert_eq!((disk.open("#/").lessons().len(), disk.contents()), (2, before));
}

#[test]
fn a_bad_lesson_in_format_2_is_named_and_the_others_are_kept() {
    let disk = format_2_disk();
    disk.edit("lesson:setting:recent", "/0/0/counts", json!("9-999"));
    let tab = disk.open("#/settings");
    assert!(tab.notice().contains("(the lesson “9 999”)"), "{}", tab.notice());
    assert_eq!(tab.lessons(), ["Monday 7 9 12 15"]);
    assert!(tab.unreadable().unwrap().contains("9-999"));
}

#[test]
fn an_impossible_part_is_named_and_the_rest_is_kept() {
    let (lotto, duel, guess) = ("Super Lotto", "Asterisks", "Guess the number");
    for (pointer, value, part, lost) in [
        ("/lotto", json!([1, 2]), lotto, "lotto:game"),
        ("/lotto/lotto/picks", json!([3, 3, 19, 27, 35, 43]), lotto, "lotto:game"),
        ("/lotto/lotto/picks", json!([3, 11]), lotto, "lotto:game"),
        ("/lotto/lotto/totals/won/0", json!(5), lotto, "lotto:game"),
        ("/asterisks/asterisks/score", json!([3, 0]), duel, "asterisks:game"),
        ("/asterisks/asterisks/guesses", json!([99]), duel, "asterisks:game"),
        ("/asterisks/deal", json!(-1), duel, "asterisks:game"),
        ("/guess/guess/guesses", json!([0, 0, 0, 0, 0, 0]), guess, "guess:game"),
        ("/guess/link", json!("#/guess?seed=a&min=9&max=1"), guess, "guess:game"),
        ("/guess", json!("text"), guess, "guess:game"),
        ("/linked/0", json!([]), "linked games", ":link:"),
        ("/hunts/0/streak", json!(50), "statistics", "guess:totals:0"),
        ("/settings/players/0", json!("x".repeat(41)), "names and settings", "asterisks:"),
    ] {
        let (records, notice) = opened(&edited(&format_1(), pointer, value));
        assert!(notice.contains(&format!("damaged ({part})")), "{pointer}: {notice}");
        assert_ne!(records, migrated(), "{pointer}");
        for (key, record) in migrated().as_object().unwrap() {
            assert!(key.contains(lost) || records[key] == *record, "{pointer}: {key}");
        }
    }
}

#[test]
fn a_damaged_original_is_kept_and_reported_once() {
    let whole = format_1();
    for (text, part, guesses) in
        [(&whole[..whole.len() - 300], "its ending", 1), ("<html>", "none of it could be read", 0)]
    {
        let disk = Disk::holding("save", text);
        let tab = disk.open("#/guess");
        assert!(tab.notice().contains(part), "{part}: {}", tab.notice());
        assert_eq!(tab.guesses(), guesses, "{part}");
        let again = disk.open("#/settings");
        assert_eq!((again.notice().as_str(), again.unreadable().as_deref()), ("", Some(text)));
    }
}

#[test]
fn a_save_cut_anywhere_says_so_and_keeps_its_start() {
    let (text, whole) = (format_1().trim_end().to_owned(), migrated());
    let guess_ends = text.find("\"link\":\"#/lotto").unwrap();
    for end in (0..text.len()).filter(|&end| text.is_char_boundary(end)) {
        let (records, notice) = opened(&text[..end]);
        assert!(notice.contains("damaged"), "{end}");
        for key in ["guess:game", "asterisks:totals:0", "guess:totals:0", "lotto:totals:0"] {
            assert!(end < guess_ends || records[key] == whole[key], "{end}: {key}");
        }
    }
}

#[test]
fn no_mangled_save_panics_and_what_is_left_can_be_played() {
    let mut monkey = Monkey::new(7);
    for (text, _) in random_saves() {
        for _ in 0..50 {
            let mut tab = Disk::holding("save", &monkey.mangle(&text)).open("#/");
            for hash in ["#/asterisks", "#/guess", "#/lotto"] {
                let message = fuzz::message(&mut monkey, tab.visit(hash));
                tab.send(message);
            }
            assert!(read_export(tab.export().as_bytes()).is_ok());
        }
    }
}

#[test]
fn totals_past_32_bits_are_exact() {
    let totals = json!({
        "tickets": [5_000_000_001_i64, 0, 0, 1, 0, 0, 43],
        "won": [0, 0, 0, 5, 0, 0, 4_300_000_000_i64],
    });
    let export = Disk::holding("save", &edited(&format_1(), "/draws", totals)).open("#/").export();
    let totals = Disk::default().open("#/settings").import(&export).lotto_statistics();
    assert_eq!((totals.won().0, totals.tickets()), (430_000_000_500, 5_000_000_045));
}

#[test]
fn counts_at_the_limit_load() {
    const LIMIT: i64 = 1 << 53;
    let save = edited(&format_1(), "/draws/tickets", json!([LIMIT, LIMIT, LIMIT, 0, 0, 0, 0]));
    let tab =
        Disk::holding("save", &edited(&save, "/lotto/lotto/quick_picks", json!(LIMIT))).open("#/");
    assert_eq!((tab.lotto_statistics().tickets(), tab.notice()), (3 * LIMIT, String::new()));
}

/// As it was stored, and on an empty device that imports it.
fn stored_and_imported(name: &str) -> [Disk; 2] {
    let imported = Disk::default();
    imported.open("#/settings").import(&fixture(name));
    [stored_as_exported(name), imported]
}

#[test]
fn real_exports_of_format_3_open_whole() {
    for name in ["save-format-3.json", "save-format-3-late.json"] {
        for disk in stored_and_imported(name) {
            for route in ["asterisks", "guess", "lotto", "family", "lab", "lesson", "saved"] {
                assert_eq!(disk.copy().open(&format!("#/{route}")).notice(), "", "{route}");
            }
            disk.open("#/");
            assert_nothing_is_lost(&fixture(name).parse::<Value>().unwrap()["records"], &disk);
        }
    }
}

#[test]
fn format_3_s_statistics_tally_lessons_and_quizzes_are_as_they_were() {
    let expected: Value = fixture("save-format-3-late-statistics.json").parse().unwrap();
    for disk in stored_and_imported("save-format-3-late.json") {
        let mut tab = disk.open("#/asterisks");
        for (index, kind) in GameKind::all().take(7).enumerate() {
            assert_eq!(tab.statistics_of::<Value>(kind), expected[index], "{kind:?}");
        }
        assert_eq!(tab.players().tally.0, [3, 0]);
        assert_eq!(tab.lessons(), ["1 2 3 4", "Monday 7 8+5 9"]);
        assert_eq!(tab.visit("#/lesson?counts=1-2-3-4&mode=present").slide().place, 1);
        let results = tab.visit("#/lesson?counts=7-8p5-9&title=Monday&mode=results").rows();
        assert_eq!(results, ["Jo 2", "Lee 2", "Sam 1"]);

        tab.visit("#/lesson?counts=7-8p5&title=Monday&mode=quiz");
        assert!(matches!(tab.quiz(), QuizView::Done(card, _) if card.pupil.name.or("") == "Jo"));
        tab.send(QuizMsg::NextPupil)
            .send(QuizMsg::CarryOn(0))
            .send(QuizAction::Answer("13".into()));
        assert!(matches!(tab.quiz(), QuizView::Done(card, _) if card.pupil.name.or("") == "Kim"));
        assert_eq!(tab.send(QuizMsg::NextPupil).sit("sam", &[7, 13]).pupil.attempt, 2);
    }
}

#[test]
fn a_result_that_format_3_had_not_counted_yet_is_counted_once() {
    let disk = stored_as_exported("save-format-3-late.json");
    disk.edit(
        "climb:records",
        "",
        json!({
            "counted": [["climb:game", 1]], "latest": 1,
            "records": {"best": 5, "earlier": 0, "recent": [5]},
        }),
    );
    assert_eq!(
        disk.open("#/").statistics_of::<Value>(GameKind::Climb)["recent"],
        json!([5, 4, 0, 2])
    );
}

#[test]
fn one_damaged_result_in_a_table_of_format_3_loses_only_itself() {
    let disk = stored_as_exported("save-format-3-late.json");
    disk.edit("lesson:results:487689c46f9ed333", "/results/1/answers", json!([8]));
    let mut tab = disk.open("#/lesson?counts=7-8p5&mode=results");
    assert!(tab.notice().contains("(the quiz result of Lee)"), "{}", tab.notice());
    assert_eq!(tab.rows(), ["Jo 2", "Sam 1"]);
    assert!(tab.visit("#/settings").unreadable().unwrap().contains("Lee"));
}

#[test]
fn a_full_save_of_format_3_migrates_once_something_is_removed() {
    let disk = stored_as_exported("save-format-3-late.json");
    disk.fill(0);
    let mut tab = disk.open("#/saved");
    assert!(tab.notice().contains("Storage is full"));
    while let Some(Entry { key, name, .. }) = tab.saved().games.first().cloned() {
        tab.send(SaveMsg::Remove(key, name));
    }
    assert_eq!((tab.notice(), &disk.json()["save"]["format"]), (String::new(), &json!(4)));
}
