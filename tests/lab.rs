mod common;

use common::{Monkey, assert_chi_square, assert_fair_draws, fixture, seed, ticket};
use hunch::{
    games::lotto::{Deals, TIERS, Ticket},
    lab::*,
};
use serde_json::{Value, json};

fn plan(text: &str, length: &str) -> Plan {
    Plan::new(
        seed(text),
        Length::parse(length).unwrap(),
        Price::default(),
        Some(ticket("3 11 19 27 35 43")),
    )
}

/// Runs as the page does, with answers coming back in any order.
fn run(plan: Plan, workers: usize) -> Report {
    let (mut run, mut drum, mut monkey) =
        (Run::new(plan), Drum::default(), Monkey::new(workers as u64));
    let mut busy = Vec::new();
    while !run.report().is_complete() {
        busy.extend(
            std::iter::from_fn(|| run.next_job()).take(workers - busy.len()).collect::<Vec<_>>(),
        );
        let job = busy.swap_remove(monkey.number(0, busy.len() as i64 - 1) as usize);
        let answer = drum.play(&Job::from_words(&job.to_words()).unwrap()).to_words();
        run.accept(&job, Tally::from_words(&answer, &job).unwrap());
    }
    run.report().clone()
}

fn observed(report: &Report) -> Vec<u64> {
    (0..=6).map(|matches| report.tally.totals.tickets_matching(matches) as u64).collect()
}

#[test]
fn seeds_run_to_the_frozen_results() {
    for frozen in serde_json::from_str::<Vec<Value>>(&fixture("deals.json")).unwrap() {
        let report =
            run(plan(frozen["seed"].as_str().unwrap(), &frozen["lab"]["tickets"].to_string()), 1);
        let best = report.tally.best.unwrap();
        let result = json!({
            "tickets": report.tally.totals.tickets(),
            "observed": observed(&report),
            "won": report.tally.totals.won(),
            "best_ticket": best.place + 1,
            "best_balls": best.balls.balls().iter().collect::<Vec<_>>(),
        });
        assert_eq!(result, frozen["lab"]);
    }
}

#[test]
fn one_two_and_five_workers_give_the_same_report() {
    for length in ["1", "104", "4097", "5200", "1,000,003"] {
        let alone = run(plan("otter", length), 1);
        assert_eq!(alone.tally.totals.tickets(), Length::parse(length).unwrap().tickets().unwrap());
        assert_eq!(run(plan("otter", length), 2), alone);
        assert_eq!(run(plan("otter", length), 5), alone);
    }
}

#[test]
fn a_run_scores_the_real_draws_and_its_best_is_the_earliest() {
    let plan = plan("otter", "9000");
    let mut drum = Drum::default();
    let draws: Vec<Ticket> =
        (0..3).flat_map(|block| drum.block(&plan.seed, block).to_vec()).take(9000).collect();
    let matches: Vec<usize> = draws.iter().map(|&draw| plan.ticket.matches(draw)).collect();
    let report = run(plan, 5);
    let count = |wanted| matches.iter().filter(|&&matches| matches == wanted).count() as u64;
    assert_eq!(observed(&report), (0..=6).map(count).collect::<Vec<_>>());
    let best = report.tally.best.unwrap();
    assert_eq!(matches.iter().max(), Some(&best.matches));
    assert_eq!(
        matches.iter().position(|&matches| matches == best.matches),
        Some(best.place as usize)
    );
    assert_eq!(draws[best.place as usize], best.balls);
}

#[test]
fn until_the_jackpot_stops_at_the_first_one() {
    let mut plan = plan("otter", "jackpot");
    plan.ticket = Drum::default().block(&plan.seed, 100)[17];
    let report = run(plan.clone(), 5);
    assert_eq!((report.tally.totals.tickets(), observed(&report)[6]), (100 * 4096 + 18, 1));
    assert_eq!(words::ended(&report), "Jackpot! It took 409,618 tickets.");
    assert_eq!(run(plan, 1), report);
}

#[test]
fn millions_of_draws_fit_the_odds() {
    let report = run(plan("fair", "20,000,000"), 2);
    let (mut seen, mut chances) = (observed(&report), TIERS.map(|tier| tier.chance()).to_vec());
    // Less than one jackpot is expected, too few for a cell of its own.
    seen[5] += seen[6];
    chances[5] += chances[6];
    assert_chi_square("matches", &seen[..6], &chances[..6]);

    let mut drum = Drum::default();
    assert_fair_draws((0..500).flat_map(|block| drum.block(&seed("fair"), block).to_vec()));
}

#[test]
fn a_stopped_run_is_the_start_of_the_whole_one() {
    let (mut stopped, mut drum) = (Run::new(plan("otter", "1,000,000")), Drum::default());
    let jobs: Vec<Job> = std::iter::from_fn(|| stopped.next_job()).take(5).collect();
    for job in [&jobs[1], &jobs[0], &jobs[4]] {
        stopped.accept(job, drum.play(job));
    }
    assert_eq!(words::ended(stopped.report()), "Stopped after 8,192 tickets.");
    assert_eq!(run(stopped.report().reproducing_plan(), 1).tally, stopped.report().tally);
}

#[test]
fn the_curve_and_the_backlog_stay_bounded() {
    let (mut longest, mut drum) = (Run::new(plan("otter", "10,000,000,000")), Drum::default());
    let jobs: Vec<Job> = std::iter::from_fn(|| longest.next_job()).collect();
    assert_eq!(jobs.len(), 256);
    // Any tally of the right size will do here.
    let tally = drum.play(&jobs[0]);
    jobs.iter().for_each(|job| longest.accept(job, tally));
    while let Some(job) = longest.next_job() {
        longest.accept(&job, tally);
        assert!((128..=257).contains(&longest.report().curve().len()));
    }
    assert_eq!(run(plan("otter", "104"), 1).curve().len(), 105);
}

#[test]
fn an_answer_to_another_job_is_refused() {
    let mut run = Run::new(plan("otter", "1,000,000"));
    let (first, second) = (run.next_job().unwrap(), run.next_job().unwrap());
    let words = Drum::default().play(&first).to_words();
    assert_eq!(Tally::from_words(&words, &second), None);
    assert_eq!(Tally::from_words(&words[1..], &first), None);
}

#[test]
fn plans_stop_at_their_limits() {
    for text in ["0", "10,000,000,001"] {
        assert_eq!(
            Length::parse(text).unwrap_err().to_string(),
            "The number of tickets must be from 1 to 10,000,000,000."
        );
    }
    assert_eq!(["1", " $100"].map(|text| Price::parse(text).unwrap().dollars()), [1, 100]);
    assert!(["0", "101", "1.50"].iter().all(|text| Price::parse(text).is_err()));
    assert_eq!(
        Plan::new(seed("otter"), PRESETS[0].1, Price::default(), None).ticket,
        seed("otter").quick_pick(0)
    );
}

#[test]
fn the_lab_explains_its_averages() {
    assert_eq!(
        words::expectation()[1],
        "96.6% of million-ticket runs see no jackpot, so they return about $0.22 a ticket, not $1.96."
    );
    assert_eq!(
        [1, 104, 156, 5200, 1_000_000].map(words::years),
        ["1 week", "1 year", "1.5 years", "50 years", "9,615 years"]
    );
}

#[test]
fn the_csv_is_rectangular_and_keeps_a_seed_as_text() {
    let report = run(plan("=1+1 \"a\"", "1,000,000"), 1);
    let csv = csv(&report);
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(
        lines[0],
        "\u{feff}Matches,Observed,Expected,Odds (1 in),Won ($),Price ($),Numbers,Seed"
    );
    assert_eq!(
        lines[1],
        format!(
            "0,{},482372.3,2.07,0,2,3 11 19 27 35 43,\"“=1+1 \"\"a\"\"”\"",
            observed(&report)[0]
        )
    );
    assert!(lines.len() == 8 && lines.iter().all(|line| line.split(',').count() == 8));
}
