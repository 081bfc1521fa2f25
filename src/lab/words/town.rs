//! The sentences about a town's people.

use crate::{
    i18n::{percent, phrase, plural, sentences, tr},
    lab::{Group, Results, Town},
    lottery::{Cents, Outcome, words::amounts},
};

/// `−$12`, or `+$100 to +$100.99`.
pub fn balances(Group { low, high, .. }: Group) -> String {
    match low == high {
        true => low.signed(),
        false => phrase!("{min} to {max}", min = low.signed(), max = high.signed()),
    }
}

/// The name of those who are not ahead.
pub fn not_ahead(town: &Town) -> &'static str {
    match town.not_ahead() {
        Some(Group { low: Cents(0), .. }) => tr("Broke even"),
        Some(Group { high: Cents(0), .. }) => tr("Behind or even"),
        // Translators: the people who won less than they spent.
        _ => tr("Behind"),
    }
}

/// How the middle person did, and the luckiest. `None` if there is no town.
pub fn townspeople(town: &Town) -> Option<String> {
    let (Group { low, high, .. }, luckiest) = (town.middle()?, town.luckiest()?.high);
    let spent = phrase!("Each spent {stake}.", stake = town.stake);
    if luckiest == Cents(0) && town.not_ahead()?.low == Cents(0) {
        return Some(sentences([spent, tr("Everyone broke even.").into()]));
    }
    let middle = match low {
        Cents(0) => tr("The middle person broke even.").into(),
        Cents(1..) => phrase!("The middle person gained {amount}.", amount = amounts(low, high)),
        _ => phrase!("The middle person lost {amount}.", amount = amounts(high * -1, low * -1)),
    };
    let luckiest = match luckiest {
        Cents(0) => tr("The luckiest broke even.").into(),
        Cents(1..) => phrase!("The luckiest gained {amount}.", amount = luckiest),
        _ => phrase!("Even the luckiest lost {amount}.", amount = luckiest * -1),
    };
    Some(sentences([spent, middle, luckiest]))
}

/// One person's whole run. `person` is counted from 0.
pub fn life(person: i64, results: &Results) -> String {
    let (spent, won) = (results.spent(), results.won());
    phrase!(
        "Person {number} spent {spent} and won {won}: {balance}.",
        number = person + 1,
        spent,
        won,
        balance = (won - spent).signed()
    )
}

/// Why the mean and the median differ. Both are balances, as in the histogram.
pub fn mean_and_median(results: &Results) -> Vec<String> {
    let (town, won, config) = (&results.town, results.won(), &results.config);
    let [expected, _] = config.lottery.expected_winnings(config.each());
    let expected = (expected - town.stake).signed();
    let endless = phrase!("In an endless town the mean would be {expected}.", expected);
    let Some(middle) = town.middle().filter(|_| won > Cents(0)) else {
        return vec![tr("Nobody won a prize.").into(), endless];
    };
    let (mean, few) = (results.mean_balance(), (results.people() / 100).max(1));
    let averages = phrase!(
        "The middle person’s balance is {median}. That is the median. If all the prizes were shared equally, everyone’s balance would be {mean}. That is the mean.",
        median = balances(middle),
        mean = mean.signed()
    );
    let shares = plural!(
        "The luckiest {count} person took about {share} of all the prizes.",
        "The luckiest {count} people took about {share} of all the prizes.",
        few,
        share = percent(town.won_by_top(few).0 as f64 / won.0 as f64),
    );
    let is_lifted = mean > middle.high && won_by_huge_prizes(results) * 4 >= won;
    let cause = is_lifted.then(|| {
        tr("A few huge prizes lift the mean, but do nothing for the person in the middle.").into()
    });
    vec![averages, sentences([shares].into_iter().chain(cause)), endless]
}

/// The prizes that are worth a thousand tickets, and that at most one person in ten got.
fn won_by_huge_prizes(results: &Results) -> Cents {
    let lottery = &results.config.lottery;
    let is_huge = |&outcome: &Outcome| lottery.mean_of(outcome) >= lottery.price() * 1_000;
    let (mut winners, mut won) = (0, Cents(0));
    for outcome in lottery.shape().outcomes().rev().filter(is_huge) {
        winners += results.counts().of(outcome);
        if winners * 10 <= results.people() {
            won = won + results.won_by(outcome);
        }
    }
    won
}
