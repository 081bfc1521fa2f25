//! The ready-made lessons, and edits that change only what they name.

use std::collections::BTreeSet;

use hunch::{
    lesson::{ready_made::LESSONS, *},
    random::Seed,
};

use crate::{disk::Disk, tab::Tab};
use hunch::site::ToolsPage;

fn hash(setup: &Setup) -> String {
    setup.address(&default_seed()).to_string()
}

#[test]
fn each_ready_made_lesson_lasts_a_week_and_every_day_has_its_own_link() {
    for lesson in LESSONS {
        let (mut setup, mut links) = (lesson.setup(), BTreeSet::new());
        let cards = setup.deck.cards().len();
        assert!(cards >= 6 && lesson.questions.len() >= 2, "{}", lesson.title);
        for day in 0..5 {
            assert_eq!(ready_made::of(&setup.deck).map(|it| it.title), Some(lesson.title));
            assert_eq!(
                (setup.deck.cards().len(), Disk::default().open(&hash(&setup)).setup()),
                (cards, setup.clone())
            );
            assert!(links.insert(hash(&setup)), "{}", lesson.title);
            setup = lesson.another(&setup, &Seed::fresh(day));
        }
    }
}

#[test]
fn another_like_this_keeps_the_lesson_s_point() {
    type Point = fn(Task) -> bool;
    let points: [(&str, Point); 7] = [
        ("Five and some more", |task| matches!(task, Task::Sum(a, b) if a.max(b) == 5)),
        ("Making ten", |task| matches!(task, Task::Missing { whole: 10, .. })),
        ("Teen numbers", |task| matches!(task, Task::Sum(10, 1..=9))),
        ("Doubles", |task| matches!(task, Task::Sum(a, b) if a == b)),
        ("Near doubles", |task| matches!(task, Task::Sum(a, b) if a.abs_diff(b) == 1)),
        ("Bridging ten", |task| matches!(task, Task::Sum(a @ ..10, b @ ..10) if a + b > 10)),
        ("Missing parts", |task| matches!(task, Task::Missing { whole: ..=20, .. })),
    ];
    for (title, keeps_point) in points {
        let lesson = LESSONS.iter().find(|lesson| lesson.title == title).unwrap();
        let days = (0..50).map(|day| lesson.another(&lesson.setup(), &Seed::fresh(day)));
        assert!(
            days.chain([lesson.setup()]).all(|day| day.deck.tasks().all(keeps_point)),
            "{title}"
        );
    }
}

#[test]
fn the_questions_show_one_at_a_time() {
    let lesson = LESSONS.iter().find(|lesson| lesson.title == "Bridging ten").unwrap();
    let mut tab = Disk::default().open(&hash(&lesson.setup().in_mode(Mode::Present)));
    let asked = [0; 3].map(|_| tab.send(Step::Ask).slide().asked);
    assert_eq!(asked, [Some(lesson.questions[0]), Some(lesson.questions[1]), None]);
    assert!(
        tab.visit("#/lesson?counts=7&mode=present")
            .send(Step::Ask)
            .announcement
            .ends_with("How did you see it?")
    );
}

#[test]
fn a_change_of_look_changes_only_what_it_names() {
    let layout = |arrangement, size| Layout::new(arrangement, size, None);
    for (edit, look) in [
        (Edit::Flash(Some(2000)), "layout=rows3-rows4-dice&flash=2000"),
        (
            Edit::Arrangement(layout(Arrangement::Groups, 5)),
            "layout=groups3-groups4-groups5&flash=500-off-off",
        ),
        (Edit::Size(layout(Arrangement::Rows, 6)), "layout=rows6&flash=500-off-off"),
    ] {
        let mut tab =
            Disk::default().open("#/lesson?counts=6-8-5&layout=rows3-rows4-dice&flash=500-off-off");
        assert_eq!(tab.send(edit).address_bar.hash, format!("#/lesson?counts=6-8-5&{look}"));
    }
}

#[test]
fn each_card_keeps_its_look_when_numbers_are_typed_around_it() {
    for (numbers, layouts) in [
        ("12 12 15", "rows4-rows3-dice"),
        ("6 7 12 12 15", "rows2-dice-rows4-rows3-dice"),
        ("6 16 12 15", "rows2-rows4-rows3-dice"),
        ("15 6 12 12", "dice-rows2-rows4-rows3"),
        ("12 12 15 18", "rows4-rows3-dice-dice"),
        ("1 2 3 4", "rows2-rows4-rows3-dice"),
    ] {
        let mut tab =
            Disk::default().open("#/lesson?counts=6-12-12-15&layout=rows2-rows4-rows3-dice");
        assert_eq!(
            tab.type_numbers(numbers).address_bar.hash.split_once("layout=").unwrap().1,
            layouts,
            "{numbers}"
        );
    }
}

fn making_ten() -> Setup {
    LESSONS.iter().find(|lesson| lesson.title == "Making ten").unwrap().setup()
}

#[test]
fn typing_over_a_used_lesson_leaves_it_as_it_was_last_saved() {
    let mut tab = Disk::default().open(&hash(&making_ten()));
    let numbers = format!("{} 4 5", tab.setup().deck.numbers());
    tab.send(Msg::Start(making_ten().in_mode(Mode::Present))).visit("#/lesson");
    tab.send(Edit::Title("Monday".into())).type_numbers(&numbers).send(Edit::EndTyping);
    // Deleted from the end, a key at a time.
    (0..numbers.len()).rev().for_each(|end| _ = tab.type_numbers(&numbers[..end]));
    assert_eq!(tab.type_numbers("3").lessons(), ["Monday 3".into(), format!("Monday {numbers}")]);
}

#[test]
fn a_ready_made_lesson_keeps_its_pool_and_questions_under_another_title() {
    let mut tab = Disk::default().open(&hash(&making_ten()));
    let retitled = tab.send(Edit::Title("Monday".into())).setup();
    let lesson = ready_made::like(&Disk::default().open(&hash(&retitled)).setup().deck).unwrap();
    tab.send(Msg::Make(lesson.another(&retitled, &Seed::fresh(1))));
    assert_eq!(tab.lessons().len(), 2);
    tab.send(Msg::Start(tab.setup().in_mode(Mode::Present)));
    assert_eq!(tab.send(Step::Ask).slide().asked, Some(lesson.questions[0]));
    assert!(ready_made::like(&tab.visit("#/lesson").type_numbers("1 2").setup().deck).is_none());
}

#[test]
fn another_like_this_keeps_the_set_before_and_the_teacher_s_arrangement() {
    for lesson in LESSONS {
        let mut tab = Disk::default().open(&hash(&lesson.setup()));
        tab.send(Msg::Make(lesson.another(&lesson.setup(), &Seed::fresh(0))));
        assert_eq!(tab.lessons().len(), 2);
        let groups = Layout::new(Arrangement::Groups, 2, None);
        let next = lesson.another(&tab.send(Edit::Size(groups)).setup(), &Seed::fresh(1));
        assert!(hash(&next).contains("layout=groups2&"), "{}", hash(&next));
    }
}

#[test]
fn for_teachers_has_its_age_and_numbers_in_its_address() {
    let page = |tab: &Tab| match tab.tools_page() {
        Some(ToolsPage::Teachers(page)) => (page.age, teachers::lesson(4, page.sets[4])),
        _ => panic!("not at For teachers"),
    };
    let mut tab = Disk::default().open("#/teachers");
    tab.send(teachers::Msg::Age(Some(2))).send(teachers::Msg::Another(4));
    assert_ne!(page(&tab).1, LESSONS[4].setup());
    assert_eq!(page(&Disk::default().open(&tab.address_bar.hash)), page(&tab));
}

#[test]
fn an_equation_may_be_typed_either_way_round_and_must_be_true() {
    let mut tab = Disk::default().open("#/lesson?counts=");
    tab.type_numbers("?+7=10 10=7+? 10 = ? + 7 7+3=10 10=7+3");
    assert_eq!(tab.setup().deck.numbers(), "7+?=10 7+?=10 7+?=10 7+3 7+3");
    assert_eq!(
        tab.type_numbers("7+3=11").announcement,
        "In card 1, “7+3=11”, the parts do not add up to the whole."
    );
}

#[test]
fn a_missing_part_fills_the_first_ten_frame() {
    let mut tab = Disk::default().open("#/lesson?counts=7to10&mode=present");
    let revealed = tab.send(Step::Reveal).slide().picture.unwrap();
    assert_eq!(
        (revealed.outlines.len(), revealed.marks.len(), revealed.second_part),
        (1, 10, Some(7))
    );
}

#[test]
fn exit_slips_have_the_first_four_cards() {
    let tab = Disk::default().open("#/lesson?counts=1-2-3-4-5-6&mode=sheet&versions=4&slips=1");
    let View::Sheet { versions, .. } = tab.lesson_view() else { panic!("not a sheet") };
    assert!(versions.iter().all(|it| BTreeSet::from_iter(it.order.clone()) == [0, 1, 2, 3].into()));
}
