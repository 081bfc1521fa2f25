//! A lesson is a document: it has an identity, is edited in place, and is removed only on request.

use hunch::{
    frame::{Dialog, Msg},
    lesson::{Arrangement, Edit, Layout, Mode, Msg as LessonMsg, Step},
};

use crate::{disk::Disk, tab::Tab};

fn dice() -> Edit {
    Edit::Arrangement(Layout::new(Arrangement::Dice, 1, None))
}

/// Selects all of the box, and types this a key at a time.
pub fn type_over<'a>(tab: &'a mut Tab, text: &str) -> &'a mut Tab {
    (1..=text.len()).fold(tab, |tab, end| tab.type_numbers(&text[..end]))
}

fn start(tab: &mut Tab, mode: Mode) -> &mut Tab {
    tab.send(LessonMsg::Start(tab.setup().in_mode(mode)))
}

#[test]
fn every_lesson_is_kept_from_its_first_card_and_edits_change_it_in_place() {
    let disk = Disk::default();
    let mut tab = disk.open("#/");
    (1..=30).for_each(|count| _ = tab.make_lesson(&count.to_string(), ""));
    type_over(tab.visit("#/lesson?counts=1"), "7 9 12").send(dice());
    let lessons = disk.open("#/").lessons();
    assert_eq!((lessons.len(), &*lessons[0], &*lessons[29]), (30, "7 9 12", "2"));
}

#[test]
fn a_lesson_reopens_with_all_its_options() {
    let disk = Disk::default();
    let mut tab = disk.open("#/");
    tab.make_lesson("7 9", "Quiz").send(Msg::OpenDialog(Dialog::Options));
    let editor =
        tab.send(Edit::CloseEnough(true)).send(Edit::Feedback(true)).address_bar.hash.clone();
    let edited =
        start(&mut tab, Mode::Sheet).send(Edit::ExtraVersions(2)).setup().in_mode(Mode::Edit);
    assert!(edited.close_enough && edited.feedback && edited.extra_versions == 2);
    assert_eq!(disk.open("#/lesson").setup(), edited);
    assert_eq!(tab.visit(&editor).setup(), edited, "Back from the sheet");
    assert_eq!(tab.send(dice()).lessons(), ["Quiz 7 9"]);
}

#[test]
fn a_used_lesson_is_corrected_in_place_and_kept_when_it_is_typed_over() {
    let uses: [fn(&mut Tab); 4] = [
        |tab| _ = tab.share(),
        |tab| _ = tab.send(Msg::OpenDialog(Dialog::Options)).send(Msg::CloseDialog),
        |tab| _ = start(tab, Mode::Present).send(Step::Next).visit("#/lesson"),
        |tab| _ = start(tab, Mode::Sheet).visit("#/lesson"),
    ];
    for use_it in uses {
        let mut tab = Disk::default().open("#/");
        use_it(tab.make_lesson("7 9 12", "Monday"));
        assert_eq!(tab.type_numbers("7 9 13").send(dice()).lessons(), ["Monday 7 9 13"]);
        use_it(&mut tab);
        tab.send(Edit::Title("Tuesday".into()));
        assert_eq!(type_over(&mut tab, "3 4").lessons(), ["Tuesday 3 4", "Tuesday 7 9 13"]);
        assert!(tab.lesson_screen().library.typed_over.is_some());
    }
}

#[test]
fn undo_takes_back_each_edit_and_a_run_of_typing_is_one() {
    let mut tab = Disk::default().open("#/");
    let made = tab.make_lesson("7 9 12", "").setup();
    tab.share();
    type_over(&mut tab, "1 2 3").send(dice()).send(Edit::Remove(0));
    assert_eq!(tab.send(Edit::Undo).send(Edit::Undo).lessons(), ["1 2 3", "7 9 12"]);
    assert_eq!((tab.send(Edit::Undo).setup(), tab.lessons()), (made, vec!["7 9 12".into()]));
}

#[test]
fn a_copy_is_a_lesson_of_its_own_and_removing_asks_first() {
    let mut tab = Disk::default().open("#/");
    let original = tab.make_lesson("7 9", "Monday").address_bar.hash.clone();
    tab.send(LessonMsg::Copy).type_numbers("8").visit(&original).send(LessonMsg::Copy);
    assert_eq!(tab.lessons(), ["Monday (copy 2) 7 9", "Monday 7 9", "Monday (copy) 8"]);

    assert_eq!(tab.ask(LessonMsg::Remove).lessons().len(), 3);
    assert_eq!(tab.send(Msg::Confirm).lessons(), ["Monday 7 9", "Monday (copy) 8"]);
    assert_eq!((tab.counts(), tab.address_bar.hash.as_str()), (vec![], "#/lesson?counts="));
}

#[test]
fn a_link_is_kept_once_it_is_edited_or_used_but_a_quiz_never() {
    let mut tab = Disk::default().open("#/lesson?counts=1-2");
    tab.visit("#/lesson?counts=3&mode=quiz").sit("", &[3]);
    assert_eq!(tab.lessons(), [""; 0]);
    tab.visit("#/lesson?counts=4-5&mode=present").send(Step::Next).send(Step::Back);
    assert_eq!(tab.visit("#/lesson?counts=1-2").send(dice()).lessons(), ["1 2", "4 5"]);
}

#[test]
fn two_tabs_keep_two_lessons_and_share_one() {
    let disk = Disk::default();
    let (mut one, mut two) = (disk.open("#/lesson"), disk.open("#/lesson"));
    type_over(&mut one, "1 2");
    type_over(&mut two, "7 9");
    assert_eq!(one.send(Msg::Refresh).counts(), [1, 2]);
    assert_eq!(one.lessons().len(), 2);

    let mut presenter = disk.open("#/lesson?counts=7-9&mode=present");
    one.visit("#/lesson?counts=7-9").send(Edit::Title("Both".into()));
    assert!(two.type_numbers("7 9 5").note().contains("another tab"));
    two.send(Msg::Refresh).type_numbers("7 9 5");
    assert_eq!(presenter.send(Step::Next).counts(), [7, 9]);
    assert_eq!(one.send(Msg::Refresh).address_bar.hash, two.address_bar.hash);
    assert_eq!(one.lessons(), ["Both 7 9 5", "1 2"]);
}
