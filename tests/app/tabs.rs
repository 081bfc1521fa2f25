//! Two tabs on one storage.

use hunch::{
    frame::{Dialog, Msg},
    games::asterisks::Action,
    save::Msg as SaveMsg,
};

use crate::disk::Disk;

/// Each tab has a copy of storage, which the other's writes reach late, as in a browser.
pub fn settle(disks: [&Disk; 2], last: usize) {
    let written = disks.map(|disk| (disk.writes.take(), disk.contents()));
    for (keys, contents) in [&written[1 - last], &written[last]] {
        for (key, disk) in keys.iter().flat_map(|key| disks.map(|disk| (key, disk))) {
            disk.replace(key, contents.get(key).map(String::as_str));
        }
    }
}

#[test]
fn moves_made_at_the_same_instant_all_count() {
    let (left, right) = (Disk::default(), Disk::default());
    let (mut one, mut two) = (left.open("#/lotto"), right.open("#/lotto?seed=otter"));
    for instant in 1..=50 {
        one.draw();
        two.draw();
        settle([&left, &right], instant % 3 % 2);
        assert_eq!(left.open("#/stats").lotto_statistics().tickets(), 2 * instant as i64);
    }
    assert_eq!(left.open("#/lotto?seed=otter").tickets(), 50);
    assert_eq!(right.open("#/lotto").tickets(), 50);
}

#[test]
fn a_second_tab_writes_nothing_by_loading() {
    let disk = Disk::default();
    let hashes =
        ["#/lotto", "#/guess?seed=otter", "#/asterisks?seed=a&flash=500", "#/lab", "#/stats"];
    hashes.iter().for_each(|hash| _ = disk.open(hash).draw().guess(1).send(Action::Show));
    disk.writes.take();
    hashes.iter().for_each(|hash| _ = disk.open(hash).send(Msg::Refresh));
    assert_eq!(disk.writes.take(), [""; 0]);
}

#[test]
fn a_flash_runs_its_time_whatever_another_tab_saves() {
    let (disk, hash) = (Disk::default(), "#/asterisks?seed=otter&flash=2000");
    let mut tab = disk.open(hash);
    let timer = tab.send(Action::Show).timer();
    disk.open("#/lotto").draw().visit("#/asterisks").send(Action::Guess("20".into())).visit(hash);
    tab.send(Msg::Refresh);
    assert!(tab.asterisks_view().flashing);
    assert_eq!(tab.timer(), timer);
}

#[test]
fn a_stale_tab_catches_up_instead_of_rolling_back() {
    let disk = Disk::default();
    let (mut ahead, mut behind) = (disk.open("#/lotto"), disk.open("#/lotto"));
    ahead.draw().draw();
    assert!(behind.draw().note().contains("moved on in another tab"));
    assert_eq!((behind.tickets(), behind.draw().tickets()), (2, 3));
    ahead.send(Msg::OpenDialog(Dialog::Help)).send(Msg::Refresh);
    assert_eq!((ahead.tickets(), ahead.dialog), (3, Some(Dialog::Help)));
}

#[test]
fn an_erase_is_not_undone_by_a_tab_that_is_only_open() {
    let disk = Disk::default();
    let mut open = disk.open("#/lotto");
    open.draw();
    disk.open("#/settings").send(SaveMsg::Erase);
    open.send(Msg::Refresh).send(Msg::Refresh);
    assert_eq!(disk.contents(), Default::default());
}
