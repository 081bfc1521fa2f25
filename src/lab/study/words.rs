//! What the lab says of a study.

use super::{Findings, Question};
use crate::{
    figures::{decimal, percent},
    language::{facts, list, phrase, plural, sentences, tr},
    lottery::{Cents, Extra, Outcome, chance_of_none, words},
};

pub fn started(question: &Question) -> String {
    match question.tickets() {
        Some(count) => plural!("Playing {count} ticket.", "Playing {count} tickets.", count),
        None => tr("Playing until the jackpot.").into(),
    }
}

pub fn progress(findings: &Findings, per_second: f64) -> String {
    plural!(
        "{count} ticket so far, at {speed} million a second.",
        "{count} tickets so far, at {speed} million a second.",
        findings.tickets(),
        speed = decimal(per_second / 1e6, 1),
    )
}

pub fn ended(findings: &Findings) -> String {
    let played = findings.tickets();
    if findings.has_waited_out() {
        plural!("Jackpot! It took {count} ticket.", "Jackpot! It took {count} tickets.", played)
    } else if findings.is_complete() {
        plural!("Played {count} ticket.", "Played {count} tickets.", played)
    } else {
        plural!("Stopped after {count} ticket.", "Stopped after {count} tickets.", played)
    }
}

/// The one sentence that a result leads with.
pub fn answer(findings: &Findings) -> String {
    if findings.is_town() {
        let (ahead, people) = (findings.town.ahead, findings.town.people());
        return plural!(
            "{ahead} of {count} person came out ahead",
            "{ahead} of {count} people came out ahead",
            people,
            ahead
        );
    }
    let count = findings.tickets();
    match findings.won() - findings.spent() {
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
pub fn summary(findings: &Findings) -> String {
    let (spent, won) = (findings.spent(), findings.won());
    let sums = phrase!(
        "Spent {spent}, won {won}: {balance}.",
        spent,
        won,
        balance = (won - spent).signed()
    );
    let town =
        (findings.town.people() > 1).then(|| phrase!("{sentence}.", sentence = answer(findings)));
    sentences(town.into_iter().chain([ended(findings), sums]))
}

/// How the typical person did, and the luckiest.
pub fn townspeople(findings: &Findings) -> String {
    let (stake, most) = (findings.stake(), findings.town.most_won);
    let typical = match findings.town.quantile(0.5).roughly() - stake {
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
pub fn mean_and_median(findings: &Findings) -> Vec<String> {
    let (town, won) = (&findings.town, findings.won());
    let people = town.people().max(1);
    let (mean, median) = (Cents(won.0 / i128::from(people)), town.quantile(0.5).roughly());
    let few = (people / 100).max(1);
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
        Cents((findings.question.lottery.mean_prize() * findings.question.each() as f64) as i128)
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

pub fn best(findings: &Findings, place: i64, outcome: Outcome) -> String {
    let (shape, ticket) = (findings.question.lottery.shape(), place + 1);
    if shape.extra() == Extra::None {
        plural!(
            "Ticket {ticket} matched {count} number.",
            "Ticket {ticket} matched {count} numbers.",
            outcome.matches(),
            ticket
        )
    } else {
        phrase!(
            "Ticket {ticket} matched {outcome}.",
            ticket,
            outcome = words::outcome(shape, outcome)
        )
    }
}

pub fn question(question: &Question) -> String {
    let (lottery, ticket) = (&question.lottery, question.ticket);
    let balls =
        if ticket.extra().is_empty() { list(ticket.main()) } else { words::numbers(ticket) };
    facts([
        words::shape(lottery.shape()),
        phrase!("Numbers {balls}", balls),
        phrase!("{price} a ticket", price = lottery.price()),
        phrase!("Seed “{seed}”", seed = question.seed.as_str()),
    ])
}

/// How this run compares.
pub fn this_run(findings: &Findings) -> String {
    let (shape, tickets) = (findings.question.lottery.shape(), findings.tickets());
    // However it rounds, the chance is 0 only if every ticket wins.
    let least = if shape.tickets() > 1 { f64::MIN_POSITIVE } else { 0.0 };
    phrase!(
        "This run returned {amount} a ticket. Of runs this long, {share} see no jackpot.",
        amount = words::mean(findings.won().0 as f64 / tickets.max(1) as f64),
        share = percent(chance_of_none(shape.chance(shape.jackpot()), tickets).max(least)),
    )
}
