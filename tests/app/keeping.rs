//! What is called saved is saved, and what is removed is gone.

use hunch::{
    frame::Msg,
    games::duel::Seat,
    lesson::{QuizAction, QuizView, quiz::Msg as QuizMsg},
    save::{Msg as SaveMsg, read_export},
};
use serde_json::json;

use crate::{
    class_results::{LESSON, line},
    disk::Disk,
    duels::round,
    tab::Tab,
    tabs::settle,
};

const QUIZ: &str = "#/lesson?counts=7-8p5-7to10&title=Monday&mode=quiz";

#[test]
fn a_paste_that_cannot_be_stored_says_so_each_time_and_keeps_its_text() {
    let (disk, text) = (Disk::default(), line("", "Sam", &[7, 13, 3]));
    let mut tab = disk.open(LESSON);
    tab.results();
    disk.fill(0);
    for _ in 0..2 {
        let report =
            tab.send(Msg::DismissNotices).paste(&text).results_screen().report.clone().unwrap();
        assert!(report.to_string().contains("could not be stored") && report.left_over() == text);
        assert!(tab.notice().contains("Storage is full"));
    }
    disk.quota.set(None);
    assert_eq!(tab.paste(&text).results_screen().report.clone().unwrap().left_over(), "");
    assert_eq!(disk.open(LESSON).results().rows(), ["Sam 3"]);
}

#[test]
fn a_result_that_waits_for_room_outlasts_another_tab_s() {
    let disk = Disk::default();
    let mut waiting = disk.open(LESSON);
    waiting.results();
    disk.fill(0);
    waiting.paste(&line("", "Sam", &[7, 13, 3]));
    disk.quota.set(None);
    disk.open(QUIZ).sit("Jo", &[7, 13, 4]);
    assert_eq!(waiting.send(Msg::Refresh).rows(), ["Jo 2", "Sam 3"]);
}

#[test]
fn quizzes_and_wins_of_the_same_instant_all_count() {
    let (left, right) = (Disk::default(), Disk::default());
    let (mut one, mut two) = (left.open(QUIZ), right.open(QUIZ));
    one.sit("Sam", &[7, 13, 3]);
    two.sit("Jo", &[7, 13, 4]);
    settle([&left, &right], 0);
    assert_eq!(left.open(LESSON).results().rows(), ["Jo 2", "Sam 3"]);

    one.visit("#/asterisks?seed=otter&target=1");
    two.visit("#/asterisks?seed=cat&target=1");
    for instant in 0..50 {
        round(&mut one, Some(Seat::One));
        round(&mut two, Some(Seat::Two));
        settle([&left, &right], instant % 3 % 2);
    }
    assert_eq!(left.open("#/").players().tally.0, [50, 50]);
}

#[test]
fn an_erase_clears_a_quiz_that_is_open_in_another_tab() {
    let disk = Disk::default();
    let mut quiz = disk.open(QUIZ);
    quiz.send(QuizMsg::Start("Kim".into()))
        .send(QuizMsg::NextPupil)
        .send(QuizMsg::Start("Sam".into()));
    disk.open("#/settings").send(SaveMsg::Erase);
    quiz.send(QuizAction::Answer("7".into()));
    assert!(matches!(quiz.quiz(), QuizView::Welcome { name, .. } if name.is_blank()));
    assert_eq!((quiz.quiz_screen().set_aside(), disk.contents()), Default::default());
}

fn names(tab: &Tab) -> [Vec<String>; 2] {
    [&tab.saved().games, &tab.saved().results]
        .map(|list| list.iter().map(|it| it.name.to_string()).collect())
}

#[test]
fn each_result_and_attempt_is_listed_with_its_date_and_removed_alone() {
    let disk = Disk::default();
    let mut tab = disk.open(QUIZ);
    tab.send(QuizMsg::Start("Kim".into())).send(QuizMsg::NextPupil).sit("Sam", &[7, 13, 3]);
    tab.send(QuizMsg::NextPupil).sit("Jo", &[7, 13, 4]);
    assert_eq!(names(tab.visit("#/saved")), [vec!["Quiz: Kim"], vec!["Jo", "Sam"]]);
    let jo = tab.saved().results[0].clone();
    assert!(jo.known_time().is_some());
    assert_eq!(names(tab.send(SaveMsg::Remove(jo.key, jo.name))), [["Quiz: Kim"], ["Sam"]]);
    assert!(!tab.export().contains("Jo"));
    assert_eq!(tab.visit(LESSON).results().rows(), ["Sam 3"]);
}

#[test]
fn one_damaged_result_loses_only_itself() {
    let disk = Disk::default();
    disk.open(LESSON).results().paste(&line("", "Sam", &[7, 13, 3])).paste(&line(
        "",
        "Jo",
        &[7, 13, 4],
    ));
    let (key, _) = disk.contents().into_iter().find(|(_, text)| text.contains("Sam")).unwrap();
    disk.edit(&key, "/answers", json!("none"));
    let mut tab = disk.open(LESSON);
    assert!(tab.notice().contains("(the quiz result of Sam)"), "{}", tab.notice());
    assert_eq!(tab.results().rows(), ["Jo 2"]);
}

#[test]
fn an_export_in_another_encoding_is_refused_as_that() {
    let export = Disk::default().open("#/").make_lesson("1", "Zählen").export();
    let latin_1: Vec<_> = export.chars().map(|c| c as u8).collect();
    let utf_16_without_mark: Vec<_> = export.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let utf_32: Vec<_> =
        format!("\u{feff}{export}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
    for bytes in [latin_1, utf_16_without_mark, utf_32] {
        assert!(read_export(&bytes).unwrap_err().to_string().contains("another text encoding"));
    }
}
