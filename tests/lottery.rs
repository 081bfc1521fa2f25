//! Designs, their exact odds, and their draws.

mod common;

use common::{Monkey, lab::design, seed};
use hunch::{
    lottery::{
        BLOCK, Cents, Draft, Lottery, LotteryKind, Machine, OUTCOMES, Outcome, Scorer, SinglePlay,
        band, words,
    },
    random::Seed,
};

/// Best first.
fn ways(lottery: Lottery) -> String {
    let shape = lottery.shape();
    let row = |outcome| format!("{}: {}", words::outcome(shape, outcome), shape.ways(outcome));
    shape.outcomes().rev().map(row).collect::<Vec<_>>().join(", ")
}

const SMALL: [&str; 7] = [
    "pick=3&from=10",
    "pick=1&from=1",
    "pick=8&from=9&bonus=1",
    "pick=2&from=7&bonus=1",
    "pick=2&from=5&pick2=2&from2=5",
    "pick=7&from=10&pick2=1&from2=1",
    "pick=5&from=10",
];

#[test]
fn the_odds_are_the_published_ones() {
    assert_eq!(ways(LotteryKind::Raffle.lottery()), "3: 1, 2: 21, 1: 63, 0: 35");
    assert_eq!(
        ways(LotteryKind::Bonus.lottery()),
        "6: 1, 5 + bonus: 6, 5: 252, 4 + bonus: 630, 4: 12915, 3 + bonus: 17220, 3: 229600, \
         2 + bonus: 172200, 2: 1678950, 1 + bonus: 671580, 1: 5104008, 0 + bonus: 850668, 0: 5245786"
    );
    let powerball = LotteryKind::Powerball.lottery();
    assert_eq!(
        ways(powerball),
        "5 + 1: 1, 5 + 0: 25, 4 + 1: 320, 4 + 0: 8000, 3 + 1: 20160, 3 + 0: 504000, 2 + 1: 416640, \
         2 + 0: 10416000, 1 + 1: 3176880, 1 + 0: 79422000, 0 + 1: 7624512, 0 + 0: 190612800"
    );
    assert_eq!(powerball.shape().tickets(), 292_201_338);
    assert_eq!(powerball.mean_prize_without_jackpot().mul_add(100.0, 0.5) as i64, 3199);
}

#[test]
fn small_designs_match_a_full_enumeration() {
    for values in SMALL {
        let shape = design(values).shape();
        let draws = shape.every_draw(10_000).unwrap();
        for outcome in Vec::from_iter(shape.outcomes()) {
            let found =
                draws.iter().filter(|&&draw| shape.outcome(shape.lowest_ticket(), draw) == outcome);
            assert_eq!(
                found.count() as i64 * shape.tickets(),
                shape.ways(outcome) * draws.len() as i64,
                "{values}"
            );
        }
        assert_eq!(
            shape.outcomes().map(|outcome| shape.ways(outcome)).sum::<i64>(),
            shape.tickets()
        );
    }
}

/// Whether the counts are within what chance gives about 9,999 times in 10,000. Rare cells are pooled.
fn fits(cells: impl IntoIterator<Item = (f64, f64)>) -> bool {
    let (mut common, rare): (Vec<_>, Vec<_>) = cells.into_iter().partition(|cell| cell.1 >= 10.0);
    common.push(rare.iter().fold((1.0, 1.0), |sum, cell| (sum.0 + cell.0, sum.1 + cell.1)));
    let chi_square: f64 = common.iter().map(|(seen, due)| (seen - due).powi(2) / due).sum();
    let spread = 2.0 / (9.0 * common.len() as f64);
    chi_square < common.len() as f64 * (1.0 - spread + 3.72 * spread.sqrt()).powi(3)
}

#[test]
fn each_design_s_counts_pass_chi_square() {
    let large = [
        "pick=7&from=99",
        "pick=5&from=64&bonus=1",
        "pick=10&from=99&pick2=2&from2=50",
        "pick=10&from=20&bonus=1",
    ];
    let presets = [LotteryKind::SuperLotto, LotteryKind::Bonus, LotteryKind::Powerball]
        .map(LotteryKind::lottery);
    for lottery in SMALL.into_iter().chain(large).map(design).chain(presets) {
        let (shape, ticket) = (lottery.shape(), lottery.quick_pick(&Seed::new("otter").unwrap()));
        let (machine, mut block, mut counts) =
            (Machine::new(&lottery), [Outcome::default(); BLOCK], [0.0; OUTCOMES]);
        for index in 0..100 {
            machine.draw(7, index, &mut block, |draw| shape.outcome(ticket, draw));
            block.iter().for_each(|outcome| counts[outcome.index()] += 1.0);
        }
        let draws = 100.0 * BLOCK as f64;
        assert_eq!(shape.outcomes().map(|each| counts[each.index()]).sum::<f64>(), draws);
        assert!(
            fits(shape.outcomes().map(|each| (counts[each.index()], draws * shape.chance(each)))),
            "{shape:?}"
        );
    }
}

#[test]
fn every_draw_of_a_small_design_is_equally_likely() {
    for values in SMALL {
        let lottery = design(values);
        let possible = lottery.shape().every_draw(10_000).unwrap();
        let (machine, mut block) = (Machine::new(&lottery), [None; BLOCK]);
        let mut counts = vec![0.0; possible.len()];
        for index in 0..5 {
            machine
                .draw(7, index, &mut block, |draw| possible.iter().position(|&each| each == draw));
            block.iter().for_each(|place| counts[place.unwrap()] += 1.0);
        }
        assert!(
            fits(counts.iter().map(|&seen| (seen, 5.0 * BLOCK as f64 / possible.len() as f64))),
            "{values}"
        );
    }
}

#[test]
fn the_working_has_the_numbers_filled_in() {
    let shape = LotteryKind::SuperLotto.lottery().shape();
    assert_eq!(
        words::working(shape, shape.outcomes().nth(3).unwrap()),
        [
            "3 of your 6, in 20 ways",
            "times 3 of the other 49, in 18,424 ways",
            "20 × 18,424 = 368,480, out of 28,989,675 in all."
        ]
    );
    assert_eq!(
        words::mean_working(&LotteryKind::Raffle.lottery()),
        ["Matching 2: 21 × $2 = $42", "Matching 3: 1 × $40 = $40", "In all, $82 ÷ 120 = $0.68."]
    );
    assert_eq!(
        words::organiser(&design("pick=1&from=2&price=1&prize1=3")),
        "On average the organiser loses $0.50 on each ticket."
    );
}

#[test]
fn cents_are_read_exactly() {
    let read = |text: &str| {
        let value = |name| {
            [("pick", "1"), ("from", "2"), ("prize1", text)].into_iter().find(|each| each.0 == name)
        };
        let lottery = Lottery::read(&|name| Some(value(name)?.1.into())).ok()?;
        Some(lottery.mean_of(lottery.shape().jackpot()))
    };
    for (text, cents) in [
        ("0.07", 7),
        ("$.5", 50),
        ("1,000.29", 100_029),
        ("1.000", 100_000),
        ("2,5", 250),
        (" ", 0),
    ] {
        assert_eq!(read(text), Some(Cents(cents)), "{text}");
    }
    for text in ["-0.50", "0.005", "1.-5", "1e3", "$", "99999999999999999999999"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_draft_keeps_what_was_typed_and_the_last_odds_that_made_sense() {
    let typed = |draft: Draft, name: &str, text: &str| {
        draft.filled(&|each| (each == name).then(|| text.into()))
    };
    let own = Draft::new(&LotteryKind::SuperLotto.lottery(), None).choosing(LotteryKind::Own);
    let wrong = typed(typed(own, "prize4", "77"), "from", "3");
    assert_eq!((wrong.lottery().unwrap_err().0, wrong.shown().shape().from()), ("from", 20));
    let back =
        typed(wrong, "pick", "1").choosing(LotteryKind::Powerball).choosing(LotteryKind::Own);
    assert_eq!((back.text("prize4"), back.shown().shape().tickets()), ("77", 3));

    let richer = typed(back.choosing(LotteryKind::Powerball), "prize5_1", "900,000,000");
    assert_eq!(LotteryKind::of(&richer.lottery().unwrap()), LotteryKind::Powerball);
    assert_eq!(LotteryKind::of(&design("pick=6&from=55")), LotteryKind::Own);
}

#[test]
fn a_single_play_shows_a_ball_at_a_time_and_pays_by_the_table() {
    let lottery = design("pick=2&from=2&pick2=1&from2=1&prize2_1=0.25");
    let mut play = SinglePlay::new(&lottery, None, &Seed::new("otter").unwrap());
    for _ in 0..3 {
        assert_eq!(play.result(), None);
        play = play.with_next_ball();
    }
    assert_eq!(play.announcement(), "1 is on the ticket! Matches: 2 + 1. Prize: $0.25.");
}

#[test]
fn the_band_holds_the_middle_95_in_100() {
    assert_eq!(band(0.5, 100), (0.4, 0.6));
    assert_eq!((band(1e-9, 1000), band(1.0, 5)), ((0.0, 0.0), (1.0, 1.0)));
    let (low, high) = band(0.5, 10_000);
    assert!((low - 0.4902).abs() < 1e-9 && (high - 0.5098).abs() < 1e-9);
}

#[test]
fn the_scorer_agrees_with_scoring_each_whole_draw() {
    let mut monkey = Monkey::new(14);
    for round in 0..200 {
        let pick = monkey.number(1, 10);
        let from = monkey.pick(&[pick + 1, 2 * pick, 49, 50, 51, 64, 99]);
        let extra = monkey.pick(&["", "bonus=1", "pick2=1&from2=26", "pick2=2&from2=50"]);
        let lottery = design(&format!("pick={pick}&from={from}&{extra}"));
        let ticket = lottery.quick_pick(&seed(&round.to_string()));
        let [mut scored, mut drawn] = [[Outcome::default(); BLOCK]; 2];
        Scorer::new(&lottery, ticket).score(round, 1, &mut scored);
        Machine::new(&lottery)
            .draw(round, 1, &mut drawn, |draw| lottery.shape().outcome(ticket, draw));
        assert!(scored == drawn, "{pick} of {from} {extra}");
    }
}

#[test]
fn a_typed_amount_with_three_digits_after_the_decimal_mark_is_refused() {
    let prize = |text: &str| {
        let own = Draft::new(&design("pick=1&from=2"), None);
        let lottery = own.filled(&|name| (name == "prize1").then(|| text.into())).lottery();
        lottery.map(|it| it.mean_of(it.shape().jackpot()).0).map_err(|(_, cause)| cause.to_string())
    };
    assert!(prize("$2.505").unwrap_err().starts_with("“$2.505” can be read in two ways."));
    let read = ["2,505", "2.50", "2.505.000"].map(|text| prize(text).unwrap());
    assert_eq!(read, [250_500, 250, 250_500_000]);
    assert_eq!(design("pick=1&from=2&prize1=2.505"), design("pick=1&from=2&prize1=2505"));
}
