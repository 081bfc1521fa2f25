//! An import adds to the save.

use hunch::{
    frame::{
        Msg,
        settings::{Setting as PageSetting, Theme},
    },
    games::family::{Start, Token},
    i18n::Tag,
    input::Choice,
    save::Msg as SaveMsg,
};
use serde_json::json;

use crate::{
    common::fixture,
    disk::{Disk, edited},
    tab::Tab,
};

/// Two lessons, a player, a game under way and a few statistics.
fn phone(disk: &Disk) -> Tab {
    let mut tab = disk.open("#/guess?seed=cat");
    tab.guess(0).make_lesson("1 2", "A").make_lesson("3 4", "B");
    tab.visit("#/lotto").draw().draw().add_player(Token::Circle, "Ann", Start::ToTen);
    tab.visit("#/settings");
    tab
}

#[test]
fn it_adds_what_is_not_here_and_says_what_it_did() {
    let (disk, file) = (Disk::default(), fixture("save-format-2.json"));
    let mut tab = phone(&disk);
    assert_eq!(
        tab.import(&file).note(),
        "The save was imported. Added: Asterisks, Leo, Sam, Dad, Mia, Guess the number, Super Lotto, \
         9 12, Monday, 1 quiz result, statistics, names and settings."
    );
    assert_eq!((tab.lessons().len(), tab.player_names()), (4, "Ann Leo Sam Dad Mia".into()));
    assert_eq!(tab.roster().players()[4].token, Token::Square);
    assert_eq!((tab.lotto_statistics().tickets(), tab.guess_statistics().0[0].games()), (2 + 1, 2));

    let once = disk.contents();
    assert!(tab.import(&file).note().starts_with("There was nothing to add."));
    assert_eq!(disk.contents(), once);
    assert_eq!(tab.visit("#/guess?seed=cat").guesses(), 1);
    assert_eq!(tab.visit("#/lotto?seed=otter").draw().tickets(), 2);
    assert_eq!(tab.lotto_statistics().tickets(), 4);
}

#[test]
fn an_empty_export_or_the_device_s_own_changes_nothing() {
    let disk = Disk::default();
    let mut tab = phone(&disk);
    let before = disk.contents();
    for file in [Disk::default().open("#/").export(), tab.export()] {
        assert_eq!(tab.import(&file).note(), "There was nothing to add.");
        assert_eq!(disk.contents(), before);
    }
}

#[test]
fn the_newer_of_two_copies_wins_and_settings_stay_each_device_s() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut tab = phone(&disk);
    let mut laptop = other.open("#/guess?seed=cat");
    laptop.import(&tab.export()).visit("#/lesson").type_numbers("5");
    assert_eq!(laptop.visit("#/guess?seed=cat").guess(1).guesses(), 2, "it had only been opened");
    laptop.send(PageSetting::Theme(Theme::Dark)).send(Msg::ChooseLanguage(Tag::new("de")));

    tab.send(PageSetting::Theme(Theme::Light)).import(&laptop.export());
    assert_eq!(tab.note(), "The save was imported. Updated: Guess the number, B.");
    assert_eq!((tab.settings.theme, &tab.settings.language), (Theme::Light, &None));
    assert_eq!(tab.lessons(), ["B 5", "A 1 2"]);
}

#[test]
fn a_player_is_left_out_by_name_when_every_token_is_taken() {
    let mut tab = Disk::default().open("#/settings");
    for (index, token) in Token::all().enumerate() {
        tab.add_player(token, ["leo", ""][index.min(1)], Start::Beginner);
    }
    let note = tab.import(&fixture("save-format-2.json")).note();
    assert!(note.ends_with("twelve players is the limit: Mia, Sam, Dad."), "{note}");
    assert_eq!(tab.roster().players()[0].skill.level(), 11, "Leo had not played here");
}

#[test]
fn a_player_without_a_name_is_added_once() {
    let mut theirs = Disk::default().open("#/");
    let file = theirs.add_player(Token::Circle, "", Start::GrownUp).export();
    assert_eq!(phone(&Disk::default()).import(&file).import(&file).player_names(), "Ann Star");
}

#[test]
fn one_bad_player_or_lesson_is_left_out_by_name() {
    let file = fixture("save-format-2.json");
    let file = edited(&file, "/records/family:setting:players/1/points", json!(-1));
    let file = edited(&file, "/records/lesson:setting:recent/0/0/flash", json!("1"));
    let mut tab = Disk::default().open("#/settings");
    let note = tab.import(&file).note();
    assert!(note.ends_with("as damaged: the player Leo, the lesson “9 12”."), "{note}");
    assert_eq!((tab.player_names().as_str(), tab.lessons().len()), ("Mia Sam Dad", 1));
}

#[test]
fn an_erase_counts_what_will_go_and_can_be_exported_first() {
    let mut tab = phone(&Disk::default());
    tab.ask(SaveMsg::Erase);
    assert_eq!(tab.to_be_erased(), "That is: 2 lessons, 1 player, 2 games under way, statistics.");
    let file = tab.ask(SaveMsg::Export).download.clone().unwrap().1;
    assert!(tab.confirmation().is_some());
    assert_eq!(tab.send(SaveMsg::Erase).import(&file).export(), *file);
}
