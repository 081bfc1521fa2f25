//! How much of storage a message reads. `scripts/bench store` times the same.

use std::collections::BTreeSet;

use hunch::{
    frame::Msg,
    games::{View, family, family::Start},
};

use crate::{common::Monkey, disk::Disk, family::lobby, fuzz};

/// Holds some linked games of each kind.
fn full_disk() -> Disk {
    let (mut monkey, disk) = (Monkey::new(19), Disk::default());
    let mut tab = disk.open("#/");
    for kind in fuzz::routes() {
        (0..20).for_each(|_| _ = tab.visit(&fuzz::link(&mut monkey, kind)));
    }
    assert!(disk.contents().len() > 50);
    disk
}

/// The keys read since the last call, apart from the header and the settings.
fn records_read(disk: &Disk) -> Vec<String> {
    let mut keys: BTreeSet<_> = disk.reads.take().into_iter().collect();
    keys.retain(|key| key != "save" && !key.contains("setting:"));
    keys.into_iter().collect()
}

#[test]
fn a_move_reads_no_other_game() {
    let disk = full_disk();
    let mut lotto = disk.open("#/lotto");
    lotto.draw();
    disk.reads.take();
    lotto.draw();
    let [game, result, rest @ ..] = &records_read(&disk)[..] else { panic!("too few") };
    assert!(game == "lotto:game" && result.starts_with("lotto:result:"));
    assert_eq!(rest, ["lotto:seen", "lotto:totals"]);

    let mut editor = disk.open("#/");
    editor.make_lesson("1 2", "").make_lesson("7", "");
    disk.reads.take();
    editor.type_numbers("7 9");
    let saved = editor.lesson_screen().library.clone().saved.unwrap();
    assert_eq!(records_read(&disk), ["lesson:running", &saved.key]);

    let mut family = lobby(&disk, "otter", &[Start::Beginner]);
    disk.reads.take();
    family.send(family::Action::Start).send(family::Action::Ready).send(Msg::TimeUp);
    assert_eq!(records_read(&disk), [&*family.game().session.key]);
}

#[test]
fn start_up_reads_only_the_games_of_the_activity_that_opens() {
    let disk = full_disk();
    disk.reads.take();
    disk.start("#/guess");
    assert_eq!(records_read(&disk), ["guess:game"]);
    disk.start("#/guess?seed=otter");
    assert!(records_read(&disk).iter().all(|key| key == "*" || key.starts_with("guess:")));
}

#[test]
fn drawing_the_page_reads_no_storage() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lotto");
    tab.draw();
    disk.reads.take();
    assert!(matches!(tab.view(), View::Lotto(_)) && tab.timer().is_none() && !tab.stands_alone);
    assert_eq!(disk.reads.take(), [""; 0]);
}
