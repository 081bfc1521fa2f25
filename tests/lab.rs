//! The lab's runs: any lottery, for one person or a town.

mod common;

use common::{
    assert_chi_square, assert_fair_draws, fixture,
    lab::{config, design, run},
    seed, ticket,
};
use hunch::{
    games::lotto::Deals,
    lab::*,
    lottery::{BLOCK, Cents, LotteryKind, Machine, Numbers, Price},
};
use serde_json::{Value, json};

fn observed(results: &Results) -> Vec<i64> {
    results.config.lottery.shape().outcomes().map(|each| results.counts().of(each)).collect()
}

fn super_lotto(seed_text: &str, tickets: &str) -> RunConfig {
    let (seed, ticket) = (seed(seed_text), ticket("3 11 19 27 35 43").into());
    RunConfig { seed, ticket, ..config(LotteryKind::SuperLotto.lottery(), tickets, 1) }
}

/// The first blocks of a run's stream of draws.
fn draws(config: &RunConfig, blocks: u64) -> impl Iterator<Item = Numbers> {
    let machine = Machine::new(&config.lottery);
    (0..blocks).flat_map(move |index| {
        let mut block = [Numbers::default(); BLOCK];
        machine.draw(config.seed.key(), index, &mut block, |draw| draw);
        block
    })
}

#[test]
fn seeds_run_to_the_frozen_results() {
    for frozen in serde_json::from_str::<Vec<Value>>(&fixture("deals.json")).unwrap() {
        let tickets = frozen["lab"]["tickets"].to_string();
        let results = run(super_lotto(frozen["seed"].as_str().unwrap(), &tickets), 1);
        let (place, draw, _) = results.best().unwrap();
        let result = json!({
            "tickets": results.tickets(),
            "observed": observed(&results),
            "won": results.won().0 as i64 / 100,
            "best_ticket": place + 1,
            "best_balls": draw.main(),
        });
        assert_eq!(result, frozen["lab"]);
    }
}

#[test]
fn one_two_and_five_workers_give_the_same_results() {
    for tickets in ["1", "104", "4097", "5200", "1,000,003"] {
        let [one, two, five] = [1, 2, 5].map(|workers| run(super_lotto("otter", tickets), workers));
        assert_eq!(Some(one.tickets()), Length::parse(tickets).unwrap().tickets());
        assert!(one == two && one == five, "{tickets}");
    }
}

#[test]
fn a_run_scores_the_real_draws_and_its_best_is_the_earliest() {
    let config = super_lotto("otter", "9000");
    let draws: Vec<_> = draws(&config, 3).take(9000).collect();
    let mine = config.ticket.main();
    let shared = |draw: &Numbers| draw.main().iter().filter(|ball| mine.contains(ball)).count();
    let matches: Vec<usize> = draws.iter().map(shared).collect();
    let results = run(config, 5);
    let count = |wanted| matches.iter().filter(|&&matches| matches == wanted).count() as i64;
    assert_eq!(observed(&results), (0..=6).map(count).collect::<Vec<_>>());

    let most = *matches.iter().max().unwrap();
    let earliest = matches.iter().position(|&matches| matches == most).unwrap();
    let (place, draw, outcome) = results.best().unwrap();
    assert_eq!((place as usize, draw, outcome.matches().into()), (earliest, draws[earliest], most));
}

#[test]
fn until_the_jackpot_stops_at_the_first_one() {
    let mut config = super_lotto("otter", "jackpot");
    config.ticket = Machine::new(&config.lottery).draw_at(&config.seed, 100 * 4096 + 17);
    let results = run(config.clone(), 5);
    assert_eq!((results.tickets(), observed(&results)[6]), (100 * 4096 + 18, 1));
    assert!(words::summary(&results).starts_with(
        "The jackpot took about 79 lifetimes. A lifetime is two tickets a week for fifty years. Played 409,618 tickets."
    ));
    assert_eq!(run(config, 1), results);
}

#[test]
fn millions_of_draws_fit_the_odds() {
    let config = super_lotto("fair", "20,000,000");
    let shape = config.lottery.shape();
    let mut seen: Vec<_> = observed(&run(config.clone(), 2)).iter().map(|&n| n as u64).collect();
    let mut chances: Vec<_> = shape.outcomes().map(|outcome| shape.chance(outcome)).collect();
    // Less than one jackpot is expected, too few for a cell of its own.
    seen[5] += seen[6];
    chances[5] += chances[6];
    assert_chi_square("matches", &seen[..6], &chances[..6]);
    assert_fair_draws(draws(&config, 500).map(Numbers::main));
}

#[test]
fn a_stopped_run_is_the_start_of_the_whole_one() {
    let (mut stopped, mut simulator) =
        (Scheduler::new(super_lotto("otter", "1,000,000")), Simulator::default());
    let batches: Vec<_> = (0..5).map_while(|_| stopped.next_batch()).collect();
    for batch in [&batches[1], &batches[0], &batches[4]] {
        stopped.accept(batch, simulator.play(batch));
    }
    let (stopped, whole) = (stopped.results(), run(stopped.results().reproducing_config(), 1));
    assert_eq!(words::ended(stopped), "Stopped after 2 tickets.");
    assert_eq!((whole.counts(), &whole.curves), (stopped.counts(), &stopped.curves));
}

#[test]
fn the_curve_and_the_backlog_stay_bounded() {
    let mut waiting = Scheduler::new(super_lotto("otter", "10,000,000,000"));
    let (_never_answered, mut simulator) = (waiting.next_batch(), Simulator::default());
    let mut backlog = 0;
    while let Some(batch) = waiting.next_batch() {
        waiting.accept(&batch, simulator.play(&batch));
        backlog += 1;
    }
    assert_eq!(backlog, 256);

    let points = |tickets| run(super_lotto("otter", tickets), 1).curves[0].len();
    assert_eq!(points("104"), 105);
    assert!(["5200", "3,000,001"].map(points).iter().all(|points| (65..=130).contains(points)));
}

#[test]
fn lengths_and_prices_stop_at_their_limits() {
    for text in ["0", "10,000,000,001"] {
        assert_eq!(
            Length::parse(text).unwrap_err().to_string(),
            "The number of tickets must be from 1 to 10,000,000,000."
        );
    }
    assert_eq!(["1", " $100"].map(|text| Price::parse(text).unwrap().dollars()), [1, 100]);
    assert!(["0", "101", "1.50"].iter().all(|text| Price::parse(text).is_err()));
    assert_eq!(
        config(LotteryKind::SuperLotto.lottery(), "1", 1).ticket,
        seed("otter").quick_pick(0).into()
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
    let results = run(super_lotto("=1+1 \"a\"", "1,000,000"), 1);
    let csv = csv(&results, Default::default());
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(
        lines[0],
        "\u{feff}Matches,Observed,Expected,Odds (1 in),Won ($),Price ($),Numbers,Seed"
    );
    assert_eq!(
        lines[1],
        format!(
            "0,{},482372.3,2.07,0,2,3 11 19 27 35 43,\"“=1+1 \"\"a\"\"”\"",
            observed(&results)[0]
        )
    );
    assert!(lines.len() == 8 && lines.iter().all(|line| line.split(',').count() == 8));
}

#[test]
fn new_kinds_of_run_are_frozen_and_the_same_with_any_number_of_workers() {
    let lotteries = [
        LotteryKind::Raffle.lottery(),
        LotteryKind::Bonus.lottery(),
        LotteryKind::Powerball.lottery(),
        design("pick=7&from=99"),
    ];
    let tables = lotteries.map(|lottery| {
        let [one, five] = [1, 5].map(|workers| run(config(lottery, "1000", 100), workers));
        assert_eq!(one, five);
        format!("{:?}", observed(&one))
    });
    assert_eq!(
        tables,
        [
            "[29330, 52475, 17402, 793]",
            "[37318, 6068, 36670, 4794, 12091, 1193, 1633, 127, 104, 2, 0, 0, 0]",
            "[65506, 2574, 27006, 1099, 3522, 132, 152, 6, 3, 0, 0, 0]",
            "[58793, 33575, 6942, 665, 25, 0, 0, 0]"
        ]
    );
}

#[test]
fn each_person_has_draws_of_their_own_scored_as_a_single_play() {
    let lottery = LotteryKind::Raffle.lottery();
    let found = run(config(lottery, "7", 40), 2);
    let (machine, seed) = (Machine::new(&lottery), &found.config.seed);
    let mut prize = |place| {
        lottery.mean_of(lottery.shape().outcome(found.config.ticket, machine.draw_at(seed, place)))
    };
    let mut winnings: Vec<Cents> =
        (0..40).map(|person| (7 * person..7 * person + 7).map(&mut prize).sum()).collect();
    let ends: Vec<_> = found.curves.iter().map(|curve| curve.last().unwrap().1).collect();
    assert_eq!(ends, winnings[..5]);
    assert_eq!(
        found.town.ahead as usize,
        winnings.iter().filter(|&&won| won > Cents::dollars(7)).count()
    );
    winnings.sort();
    let won = |group: Option<Group>| group.unwrap().high + Cents::dollars(7);
    assert_eq!([found.town.middle(), found.town.luckiest()].map(won), [winnings[19], winnings[39]]);
    assert_eq!(found.won(), winnings.into_iter().sum());
}

/// The exact share and median come from convolving the prize table 5,200 times.
#[test]
fn a_town_of_lifetimes_comes_out_as_the_exact_odds_say() {
    let (people, share) = (10_000.0, 0.032_868_f64);
    let found = run(config(LotteryKind::SuperLotto.lottery(), "5200", 10_000), 2);
    let ahead = found.town.ahead;
    assert!((ahead as f64 - people * share).abs() < 4.0 * (people * share * (1.0 - share)).sqrt());
    assert!((found.town.middle().unwrap().low - Cents::dollars(444 - 10_400)).0.abs() < 1_000);
    assert_eq!(words::answer(&found), format!("{ahead} of 10,000 people came out ahead"));
    let csv = town_csv(&found, Default::default());
    let binned =
        csv.lines().skip(1).map(|row| row.split(',').nth(2).unwrap().parse::<i64>().unwrap());
    assert_eq!(binned.sum::<i64>(), 10_000);
}

#[test]
fn no_sum_overflows_at_the_largest_prize() {
    let found =
        run(config(design("pick=1&from=1&price=0.01&prize1=10000000000"), "40000000", 1), 1);
    assert!(found.won().0 > u64::MAX.into());
    assert_eq!(words::answer(&found), "40,000,000 tickets gained $399,999,999,999,600,000");
}

#[test]
fn an_answer_to_another_batch_is_refused() {
    let mut scheduler = Scheduler::new(config(LotteryKind::Raffle.lottery(), "9", 1));
    let [first, second] = [(); 2].map(|()| scheduler.next_batch().unwrap());
    let words = Simulator::default().play(&first).encode();
    assert_eq!(
        [BatchResult::decode(&words, &second), BatchResult::decode(&words[1..], &first)],
        [None, None]
    );
}

#[test]
fn the_expected_winnings_are_exact_past_the_reach_of_floats() {
    let lottery = design("pick=2&from=3&prize2=9999999999.99&prize1=0.01");
    assert_eq!(
        lottery.expected_winnings(9_999_999_999).map(|won| won.to_string()),
        ["$33,333,333,330,033,333,333.33", "$66,666,666.66"]
    );
}
