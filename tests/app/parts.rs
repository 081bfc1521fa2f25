//! Cards of two parts: `8+5` and `7+?=10`.

use hunch::{
    frame::{Msg, ShareChange},
    lesson::{QuizAction, QuizView, Step, Task, Task::*, quiz::Msg as QuizMsg},
    picture::{Pattern, TalkAction, words::spoken_parts},
};

use crate::{disk::Disk, tab::Tab};

const TASKS: [Task; 3] = [Count(6), Sum(8, 5), Missing { part: 7, whole: 10 }];

fn tasks(tab: &Tab) -> Vec<Task> {
    tab.setup().deck.tasks().collect()
}

#[test]
fn they_are_typed_among_counts_with_or_without_spaces() {
    for text in [
        "6 8+5 7+?=10",
        "6, 8 + 5, 7 + ? = 10",
        "6\t8 +5\r\n7+ ?= 10",
        "６ ８＋５ ７＋？＝１０",
        "6 8+5=? 7+?=10.",
    ] {
        let mut tab = Disk::default().open("#/lesson");
        assert_eq!(tasks(tab.type_numbers(text)), TASKS, "{text}");
        assert_eq!(tab.address_bar.hash, "#/lesson?counts=6-8p5-7to10");
    }
}

#[test]
fn a_bad_one_is_refused_with_its_card_and_cause() {
    for (text, cause) in [
        ("6 7+?=5", "In card 2, “7+?=5”, the whole must be larger than its part."),
        ("6 7+?=7", "In card 2, “7+?=7”, the whole must be larger than its part."),
        ("6 8+", "Card 2, “8+”, must have two parts, as in 8+5 or 7+?=10."),
        ("1+2+3", "Card 1, “1+2+3”, must have two parts, as in 8+5 or 7+?=10."),
        ("150+51", "In card 1, “150+51”, the whole can be at most 200."),
        ("7+?=201", "In card 1, “7+?=201”, the whole can be at most 200."),
        ("5+0", "In card 1, “5+0”, each part must be at least 1."),
        ("1to10", "Card 1 must have a count from 1 to 200, not “1to10”."),
    ] {
        let mut tab = Disk::default().open("#/lesson?counts=9");
        assert_eq!(tab.type_numbers(text).announcement, cause);
        assert_eq!(tasks(&tab), [Count(9)]);
    }
}

#[test]
fn links_carry_them_and_a_plus_in_a_link_is_still_a_space() {
    let mut tab = Disk::default().open("#/lesson?counts=6-8%2B5-7%2B%3F%3D10");
    tab.share();
    let quiz = tab.send(Msg::ChangeShare(ShareChange::Mode(1))).share();
    assert_eq!(
        (quiz.contains("counts"), tasks(&Disk::default().open(&quiz))),
        (false, TASKS.into())
    );
    assert_eq!(tasks(tab.visit("#/lesson?counts=8+5")), [Count(8), Count(5)]);
}

#[test]
fn regrouping_into_tens_fills_the_first_frame_from_the_second_part() {
    let mut tab = Disk::default().open("#/lesson?counts=8p5&mode=present");
    assert_eq!(tab.announcement, "Card 1 of 1. How many in all?");
    assert_eq!(tab.slide().picture.unwrap().parts, [8, 5]);
    let regrouped = tab.talk([TalkAction::Regroup(Some(Pattern::Frames))]).slide().picture.unwrap();
    assert_eq!(
        spoken_parts(&regrouped),
        [
            format!("Group 1: {}circle, circle", "star, ".repeat(8)),
            "Group 2: circle, circle, circle".into()
        ]
    );
    assert!(tab.send(Step::Reveal).announcement.contains("The answer is 13. 8 + 5 = 13"));
}

#[test]
fn a_cover_gives_nothing_away_and_lifts_without_moving_the_rest() {
    for layout in ["frames", "rows4", "groups3", "dice", "scatter"] {
        let mut tab =
            Disk::default().open(&format!("#/lesson?counts=7to20&layout={layout}&mode=present"));
        assert_eq!(tab.announcement, "Card 1 of 1. How many more make 20?");
        let covered = tab.slide().picture.unwrap();
        assert_eq!((covered.marks.len(), covered.parts.iter().sum::<usize>()), (7, 7), "{layout}");
        assert_eq!(covered.outlines.last(), covered.cover());
        assert_eq!(spoken_parts(&covered).last().unwrap(), "The rest are covered.");
        let lifted = tab.send(Step::Reveal).slide().picture.unwrap();
        assert_eq!(lifted.marks.len(), 20);
        // In ten-frames, the rest fill the places that were empty.
        assert!(layout == "frames" || lifted.marks[..7] == covered.marks, "{layout}");
    }
}

#[test]
fn a_quiz_asks_each_card_s_question_and_counts_a_miss_up() {
    let mut tab = Disk::default().open("#/lesson?counts=6-8p5-7to10&mode=quiz&feedback=1");
    tab.send(QuizMsg::Start(String::new()));
    for (question, answer, marks) in [
        ("How many?", 6, 0..0),
        ("How many in all?", 12, 0..13),
        ("How many more make 10?", 10, 7..10),
    ] {
        assert!(tab.announcement.ends_with(question), "{}", tab.announcement);
        let view = tab.send(QuizAction::Answer(answer.to_string())).quiz();
        assert!(matches!(view, QuizView::Marked { counted, .. } if counted == marks), "{question}");
        tab.send(QuizAction::Next);
    }
    assert_eq!(tab.announcement, "1 of 3 right.");
}
