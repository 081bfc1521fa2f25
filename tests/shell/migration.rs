//! Format 1 into format 2.

use hunch::{
    games::{
        asterisks::{
            Seat,
            activity::{Asterisks, MASKED, PLAYERS},
            words,
        },
        guess::activity::{GUESSER, Guess},
        lotto::activity::Lotto,
    },
    link::{Page, Route, Slot},
    save::{NewerFormat, Save},
    shell::{model::Msg, setting::THEME},
    table::Game,
};
use serde_json::{Value, json};

use crate::{
    common::{Monkey, fixture, seed},
    page::{Disk, size},
};

fn format_1() -> String {
    fixture("save-format-1.json")
}

/// Every game, setting and record in the text is on the disk.
pub fn assert_holds(disk: &Disk, text: &str) {
    let save = Save::import(text.as_bytes()).unwrap();
    let mut tab = disk.open("#/stats");
    let (settings, stats) = (tab.settings(), save.stats());
    assert_eq!(settings.get(&THEME), save.settings.theme);
    assert_eq!(settings.get(&PLAYERS), save.settings.players);
    assert_eq!(settings.get(&MASKED), save.settings.masked);
    assert_eq!(settings.get(&GUESSER), save.settings.guesser);
    let names = [Seat::One, Seat::Two].map(|player| words::name(&save.settings.players, player));
    let wins: Vec<_> = names.into_iter().zip(stats.duels).filter(|entry| entry.1 > 0).collect();
    assert_eq!(tab.records::<Asterisks>().duels().collect::<Vec<_>>(), wins);
    assert_eq!(tab.records::<Asterisks>().practice, stats.practice);
    assert_eq!(tab.records::<Guess>().0, stats.hunts);
    assert_eq!(tab.records::<Lotto>(), stats.draws);

    let json: Value = serde_json::from_str(text).unwrap();
    let linked =
        json["linked"].as_array().unwrap().iter().map(|game| game["link"].as_str().unwrap());
    for hash in linked.chain(["#/asterisks", "#/guess", "#/lotto"]) {
        let Page::Game(slot) = Route::parse(hash, &seed("unused")).unwrap().page else { panic!() };
        let Some(table) = save.table(&slot) else { continue };
        tab.visit(hash);
        assert_eq!(tab.game().unwrap().link().is_some(), matches!(slot, Slot::Linked(_)));
        assert_eq!(tab.game().unwrap().seed(), table.seed());
        match table.game() {
            Game::Asterisks(game) => assert_eq!(tab.view::<Asterisks>().unwrap().view, game.view()),
            Game::Guess(game) => assert_eq!(tab.view::<Guess>().unwrap(), game.view()),
            Game::Lotto(game) => assert_eq!(tab.view::<Lotto>().unwrap(), game.view()),
        }
    }
    assert!(!tab.notice().contains("damaged"));
}

#[test]
fn format_1_opens_whole_whether_stored_or_imported() {
    let (mut monkey, mut played) = (Monkey::new(9), Save::default());
    let random = (0..20).map(|_| {
        monkey.play(&mut played, 240, |_, _| ());
        played.to_text()
    });
    for text in random.chain([format_1()]) {
        assert_holds(&Disk::holding("save", &text), &text);
        let disk = Disk::default();
        disk.open("#/settings").import(&text);
        assert_holds(&disk, &text);
    }
}

#[test]
fn a_seed_played_in_format_1_still_sets_no_record() {
    let mut tab = Disk::holding("save", &format_1()).open("#/guess?seed=billy+293&tries=7");
    assert_eq!(tab.guess(45).records::<Guess>().0[2].wins(), 0);
    assert_eq!(tab.visit("#/lotto?seed=billy+293").draw().records::<Lotto>().tickets(), 4);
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
        assert_holds(&disk, &format_1());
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
        assert_eq!(disk.open("#/lotto").records::<Lotto>().tickets(), 5);
    }
}

#[test]
fn another_tab_s_failed_migration_takes_nothing_from_this_one() {
    let disk = Disk::holding("save", &format_1());
    disk.fill(0);
    let mut tab = disk.open("#/stats");
    disk.put("lotto:records", "half way");
    tab.send(Msg::CatchUp);
    disk.shelf.borrow_mut().remove("lotto:records");
    assert_eq!(tab.send(Msg::CatchUp).records::<Lotto>().tickets(), 3);
}

#[test]
fn release_1_finds_a_newer_format_and_so_overwrites_nothing() {
    let disk = Disk::holding("save", &format_1());
    disk.open("#/");
    assert_eq!(Save::load(&disk.get("save").unwrap()), Err(NewerFormat(2)));
}

#[test]
fn a_damaged_format_1_is_mined_and_its_original_kept() {
    let whole = format_1();
    let edited = |pointer: &str, value: Value| {
        let mut save: Value = serde_json::from_str(&whole).unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        save.to_string()
    };
    for (text, part, guesses) in [
        (whole[..whole.len() - 300].into(), "its ending", 1),
        (edited("/lotto", json!([1, 2])), "Super Lotto", 1),
        (edited("/lotto/lotto/picks/1", json!(3)), "Super Lotto", 1),
        (edited("/asterisks/asterisks/score", json!([3, 0])), "Asterisks", 1),
        ("<html>".into(), "none of it could be read", 0),
    ] {
        let disk = Disk::holding("save", &text);
        let tab = disk.open("#/guess");
        assert!(tab.notice().contains(part), "{part}: {}", tab.notice());
        assert_eq!(tab.guesses(), guesses, "{part}");
        let again = disk.open("#/settings");
        assert_eq!((again.notice(), again.unreadable()), (String::new(), Some(text)));
    }
}
