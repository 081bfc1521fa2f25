//! What the lab says and draws of a town, against a plain list of everyone's balance.

mod common;

use std::collections::BTreeSet;

use common::{
    Monkey,
    lab::{config, design, finish, run},
    seed,
};
use hunch::{
    lab::{Crowd, Figure, Histogram, Results, RunConfig, Scheduler, words},
    lottery::{BLOCK, Cents, LotteryKind, Machine, Outcome},
};

/// Each person's balance, for a lottery whose prizes do not vary.
fn balances(config: &RunConfig) -> Vec<Cents> {
    let (lottery, machine) = (config.lottery, Machine::new(&config.lottery));
    let outcomes = (0..).flat_map(|index| {
        let mut block = [Outcome::default(); BLOCK];
        let outcome = |draw| lottery.shape().outcome(config.ticket, draw);
        machine.draw(config.seed.key(), index, &mut block, outcome);
        block
    });
    let mut tickets = outcomes.map(|outcome| lottery.mean_of(outcome) - lottery.price());
    let each = config.length.tickets().unwrap() as usize;
    (0..config.people).map(|_| tickets.by_ref().take(each).sum()).collect()
}

fn assert_is_true(results: &Results) {
    let (town, by_person) = (&results.town, balances(&results.config));
    let mut all = by_person.clone();
    all.sort();
    let count = |is_counted: &dyn Fn(Cents) -> bool| {
        all.iter().filter(|&&it| is_counted(it)).count() as i64
    };
    let (median, most) = (all[(all.len() - 1) / 2], all[all.len() - 1]);
    let (middle, said) = (town.middle().unwrap(), words::townspeople(town).unwrap());
    let place = format!("{:?}: {said}", results.config);

    assert_eq!(town.ahead, count(&|balance| balance.0 > 0), "{place}");
    assert!((middle.low..=middle.high).contains(&median), "{place}");
    assert!((middle.high - middle.low).0 * 100 <= median.0.abs(), "{place}");
    assert_eq!(by_person[middle.luckiest.unwrap() as usize], middle.high, "{place}");
    assert_eq!(by_person[town.luckiest().unwrap().luckiest.unwrap() as usize], most, "{place}");

    let verb = |balance: Cents| ["lost", "broke even", "gained"][(balance.0.signum() + 1) as usize];
    match all.iter().all(|balance| balance.0 == 0) {
        true => assert!(said.ends_with("Everyone broke even."), "{place}"),
        false => {
            assert!(said.contains(&format!("The middle person {}", verb(median))), "{place}");
            assert!(said.contains(&format!("luckiest {}", verb(most))), "{place}");
        }
    }
    let name = match (count(&|it| it.0 < 0), count(&|it| it.0 == 0)) {
        (_, 0) => "Behind",
        (0, _) => "Broke even",
        _ => "Behind or even",
    };
    assert_eq!(words::not_ahead(town), name, "{place}");

    let Histogram { width, columns, beyond } = Histogram::of(results);
    let place_of = |it: Cents| (it.0.signum() * (it.0.abs() / width.0 + 1)) as i32;
    for column in &columns {
        assert_eq!(column.group.people, count(&|it| place_of(it) == column.place), "{place}");
    }
    let last = columns.last().unwrap().place;
    assert_eq!(beyond.map_or(0, |it| it.people), count(&|it| place_of(it) > last), "{place}");
    let in_columns: i64 = columns.iter().map(|column| column.group.people).sum();
    assert_eq!(in_columns + beyond.map_or(0, |it| it.people), results.people());
    if results.won().0 > 0 {
        let averages = &words::mean_and_median(results)[0];
        for marked in [words::balances(middle), results.mean_balance().signed()] {
            assert!(averages.contains(&marked), "{averages} {place}");
        }
    }
}

#[test]
fn small_towns_are_told_and_drawn_truly() {
    let mut monkey = Monkey::new(25);
    for round in 0..300 {
        let mut cents = |most| Cents(monkey.number(1, most).into()).plain();
        let money = match round % 3 {
            // Whole multiples of the price make people break even.
            0 => "price=1.25&prize1=1.25&prize2=2.50".into(),
            _ => format!("price={}&prize1={}&prize2={}", cents(200), cents(300), cents(2_000)),
        };
        let lottery = design(&format!("pick=2&from={}&{money}", monkey.number(2, 9)));
        let config = config(lottery, &monkey.number(1, 60).to_string(), monkey.number(2, 60));
        assert_is_true(&run(RunConfig { seed: seed(&round.to_string()), ..config }, 1));
    }
}

#[test]
fn a_town_with_too_many_results_to_list_is_still_true_within_one_per_cent() {
    for price in ["9", "23.66", "90"] {
        let prizes = "prize0=0.07&prize1=13.31&prize2=71.77&prize3=518.03";
        let lottery = design(&format!("pick=3&from=10&price={price}&{prizes}"));
        let results = run(config(lottery, "300", 4_000), 2);
        assert!(results.town.bins().iter().any(|bin| bin.least < bin.most));
        assert_is_true(&results);
    }
}

#[test]
fn towns_near_the_break_even_point_are_true() {
    let town = |parameters, tickets, people| {
        let lottery = design(parameters);
        let (config, seed) = (config(lottery, tickets, people), seed("qa"));
        let results = run(RunConfig { ticket: lottery.quick_pick(&seed), seed, ..config }, 2);
        assert_is_true(&results);
        format!("{}. {}", words::answer(&results), words::townspeople(&results.town).unwrap())
    };
    assert_eq!(
        [
            town("pick=3&from=10&price=0.34&prize3=20&prize2=1", "5200", 1_000),
            town("pick=1&from=1&price=1.25&prize1=1.25", "1", 50),
            town("pick=1&from=37&price=1.04&prize1=38", "100000", 100),
        ],
        [
            "490 of 1,000 people came out ahead. Each spent $1,768. The middle person lost $2. The luckiest gained $426.",
            "0 of 50 people came out ahead. Each spent $1.25. Everyone broke even.",
            "30 of 100 people came out ahead. Each spent $104,000. The middle person lost $1,362. The luckiest gained $4,566."
        ]
    );
}

#[test]
fn a_person_played_alone_ends_where_the_town_says() {
    let town = run(config(LotteryKind::SuperLotto.lottery(), "5200", 1_000), 2);
    for group in [town.town.middle(), town.town.luckiest()].map(Option::unwrap) {
        let life = finish(Scheduler::for_person(&town.config, group.luckiest.unwrap()), 3);
        assert_eq!((life.tickets(), life.won() - life.spent()), (5_200, group.low));
    }
}

#[test]
fn huge_prizes_are_named_only_where_there_are_some() {
    let said = |lottery, tickets, people| {
        words::mean_and_median(&run(config(lottery, tickets, people), 1)).join(" ")
    };
    assert!(said(LotteryKind::SuperLotto.lottery(), "5200", 1_000).contains("A few huge prizes"));
    assert!(!said(design("pick=1&from=3&price=1&prize1=2"), "1", 100).contains("huge"));
    assert!(said(design("pick=1&from=3"), "9", 9).starts_with("Nobody won a prize."));
}

#[test]
fn a_share_is_rounded_to_the_nearest_cent() {
    assert_eq!([200, 100, -200].map(|cents| Cents(cents).shared_by(3).0), [67, 33, -67]);
}

#[test]
fn every_figure_has_a_place_of_its_own_and_the_sides_stand_apart() {
    for (people, ahead, each) in
        [(2, 1, 1), (7, 0, 1), (1_000, 33, 1), (1_001, 1_001, 2), (1_000_000, 3, 1_000)]
    {
        let crowd = Crowd::new(people, ahead);
        assert_eq!((crowd.each, crowd.ahead > 0), (each, ahead > 0));
        let figures = crowd.figures();
        for column in [|it: &Figure| it.from, |it: &Figure| it.to] {
            let places = BTreeSet::from_iter(figures.iter().map(|it| (column(it), it.row)));
            assert_eq!(places.len() as i64, crowd.size());
            assert!(places.iter().all(|place| (0..crowd.columns()).contains(&place.0)));
        }
        let side =
            |is_ahead| figures.iter().filter(move |it| it.is_ahead == is_ahead).map(|it| it.to);
        assert_eq!(side(true).count() as i64, crowd.ahead);
        assert!(side(true).all(|column| column > side(false).max().unwrap_or(-2) + 1));
    }
}
