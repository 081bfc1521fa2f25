//! Going from one build to the other.

use hunch::{frame::Msg, games::guess, storage::StorageError};

use crate::{disk::Disk, migration::format_2_disk};

#[test]
fn home_and_the_games_are_in_one_build_and_all_else_in_the_other() {
    let disk = Disk::default();
    let games =
        ["", "#/", "#/asterisks", "#/guess?min=x", "#/lotto?mode=duel", "#/climb", "#/family"];
    let tools = ["#/lab", "#/lesson", "#/teachers", "#/stats", "#/saved", "#/settings", "#/poker"];
    for hash in games.into_iter().chain(tools) {
        assert_eq!(disk.open(hash).is_in_games_build(), games.contains(&hash), "{hash}");
    }
}

#[test]
fn what_could_not_be_stored_goes_along_and_is_told_once() {
    for is_blocked in [true, false] {
        let disk = Disk::default();
        disk.is_blocked.set(is_blocked);
        disk.fill(0);
        let mut tab = disk.open("#/lotto");
        tab.draw().draw().make_lesson("7 9", "Monday");
        assert_eq!((tab.storage_errors().len(), tab.lotto_statistics().tickets()), (1, 2));
        tab.send(Msg::DismissNotices).visit("#/lotto").draw();
        assert_eq!((tab.tickets(), tab.lessons()), (3, vec!["Monday 7 9".into()]));
        assert_eq!((tab.notice(), disk.contents().len()), (String::new(), 0));
    }
}

#[test]
fn it_is_stored_from_either_build_once_there_is_room() {
    let disk = Disk::default();
    disk.fill(0);
    let mut tab = disk.open("#/");
    assert_eq!(tab.make_lesson("7 9", "").visit("#/lotto").storage_errors(), [StorageError::Full]);
    disk.quota.set(None);
    assert_eq!(tab.draw().notice(), "");
    assert_eq!(disk.open("#/").lessons(), ["7 9"]);
}

#[test]
fn an_older_save_is_migrated_by_the_tools_and_then_played() {
    let disk = format_2_disk();
    let tab = disk.start("#/guess");
    assert!(tab.is_in_games_build() && disk.get("lesson:game").is_none());
    assert_eq!(tab.lessons().len(), 2);
}

#[test]
fn the_games_leave_alone_what_only_the_tools_can_read() {
    let disk = Disk::default();
    disk.open("#/").make_lesson("7 9", "");
    disk.put("lesson:saved:1", "cut sho");
    let lessons = || {
        disk.contents()
            .into_iter()
            .filter(|(key, _)| key.starts_with("lesson:"))
            .collect::<Vec<_>>()
    };
    let before = lessons();
    assert_eq!((disk.open("#/lotto").draw().notice(), lessons()), (String::new(), before));
    assert!(disk.open("#/stats").notice().contains("(a lesson)"));
}

#[test]
fn the_check_of_records_goes_on_after_another_tab_s_move() {
    let disk = Disk::default();
    let mut tab = disk.start("#/guess?seed=otter");
    disk.open("#/guess?seed=otter").send(guess::Action::Guess("1".into()));
    let unchecked = tab.unchecked_records();
    assert!(tab.send(Msg::CheckRecords).unchecked_records() < unchecked && tab.guesses() == 1);
}

#[test]
fn the_start_up_script_knows_the_format() {
    let format = format!("const SAVE_FORMAT = {};", hunch::storage::FORMAT);
    assert!(include_str!("../../web/boot.js").contains(&format));
}
