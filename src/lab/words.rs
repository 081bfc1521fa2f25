//! The sentences that describe a run.

use super::{Results, RunConfig, length::TICKETS_A_YEAR};
use crate::{
    i18n::{decimal, facts, list, percent, phrase, plural, sentences, tr},
    lottery::{Cents, Extra, LotteryKind, Outcome, chance_of_none, words},
};

pub fn started(config: &RunConfig) -> String {
    match config.tickets() {
        Some(count) => plural!("Playing {count} ticket.", "Playing {count} tickets.", count),
        None => tr("Playing until the jackpot.").into(),
    }
}

pub fn progress(results: &Results, per_second: f64) -> String {
    plural!(
        "{count} ticket so far, at {speed} million a second.",
        "{count} tickets so far, at {speed} million a second.",
        results.tickets(),
        speed = decimal(per_second / 1e6, 1),
    )
}

pub fn ended(results: &Results) -> String {
    let played = results.tickets();
    if results.has_reached_jackpot() {
        plural!("Jackpot! It took {count} ticket.", "Jackpot! It took {count} tickets.", played)
    } else if results.is_complete() {
        plural!("Played {count} ticket.", "Played {count} tickets.", played)
    } else {
        plural!("Stopped after {count} ticket.", "Stopped after {count} tickets.", played)
    }
}

/// The one sentence that a result leads with.
pub fn answer(results: &Results) -> String {
    if results.is_town() {
        let (ahead, people) = (results.town.ahead, results.town.people());
        return plural!(
            "{ahead} of {count} person came out ahead",
            "{ahead} of {count} people came out ahead",
            people,
            ahead
        );
    }
    let count = results.tickets();
    match results.won() - results.spent() {
        Cents(0) => plural!("{count} ticket broke even", "{count} tickets broke even", count),
        gain @ Cents(1..) => {
            plural!("{count} ticket gained {gain}", "{count} tickets gained {gain}", count, gain)
        }
        Cents(loss) => plural!(
            "{count} ticket lost {loss}",
            "{count} tickets lost {loss}",
            count,
            loss = Cents(-loss)
        ),
    }
}

/// What the live region says at the end.
pub fn summary(results: &Results) -> String {
    let (spent, won) = (results.spent(), results.won());
    let balance = (won - spent).signed();
    let sums = phrase!("Spent {spent}, won {won}: {balance}.", spent, won, balance);
    let town =
        (results.town.people() > 1).then(|| phrase!("{sentence}.", sentence = answer(results)));
    sentences(town.into_iter().chain([ended(results), sums]))
}

/// How the typical person did, and the luckiest.
pub fn townspeople(results: &Results) -> String {
    let (stake, most) = (results.stake(), results.town.most_won);
    let typical = match results.town.quantile(0.5).roughly() - stake {
        Cents(loss @ ..0) => phrase!(
            "Each spent {stake}, and the typical person lost about {loss}.",
            stake,
            loss = Cents(-loss)
        ),
        gain => {
            phrase!("Each spent {stake}, and the typical person gained about {gain}.", stake, gain)
        }
    };
    sentences([
        typical,
        phrase!("The luckiest ended at {balance}.", balance = (most - stake).signed()),
    ])
}

/// Why the mean and the median differ.
pub fn mean_and_median(results: &Results) -> Vec<String> {
    let (town, won) = (&results.town, results.won());
    let (mean, median) = (results.mean_won(), town.quantile(0.5).roughly());
    let few = (results.people() / 100).max(1);
    let shares = plural!(
        "The luckiest {count} person took about {share} of all the prizes.",
        "The luckiest {count} people took about {share} of all the prizes.",
        few,
        share = percent(town.won_by_top(few).0 as f64 / won.0.max(1) as f64),
    );
    let cause = if mean * 2 > median * 3 {
        tr("A few huge prizes lift the mean, but do nothing for the person in the middle.")
    } else {
        tr("No rare prize outweighed the rest here, so the two are close.")
    };
    let expected =
        Cents((results.config.lottery.mean_prize() * results.config.each() as f64) as i128)
            .roughly();
    vec![
        phrase!(
            "The person in the middle, the median, won about {median}. Shared out equally, the prizes give a mean of {mean}.",
            median,
            mean
        ),
        sentences([shares, cause.into()]),
        phrase!(
            "In an endless town the mean would be about {expected}. The median is read from bins of two digits.",
            expected
        ),
    ]
}

pub fn best(results: &Results, place: i64, outcome: Outcome) -> String {
    let shape = results.config.lottery.shape();
    if shape.extra() == Extra::None {
        return plural!(
            "Ticket {ticket} matched {count} number.",
            "Ticket {ticket} matched {count} numbers.",
            outcome.matches(),
            ticket = place + 1,
        );
    }
    let outcome = words::outcome(shape, outcome);
    phrase!("Ticket {ticket} matched {outcome}.", ticket = place + 1, outcome)
}

pub fn config(config: &RunConfig) -> String {
    let (lottery, ticket) = (&config.lottery, config.ticket);
    let balls =
        if ticket.extra().is_empty() { list(ticket.main()) } else { words::numbers(ticket) };
    facts([
        words::shape(lottery.shape()),
        phrase!("Numbers {balls}", balls),
        phrase!("{price} a ticket", price = lottery.price()),
        phrase!("Seed “{seed}”", seed = config.seed.as_str()),
    ])
}

/// How this run compares.
pub fn this_run(results: &Results) -> String {
    let (shape, tickets) = (results.config.lottery.shape(), results.tickets());
    // However it rounds, the chance is 0 only if every ticket wins.
    let least = if shape.tickets() > 1 { f64::MIN_POSITIVE } else { 0.0 };
    phrase!(
        "This run returned {amount} a ticket. Of runs this long, {share} see no jackpot.",
        amount = words::mean(results.won().0 as f64 / tickets.max(1) as f64),
        share = percent(chance_of_none(shape.chance(shape.jackpot()), tickets).max(least)),
    )
}

/// How long these tickets take at two a week.
pub fn years(tickets: i64) -> String {
    let years = tickets as f64 / TICKETS_A_YEAR as f64;
    match tickets {
        ..TICKETS_A_YEAR => plural!("{count} week", "{count} weeks", (tickets + 1) / 2),
        ..10_000 if tickets % TICKETS_A_YEAR != 0 => {
            phrase!("{fraction} years", fraction = decimal(years, 1))
        }
        _ => plural!("{count} year", "{count} years", years.round() as i64),
    }
}

/// Why a typical run of Super Lotto returns so much less than the mean.
pub fn expectation() -> [String; 3] {
    let lottery = LotteryKind::SuperLotto.lottery();
    let (shape, mean) = (lottery.shape(), words::mean(lottery.mean_prize()));
    let usual = words::mean(lottery.mean_prize_without_jackpot());
    [
        phrase!(
            "On average a ticket returns {mean}, or {usual} without the jackpot, which comes once in {draws} draws.",
            mean,
            usual,
            draws = shape.tickets(),
        ),
        phrase!(
            "{share} of million-ticket runs see no jackpot, so they return about {usual} a ticket, not {mean}.",
            share = percent(chance_of_none(shape.chance(shape.jackpot()), 1_000_000)),
            usual,
            mean,
        ),
        phrase!(
            "At $1 a ticket these prizes favour the player, by {gain} on average, but only for those who last until a jackpot. From $2 the schools win.",
            gain = words::mean(lottery.mean_prize() - 100.0),
        ),
    ]
}
