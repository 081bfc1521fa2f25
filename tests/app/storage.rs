//! Storage that is blocked, full, cleared, damaged or too new.

use hunch::{
    frame::{
        Msg,
        settings::{Setting as PageSetting, Theme},
    },
    games::{guess, guess::Deals},
    save::Msg as SaveMsg,
};
use serde_json::json;

use crate::{common::Monkey, disk::Disk, migration::format_2_disk};

#[test]
fn blocked_storage_is_named_once_and_play_goes_on() {
    let disk = Disk::default();
    disk.is_blocked.set(true);
    let mut tab = disk.open("#/lotto");
    assert!(tab.notice().contains("blocks storage") && tab.announcement.contains("blocks storage"));
    tab.send(Msg::DismissNotices).draw().visit("#/guess").visit("#/lotto");
    assert_eq!((tab.tickets(), tab.storage_errors().len()), (1, 0));
}

#[test]
fn full_storage_keeps_the_earlier_save_and_saving_resumes_with_room() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto");
    let earlier = disk.contents();
    disk.fill(30);
    assert!(tab.draw().draw().notice().contains("Storage is full"));
    assert_eq!(disk.contents(), earlier);

    disk.writes.take();
    tab.send(Msg::Refresh);
    assert_eq!(disk.writes.take(), [""; 0], "another try would wake other tabs for ever");

    disk.quota.set(None);
    assert_eq!(tab.draw().storage_errors(), []);
    let reloaded = disk.open("#/lotto");
    assert_eq!((reloaded.tickets(), reloaded.lotto_statistics().tickets()), (3, 3));
}

#[test]
fn a_game_opened_after_an_erase_resumes() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto");
    tab.draw().visit("#/settings").send(SaveMsg::Erase);
    assert_eq!(disk.contents(), Default::default());
    let seed = tab.visit("#/asterisks").seed();
    assert_eq!(disk.open("#/asterisks").seed(), seed);
    assert_eq!(tab.storage_errors(), []);
}

#[test]
fn cleared_data_is_named_and_the_open_game_carries_on() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto");
    tab.draw().draw();
    disk.items.take();
    tab.draw();
    assert!(tab.notice().contains("data was cleared") && !tab.announcement.contains("another tab"));
    let reloaded = disk.open("#/lotto");
    assert_eq!((reloaded.tickets(), reloaded.lotto_statistics().tickets()), (3, 1));
}

#[test]
fn a_newer_format_is_never_overwritten() {
    let header = r#"{"app":"hunch","format":5}"#;
    let disk = Disk::holding("save", header);
    disk.put("lotto:game", "of another shape");
    let mut tab = disk.open("#/lotto");
    assert_eq!(tab.draw().tickets(), 1);
    assert!(tab.notice().contains("Please update"));
    assert_eq!(disk.writes.take(), [""; 0]);
    assert_eq!(
        tab.visit("#/settings").unreadable().unwrap(),
        format!("lotto:game of another shape\n{header}")
    );
}

#[test]
fn a_damaged_record_is_named_and_set_aside_and_the_rest_is_kept() {
    for (key, pointer, value, part) in [
        ("lotto:game", "/state/play/picks", json!([3, 3, 19, 27, 35, 43]), "Super Lotto"),
        ("lotto:result:", "", json!([9, 0]), "statistics"),
        ("lotto:game", "/finished", json!(-1), "Super Lotto"),
        ("lotto:game", "/state/deal", json!((1_i64 << 53) + 1), "Super Lotto"),
        ("lotto:game", "/link", json!({}), "Super Lotto"),
        ("lotto:totals", "/statistics/won/0", json!(5), "statistics"),
        ("lotto:seen", "/0", json!([1]), "linked games"),
        ("setting:theme", "", json!("plaid"), "names and settings"),
    ] {
        let disk = Disk::default();
        let mut tab = disk.open("#/guess?seed=otter");
        tab.guess(42).visit("#/lotto").draw().send(PageSetting::Theme(Theme::System));
        let key = &disk.contents().into_keys().find(|it| it.starts_with(key)).unwrap();
        disk.edit(key, pointer, value);
        let original = disk.get(key).unwrap();

        assert!(disk.open("#/lotto").notice().contains(&format!("damaged ({part})")), "{pointer}");
        let again = disk.open("#/settings");
        assert_eq!((again.storage_errors().len(), again.guess_statistics().0[0].wins()), (0, 1));
        assert!(again.unreadable().unwrap().ends_with(&original));
    }
}

#[test]
fn one_impossible_player_or_lesson_is_named_and_the_others_are_kept() {
    let disk = format_2_disk();
    let key = disk.open("#/lesson").lesson_screen().library.clone().saved.unwrap().key;
    disk.edit("family:setting:players", "/1/points", json!(9_999));
    disk.edit(&key, "/setup/counts", json!("7-999"));
    let tab = disk.open("#/stats");
    assert!(tab.notice().contains("(the player Leo, the lesson “Monday”)"), "{}", tab.notice());
    for tab in [tab, disk.open("#/")] {
        assert_eq!(
            (tab.player_names(), tab.lessons()),
            ("Mia Sam Dad".into(), vec!["9 12".into()])
        );
    }
}

#[test]
fn statistics_that_are_rebuilt_have_the_same_streaks() {
    let (mut monkey, disk) = (Monkey::new(20), Disk::default());
    let mut tab = disk.open("#/");
    for _ in 0..150 {
        tab.visit(&format!("#/guess?seed={}", monkey.number(0, 30))).send(guess::Action::PlayAgain);
        let deal = tab.game().state.save()["deal"].as_u64().unwrap();
        let secret = tab.seed().secret(guess::Rules::CLASSIC.range(), deal);
        let guess = if monkey.number(0, 3) == 0 { (secret + 1) % 101 } else { secret };
        (0..5).for_each(|_| _ = tab.guess(guess));
    }
    let played = tab.guess_statistics();
    assert!(played.0[0].games() == 150 && played.0[0].best_streak > 5);
    disk.put("guess:totals:0", "damaged");
    assert_eq!(disk.open("#/stats").guess_statistics(), played);
    assert_eq!(disk.open("#/guess?seed=otter").guess(42).guess_statistics().0[0].games(), 151);
}
