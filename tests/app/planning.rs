//! The ready-made lessons, and edits that change only what they name.

use std::collections::BTreeSet;

use hunch::{
    lesson::{ready_made::LESSONS, *},
    random::Seed,
};

use crate::disk::Disk;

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
