//! The lab in the page's model.

use std::rc::Rc;

use hunch::{
    frame::{Dialog, Msg, ShareChange},
    lab::{
        Histogram, Msg as LabMsg, Question, Results, Scheduler, Simulator, Speedometer, Stage,
        words,
    },
    random::Seed,
};
use serde_json::json;

use crate::{common::fixture, disk::Disk, tab::Tab};

const POWERBALL: &str = "pick=5&from=69&pick2=1&from2=26&price=2&prize5_1=20000000&prize0_1=4";

/// Plays the run that the tab wants, for at most this many batches.
fn run(tab: &mut Tab, batches: usize) -> Rc<Results> {
    let mut scheduler = Scheduler::new(tab.lab_view().wanted().unwrap());
    let mut simulator = Simulator::default();
    for _ in 0..batches {
        let Some(batch) = scheduler.next_batch() else { break };
        scheduler.accept(&batch, simulator.play(&batch));
    }
    tab.send(LabMsg::Finish(scheduler.results().clone().into()));
    scheduler.results().clone().into()
}

#[test]
fn a_link_that_only_fills_in_the_form_gains_no_seed_and_is_not_stored() {
    let disk = Disk::default();
    for hash in ["#/lab", "#/lab?numbers=3-11-19-27-35-43"] {
        let tab = disk.open(hash);
        assert_eq!((tab.lab_view().stage, tab.address_bar.hash.as_str()), (Stage::Form, hash));
    }
    assert_eq!(disk.contents(), Default::default());
}

#[test]
fn a_run_s_result_is_kept() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lab?tickets=5200");
    assert_eq!(tab.announcement, "Playing 5,200 tickets.");
    let (screen, report) = (tab.screen, run(&mut tab, usize::MAX));
    assert!(tab.announcement.starts_with("Played 5,200 tickets.") && tab.screen == screen);
    let reloaded = disk.open(&tab.address_bar.hash);
    assert_eq!(reloaded.lab_view().stage, Stage::Ended(report));
}

#[test]
fn the_address_follows_a_run_that_is_stopped() {
    let mut tab = Disk::default().open("#/lab?seed=otter&tickets=5200&numbers=1-2-3-4-5-6");
    run(&mut tab, 96);
    assert_eq!(tab.address_bar.hash, "#/lab?seed=otter&tickets=96&price=2&numbers=1-2-3-4-5-6");
}

#[test]
fn a_stopped_run_s_link_finds_the_same_after_a_reload_and_on_another_device() {
    let town = format!("5200&people=5000&{POWERBALL}");
    for (tickets, batches) in
        [("1000000", 1), ("1000000", 777), ("jackpot", 300), (&town, 1_500), (&town, 2_370)]
    {
        let disk = Disk::default();
        let mut tab = disk.open(&format!("#/lab?seed=badger&tickets={tickets}"));
        let mut stopped = Rc::unwrap_or_clone(run(&mut tab, batches));
        assert!(!stopped.is_complete());
        stopped.config = stopped.reproducing_config();
        let reloaded = disk.open(&tab.address_bar.hash).lab_view();
        assert_eq!(reloaded.stage, Stage::Ended(stopped.clone().into()));
        assert_eq!(*run(&mut Disk::default().open(&tab.share()), usize::MAX), stopped);
    }
}

#[test]
fn a_design_s_link_spells_its_values_out() {
    let link = "#/lab?seed=a&tickets=9&people=3&pick=2&from=7&bonus=1&price=0.05&prize2=10.50&prize1_1=1&numbers=3-7";
    assert_eq!(Disk::default().open(link).share(), format!("{link}&v=1"));
}

#[test]
fn a_link_for_different_draws_gives_each_device_a_seed_of_its_own() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lab?seed=otter&tickets=9");
    let link = tab
        .send(Msg::OpenDialog(Dialog::Share))
        .send(Msg::ChangeShare(ShareChange::Unseeded(true)))
        .share();
    assert_eq!(link, "#/lab?tickets=9&v=1");
    let [one, other] = [(); 2].map(|()| disk.open(&link).lab_view().wanted().unwrap());
    assert_ne!(one.seed, other.seed);
}

#[test]
fn a_bad_link_names_its_cause() {
    for (link, cause) in [
        ("pick=11&from=50", "pick=11. The number of balls to pick must be from 1 to 10."),
        ("pick=6&from=6&bonus=1", "from=6. The number of balls in the drum must be from 7 to 99."),
        ("pick=6", "This lottery also needs “from”."),
        ("pick=5&from=9&from2=9", "This lottery also needs “pick2”."),
        ("pick=5&from=9&pick2=1&from2=9&bonus=1", "a bonus ball or a second drum, but not both."),
        ("pick=1&from=2&price=0", "The price must be from $0.01 to $100."),
        ("pick=1&from=2&prize1=10000000000.01", "A prize must be from $0 to $10,000,000,000."),
        ("pick=2&from=5&numbers=1-6", "Each of your numbers must be from 1 to 5."),
        ("price=0.50", "must be a whole number"),
        ("people=1000001", "The number of people must be from 1 to 1,000,000."),
        ("people=2&tickets=jackpot", "Only one person can play until the jackpot."),
        ("people=1000000&tickets=10001", "1,000,000 × 10,001 = 10,001,000,000"),
    ] {
        let spoken = Disk::default().open(&format!("#/lab?{link}")).announcement.clone();
        assert!(spoken.contains(cause), "{link}: {spoken}");
    }
}

#[test]
fn results_that_make_no_sense_are_set_aside() {
    for (pointer, value) in [
        ("history", json!([])),
        ("won", json!("1")),
        ("best_place", json!(-1)),
        ("curves", json!(["0"])),
        ("town", json!("1 1 0 1 1")),
        ("ahead", json!(21)),
        ("ahead", json!(20)),
        ("won", json!("0 0 0 0 0 0 100000000")),
        ("won", json!("100 0 0 0 0 0 0")),
        ("town", json!("500 500 20 10000 1")),
        ("town", json!(null)),
    ] {
        let disk = Disk::default();
        let link = "#/lab?seed=a&tickets=9&people=20";
        run(&mut disk.open(link), usize::MAX);
        let key = disk
            .contents()
            .iter()
            .find(|record| record.0.starts_with("lab:link"))
            .unwrap()
            .0
            .to_string();
        disk.edit(&key, &format!("/state/{pointer}"), value);
        assert_ne!(disk.open(link).notice(), "", "{pointer}");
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

#[test]
fn a_released_link_is_written_and_read_as_documented() {
    let hash = "#/lab?seed=%C3%A9+%26+co&tickets=jackpot&price=1&numbers=3-11-19-27-35-43";
    let tab = Disk::default().open(hash);
    let config = tab.lab_view().wanted().unwrap();
    assert_eq!(
        (config.seed.as_str(), config.tickets(), config.lottery.price().0, config.ticket.main()),
        ("é & co", None, 100, vec![3, 11, 19, 27, 35, 43])
    );
    assert_eq!(tab.lab_view().setup.address(Some(&config.seed)).to_string(), hash);
    assert!(
        Disk::default().open("#/lab?numbers=1-2-3-4-5-5").announcement.contains("5 is repeated")
    );
}

#[test]
fn the_opening_question_has_a_link_that_keeps_the_guess_and_the_answer() {
    let disk = Disk::default();
    let mut tab = disk.open("#/lab");
    tab.send(LabMsg::Ask(Question::with_guess(" 1,000 ").unwrap()));
    let results = run(&mut tab, usize::MAX);
    assert!(tab.address_bar.hash.ends_with("&mode=question&guess=1000"));
    assert_eq!((results.people(), results.tickets()), (1_000, 5_200_000));
    let ahead = results.town.ahead;
    let start = format!(
        "{ahead} of 1,000 people came out ahead. You guessed 1,000. Each spent $10,400. The middle person lost $"
    );
    assert!(tab.announcement.starts_with(&start), "{}", tab.announcement);
    assert!(
        tab.announcement
            .contains("returns 98 cents in the dollar, but only 11 without the jackpot")
    );
    assert_eq!(disk.open(&tab.address_bar.hash).lab_view(), tab.lab_view());
    assert_eq!(disk.open("#/lab").lab_view().stage, Stage::Form);
}

#[test]
fn a_guess_may_be_blank_but_not_impossible() {
    assert_eq!(Question::with_guess(" ").unwrap().guess, None);
    let refusal = Question::with_guess("1001").unwrap_err();
    assert_eq!(refusal.to_string(), "Your guess must be from 0 to 1,000.");
}

#[test]
fn towns_that_format_2_stored_open_with_no_run_and_say_only_what_is_known() {
    let (disk, file) = (Disk::default(), fixture("lab-towns-format-2.json"));
    assert!(!disk.open("#/settings").import(&file).note().contains("damaged"));
    for (link, ahead, sentence) in [
        (
            "5200&people=1000&pick=3&from=10&price=0.34&prize3=20&prize2=1",
            490,
            "The middle person lost $0 to $68.",
        ),
        ("1&people=50&pick=1&from=1&price=1.25&prize1=1.25", 0, "Everyone broke even."),
        (
            "100000&people=100&pick=1&from=37&price=1.04&prize1=38",
            30,
            "The middle person lost $0 to $4,000.",
        ),
    ] {
        // The second visit reads what the first stored.
        for _ in 0..2 {
            let lab = disk.open(&format!("#/lab?seed=qa&tickets={link}")).lab_view();
            let results = lab.results().unwrap();
            let columns = Histogram::of(results).columns.into_iter();
            let drawn_ahead: i64 =
                columns.filter(|it| it.place > 0).map(|it| it.group.people).sum();
            assert_eq!((results.town.ahead, drawn_ahead), (ahead, ahead));
            let said = words::townspeople(&results.town).unwrap();
            assert!(said.contains(sentence), "{said}");
        }
    }
}

#[test]
fn a_town_counts_the_tickets_of_a_person_who_is_only_partly_played() {
    let config = Disk::default().open("#/lab?tickets=1000000&people=2").lab_view().wanted();
    let mut scheduler = Scheduler::new(config.unwrap());
    let batch = scheduler.next_batch().unwrap();
    scheduler.accept(&batch, Simulator::default().play(&batch));
    assert_eq!((scheduler.played(), scheduler.results().tickets()), (1, 0));
}

#[test]
fn a_fresh_seed_is_told_from_one_that_a_person_chose() {
    let is_generated =
        |link| Disk::default().open(link).lab_view().wanted().unwrap().seed.is_generated();
    assert!((0..500).all(|entropy| Seed::fresh(entropy * 8_388_593).is_generated()));
    assert!(
        !is_generated("#/lab?seed=otter&tickets=9")
            && !is_generated("#/lab?seed=big+otter+7&tickets=9")
    );
}
