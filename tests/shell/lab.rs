//! The lab in the shell.

use hunch::lab::{
    Drum, Report,
    activity::{Lab, Speedometer, Stage},
};

use crate::page::{Disk, Tab};

/// Plays the run that the tab wants, for at most this many jobs.
fn run(tab: &mut Tab, jobs: usize) -> Report {
    let (mut run, mut drum) = (tab.view::<Lab>().unwrap().wanted().unwrap(), Drum::default());
    for _ in 0..jobs {
        let Some(job) = run.next_job() else { break };
        run.accept(&job, drum.play(&job));
    }
    let report = run.report().clone();
    tab.send(tab.view::<Lab>().unwrap().ending(report.clone()));
    report
}

#[test]
fn a_link_that_only_fills_in_the_form_gains_no_seed_and_is_not_stored() {
    let disk = Disk::default();
    for hash in ["#/lab", "#/lab?numbers=3-11-19-27-35-43"] {
        let tab = disk.open(hash);
        assert_eq!(
            (tab.view::<Lab>().unwrap().stage, tab.address_bar.hash.as_str()),
            (Stage::Form, hash)
        );
    }
    assert_eq!(disk.contents(), Default::default());
}

#[test]
fn a_run_s_result_is_kept() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lab?tickets=5200");
    assert_eq!(tab.spoken, "Playing 5,200 tickets.");
    let (screen, report) = (tab.screen, run(&mut tab, usize::MAX));
    assert!(tab.spoken.starts_with("Played 5,200 tickets.") && tab.screen == screen);
    let reloaded = disk.open(&tab.address_bar.hash);
    assert_eq!(reloaded.view::<Lab>().unwrap().stage, Stage::Ended(report));
}

#[test]
fn the_address_follows_a_run_that_is_stopped() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lab?seed=otter&tickets=5200&numbers=1-2-3-4-5-6");
    let stopped = run(&mut tab, 3);
    assert_eq!(
        tab.address_bar.hash,
        "#/lab?seed=otter&tickets=96&price=2&numbers=1-2-3-4-5-6&every=32"
    );
    let reloaded = disk.open(&tab.address_bar.hash).view::<Lab>().unwrap();
    assert!(matches!(reloaded.stage, Stage::Ended(report) if report.tally == stopped.tally));
}

#[test]
fn a_stopped_run_s_link_gives_the_same_curve_on_another_device() {
    for (tickets, jobs) in [("1000000", 1), ("1000000", 77), ("jackpot", 3), ("jackpot", 300)] {
        let mut tab = Disk::default().open(&format!("#/lab?seed=badger&tickets={tickets}"));
        let stopped = run(&mut tab, jobs);
        let again = run(&mut Disk::default().open(&tab.share()), usize::MAX);
        assert_eq!((again.tally, again.curve()), (stopped.tally, stopped.curve()));
    }
}

#[test]
fn the_speed_leaves_out_the_time_asleep() {
    let mut speedometer = Speedometer::default();
    let readings = [(0.0, 0), (500.0, 50), (3_600_000.0, 70), (3_600_500.0, 120)];
    assert_eq!(
        readings.map(|(ms, tickets)| speedometer.read(ms, tickets)),
        [0.0, 100.0, 100.0, 100.0]
    );
}
