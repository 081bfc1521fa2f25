//! The lab's studies: any lottery, for one person or a town.

use hunch::{
    lab::{
        Drum, Length, Plan, Price, Run,
        activity::Setup,
        study::{Findings, Player, Question, Score, Stretch, Study, outcomes_csv, town_csv, words},
    },
    lottery::{Cents, Kind, Lottery, Machine},
    random::Seed,
};

fn question(lottery: Lottery, tickets: &str, people: i64) -> Question {
    Setup::new(lottery, Length::parse(tickets).unwrap(), people, None)
        .question(&Seed::new("otter").unwrap())
        .unwrap()
}

/// Each round of stretches goes through words, and comes back last first.
fn study(question: Question, workers: usize) -> Findings {
    let (mut study, mut player) = (Study::new(question), Player::default());
    while !study.findings().is_complete() {
        let round: Vec<_> = (0..workers).map_while(|_| study.next_stretch()).collect();
        for stretch in round.iter().rev() {
            let words = player.play(&Stretch::from_words(&stretch.to_words()).unwrap()).to_words();
            study.accept(stretch, Score::from_words(&words, stretch).unwrap());
        }
    }
    study.findings().clone()
}

fn observed(findings: &Findings) -> Vec<i64> {
    findings.question.lottery.shape().outcomes().map(|each| findings.counts().of(each)).collect()
}

#[test]
fn one_person_s_super_lotto_is_the_released_run() {
    for tickets in ["5200", "1000000", "jackpot"] {
        let found = study(question(Kind::SuperLotto.lottery(), tickets, 1), 3);
        let Question { seed, length, .. } = found.question.clone();
        let (mut run, mut drum) =
            (Run::new(Plan::new(seed, length, Price::default(), None)), Drum::default());
        while let Some(job) = run.next_job() {
            run.accept(&job, drum.play(&job));
        }
        assert_eq!(outcomes_csv(&found), hunch::lab::csv(run.report()));
        let (best, (place, draw, _)) = (run.report().tally.best.unwrap(), found.best().unwrap());
        assert_eq!((place as u64, draw.classic()), (best.place, Some(best.balls)));
    }
}

#[test]
fn new_kinds_of_run_are_frozen_and_the_same_with_any_number_of_workers() {
    let seven = Lottery::read(&|name| {
        [("pick", "7"), ("from", "99")].iter().find(|each| each.0 == name).map(|each| each.1.into())
    });
    let lotteries =
        [Kind::Raffle.lottery(), Kind::Bonus.lottery(), Kind::Powerball.lottery(), seven.unwrap()];
    let tables = lotteries.map(|lottery| {
        let [one, five] = [1, 5].map(|workers| study(question(lottery, "1000", 100), workers));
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
    let lottery = Kind::Raffle.lottery();
    let found = study(question(lottery, "7", 40), 2);
    let (machine, seed) = (Machine::new(&lottery), &found.question.seed);
    let mut prize = |place| {
        lottery
            .mean_of(lottery.shape().outcome(found.question.ticket, machine.draw_at(seed, place)))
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
    assert_eq!((found.town.quantile(0.5), found.town.most_won), (winnings[19], winnings[39]));
    assert_eq!(found.won(), winnings.into_iter().sum());
}

/// The exact share and median come from convolving the prize table 5,200 times.
#[test]
fn a_town_of_lifetimes_comes_out_as_the_exact_odds_say() {
    let (people, share) = (10_000.0, 0.032_868_f64);
    let found = study(question(Kind::SuperLotto.lottery(), "5200", 10_000), 2);
    let ahead = found.town.ahead;
    assert!((ahead as f64 - people * share).abs() < 4.0 * (people * share * (1.0 - share)).sqrt());
    assert!((found.town.quantile(0.5) - Cents::dollars(444)).0.abs() < 1_000);
    assert_eq!(words::answer(&found), format!("{ahead} of 10,000 people came out ahead"));
    let csv = town_csv(&found);
    let binned =
        csv.lines().skip(1).map(|row| row.split(',').nth(2).unwrap().parse::<i64>().unwrap());
    assert_eq!(binned.sum::<i64>(), 10_000);
}

#[test]
fn no_sum_overflows_at_the_largest_prize() {
    let values = [("pick", "1"), ("from", "1"), ("price", "0.01"), ("prize1", "10000000000")];
    let certain =
        Lottery::read(&|name| values.iter().find(|each| each.0 == name).map(|each| each.1.into()));
    let found = study(question(certain.unwrap(), "40000000", 1), 1);
    assert!(found.won().0 > u64::MAX.into());
    assert_eq!(words::answer(&found), "40,000,000 tickets gained $399,999,999,999,600,000");
}

#[test]
fn an_answer_to_another_stretch_is_refused() {
    let mut study = Study::new(question(Kind::Raffle.lottery(), "9", 1));
    let [first, second] = [(); 2].map(|()| study.next_stretch().unwrap());
    let words = Player::default().play(&first).to_words();
    assert_eq!(
        [Score::from_words(&words, &second), Score::from_words(&words[1..], &first)],
        [None, None]
    );
}
