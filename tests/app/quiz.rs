//! A quiz on a device that is handed on.

use hunch::{
    frame::{Dialog, Msg, ShareChange},
    lesson::{Disclosure, QuizAction::*, QuizView, quiz::Msg as QuizMsg},
};

use crate::{common::Monkey, disk::Disk, fuzz, tab::Tab};

const QUIZ: &str = "#/lesson?counts=7-9&mode=quiz";

fn disclosure(tab: &Tab) -> Disclosure {
    let QuizView::Done(_, disclosure) = tab.quiz() else { panic!("not done") };
    disclosure
}

#[test]
fn a_result_has_its_marks_and_a_code_that_is_frozen() {
    let hash = "#/lesson?counts=5-5-30-30-200&mode=quiz";
    let mut tab = Disk::default().open(&format!("{hash}&close=1"));
    let close = tab.sit("=1+1", &[6, 7, 27, 34, 180]);
    assert_eq!((close.score().as_str(), close.code.letters.as_str()), ("3 of 5 right", "XFTM"));
    let exact = tab.visit(hash).sit("", &[6, 5, 27, 30, 180]);
    assert_eq!((exact.score().as_str(), exact.code.letters.as_str()), ("2 of 5 right", "FRXJ"));
}

#[test]
fn attempts_belong_to_a_name_and_the_cards() {
    let mut tab = Disk::default().open(QUIZ);
    let attempt = |tab: &mut Tab, name| tab.sit(name, &[7, 9]).pupil.attempt;
    assert_eq!(attempt(&mut tab, "Sam"), 1);
    assert_eq!(attempt(tab.send(QuizMsg::NextPupil), "Jo"), 1);
    assert_eq!(attempt(tab.send(QuizMsg::NextPupil), "sam "), 2);
    assert_eq!(attempt(tab.visit(&format!("{QUIZ}&title=x&close=1&layout=dice&seed=y")), "Sam"), 3);
    assert_eq!(attempt(tab.visit("#/lesson?counts=7-8&mode=quiz"), "Sam"), 1);

    assert_eq!(attempt(tab.send(QuizMsg::NextPupil), ""), 1);
    assert_eq!(attempt(tab.send(QuizMsg::TryAgain), ""), 2);
    assert_eq!(attempt(tab.visit("#/lesson?counts=7-8&mode=quiz&title=x"), ""), 3);
    assert_eq!(attempt(tab.send(QuizMsg::NextPupil), ""), 1);
}

#[test]
fn a_result_that_was_left_never_shows_its_answers_again() {
    let leavings: [fn(&mut Tab); 3] = [
        |tab| _ = tab.send(Msg::TimeUp),
        |tab| _ = tab.send(Msg::Hidden),
        |tab| _ = tab.visit("#/").visit(QUIZ),
    ];
    for leave in leavings {
        let mut tab = Disk::default().open(QUIZ);
        tab.sit("Sam", &[7, 9]);
        assert_eq!(disclosure(&tab), Disclosure::Ticks);
        assert_eq!(disclosure(tab.send(QuizMsg::ShowAnswers)), Disclosure::Answers);
        leave(&mut tab);
        assert_eq!(disclosure(&tab), Disclosure::Covered);
        assert_eq!(
            disclosure(tab.send(QuizMsg::ShowResult).send(QuizMsg::ShowAnswers)),
            Disclosure::TicksOnly
        );
    }
}

#[test]
fn an_abandoned_attempt_is_named_set_aside_and_taken_up_again() {
    let disk = Disk::default();
    disk.open(QUIZ).send(QuizMsg::Start("Sam".into())).send(Answer("7".into()));
    let mut tab = disk.open(QUIZ);
    assert!(matches!(tab.quiz(), QuizView::Asking { turn, .. } if turn.name.or("") == "Sam"));
    assert_eq!(tab.send(QuizMsg::NextPupil).sit("Jo", &[1, 2]).pupil.attempt, 1);
    let mut tab = disk.open(QUIZ);
    let QuizView::Done(card, _) =
        tab.send(QuizMsg::NextPupil).send(QuizMsg::CarryOn(0)).send(Answer("9".into())).quiz()
    else {
        panic!("not done")
    };
    assert_eq!((card.pupil.name.or(""), card.score().as_str()), ("Sam", "2 of 2 right"));
    assert_eq!(card.withheld, 1, "whoever carried on may not be Sam");
}

#[test]
fn the_editor_is_hidden_behind_a_quiz_s_link() {
    let editor = "#/lesson?counts=7-9";
    let mut tab = Disk::default().open(editor);
    let is_hidden = |tab: &Tab| tab.lesson_screen().is_hidden(tab);
    assert!(!is_hidden(tab.send(Msg::OpenDialog(Dialog::Share))));
    assert!(is_hidden(tab.send(ShareChange::Mode(1))));
}

#[test]
fn any_quiz_resumes_after_any_move_with_its_flash_covered() {
    let mut monkey = Monkey::new(15);
    for feedback in [0, 1] {
        let hash =
            format!("#/lesson?counts=3-2p2-1to6&flash=500-off-500&mode=quiz&feedback={feedback}");
        let disk = Disk::default();
        let mut tab = disk.open(&hash);
        for _ in 0..1_000 {
            tab.send(fuzz::quiz_message(&mut monkey));
            let reloaded = disk.open(&hash);
            assert_eq!((reloaded.quiz(), reloaded.timer()), (tab.send(Msg::Hidden).quiz(), None));
        }
    }
}
