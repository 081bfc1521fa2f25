//! Nothing that a person made is dropped to make room.

use hunch::{
    games::{Setting, asterisks::Action},
    input::Name,
    lesson::{MOST_LESSONS, quiz::Msg as QuizMsg},
    save::Msg as SaveMsg,
    session::MOST_LINKED,
    storage::StorageError,
};

use crate::{disk::Disk, tab::Tab};

fn keys_with(disk: &Disk, prefix: &str) -> Vec<String> {
    disk.contents().into_keys().filter(|key| key.starts_with(prefix)).collect()
}

/// Copies the one record under `prefix` until there are `count`, which is quicker than playing.
fn multiply(disk: &Disk, prefix: &str, count: usize) {
    let text = disk.get(&keys_with(disk, prefix)[0]).unwrap();
    (1..count).for_each(|copy| disk.put(&format!("{prefix}{copy}"), &text));
}

fn remove<'a>(tab: &'a mut Tab, key: &str) -> &'a mut Tab {
    tab.visit("#/saved").send(SaveMsg::Remove(key.into(), String::new().into()))
}

#[test]
fn games_under_way_and_quiz_results_outlast_any_number_of_links() {
    let (disk, quiz) = (Disk::default(), "#/lesson?counts=7&mode=quiz");
    let mut tab = disk.open("#/guess?seed=otter");
    tab.guess(0).visit(quiz).sit("Robin", &[7]);
    tab.visit(&format!("{quiz}&close=1")).sit("Sam", &[7]);
    tab.send(QuizMsg::NextPupil);
    for seed in 0..120 {
        tab.visit(&format!("#/guess?seed={seed}")).visit(&format!("{quiz}&seed={seed}"));
    }
    assert_eq!(keys_with(&disk, "guess:link:").len(), 101, "those only opened are bounded");
    assert_eq!(tab.visit("#/guess?seed=otter").guesses(), 1);
    assert_eq!(tab.visit(quiz).send(QuizMsg::ShowResult).announcement, "1 of 1 right.");
    assert_eq!(tab.visit(&format!("{quiz}&close=1")).sit("Sam", &[7]).pupil.attempt, 2);
}

#[test]
fn every_result_stays_counted_once_when_its_game_is_dropped_or_removed() {
    let disk = Disk::default();
    let mut tab = disk.open("#/");
    for seed in 0..130 {
        tab.visit(&format!("#/lotto?seed={seed}")).draw().draw();
        tab.visit(&format!("#/asterisks?seed={seed}&min=1&max=2&target=1"));
        tab.send(Action::Guess("1".into())).send(Action::Guess("2".into()));
    }
    let key = tab.visit("#/lotto?seed=0").draw().game().session.key.clone();
    assert_eq!(tab.tickets(), 3);
    assert_eq!(remove(&mut tab, &key).lotto_statistics().tickets(), 261);
    assert_eq!(tab.asterisks_statistics().duels.iter().map(|duel| duel.1).sum::<u64>(), 130);
    assert!(disk.get("lotto:totals").unwrap().len() < 1_000, "a draw's work does not grow");
}

#[test]
fn every_winner_keeps_their_wins() {
    let mut tab = Disk::default().open("#/asterisks?min=1&max=2&target=1");
    for pair in 0..60 {
        tab.send(Setting::Players(
            ["A", "B"].map(|side| Name::new(&format!("{side}{pair}")).unwrap()),
        ));
        tab.send(Action::Guess("1".into())).send(Action::Guess("2".into())).send(Action::Next);
    }
    assert_eq!(tab.asterisks_statistics().duels.iter().count(), 60);
}

#[test]
fn at_the_limit_a_new_game_is_refused_by_name_until_one_is_removed() {
    let disk = Disk::default();
    disk.open("#/guess?seed=otter").guess(0);
    multiply(&disk, "guess:link:", MOST_LINKED);
    let before = keys_with(&disk, "guess:link:");
    let mut tab = disk.start("#/guess?seed=new");
    assert_eq!(tab.guess(0).guesses(), 1);
    assert!(tab.notice().contains("the limit on games of one kind is 1,000"));
    assert_eq!(keys_with(&disk, "guess:link:"), before);

    remove(&mut tab, "guess:link:7").visit("#/guess?seed=new").guess(0);
    assert_eq!((tab.notice().as_str(), disk.start("#/guess?seed=new").guesses()), ("", 1));
}

#[test]
fn at_the_limit_a_new_lesson_is_refused_by_name_and_the_others_can_be_edited() {
    let disk = Disk::default();
    disk.open("#/").make_lesson("1", "");
    multiply(&disk, "lesson:saved:", MOST_LESSONS);
    let mut tab = disk.start("#/");
    assert!(tab.make_lesson("7 9", "").notice().contains("the limit on lessons is 1,000"));
    assert!(tab.lessons().iter().all(|lesson| lesson == "1"));

    remove(&mut tab, "lesson:saved:7")
        .make_lesson("7 9", "")
        .visit("#/lesson?counts=1")
        .type_numbers("2");
    assert_eq!(
        (tab.notice().as_str(), &tab.lessons()[..3]),
        ("", &["2", "7 9", "1"].map(String::from)[..])
    );
    assert_eq!(tab.visit("#/saved").saved().lessons.len(), MOST_LESSONS);
}

#[test]
fn full_storage_drops_only_what_no_one_would_miss_and_then_says_so() {
    let disk = Disk::default();
    let mut tab = disk.open("#/guess?seed=otter");
    tab.guess(0).visit("#/guess?seed=only+opened").visit("#/lesson");
    disk.fill(0);
    assert_eq!(tab.make_lesson("7", "").notice(), "");
    assert_eq!(keys_with(&disk, "guess:link:").len(), 1);

    disk.fill(0);
    assert_eq!(tab.make_lesson("9", "").storage_errors(), [StorageError::Full]);
    assert_eq!(remove(&mut tab, &keys_with(&disk, "guess:link:")[0]).storage_errors(), []);
    assert_eq!(disk.open("#/").lessons(), ["9", "7"]);
}

#[test]
fn only_what_a_person_made_asks_the_browser_to_keep_the_save() {
    let mut tab = Disk::default().open("#/guess?seed=otter");
    assert!(!tab.visit("#/lesson?counts=7").save.has_work);
    assert!(tab.type_numbers("7 9").save.has_work);
    assert!(Disk::default().open("#/guess").guess(0).save.has_work);
}
