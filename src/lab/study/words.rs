//! What the lab says of a study.

use super::{Findings, Question};
use crate::{
    i18n::{facts, list, percent, phrase, plural, sentences, tr},
    lab::sentences::{self as say, Ending},
    lottery::{Cents, Extra, Outcome, chance_of_none, words},
};

pub fn started(question: &Question) -> String {
    say::started(question.tickets())
}

pub fn progress(findings: &Findings, per_second: f64) -> String {
    say::progress(findings.tickets(), per_second)
}

pub fn ended(findings: &Findings) -> String {
    let ending = match findings.is_complete() {
        true if findings.has_waited_out() => Ending::Jackpot,
        true => Ending::Complete,
        false => Ending::Stopped,
    };
    say::ended(ending, findings.tickets())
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
    let sums = say::sums(findings.spent(), findings.won());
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
    let (mean, median) = (findings.mean_won(), town.quantile(0.5).roughly());
    let few = (findings.people() / 100).max(1);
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
    let shape = findings.question.lottery.shape();
    if shape.extra() == Extra::None {
        return say::best(place.unsigned_abs(), outcome.matches().into());
    }
    let outcome = words::outcome(shape, outcome);
    phrase!("Ticket {ticket} matched {outcome}.", ticket = place + 1, outcome)
}

pub fn question(question: &Question) -> String {
    let (lottery, ticket) = (&question.lottery, question.ticket);
    let balls =
        if ticket.extra().is_empty() { list(ticket.main()) } else { words::numbers(ticket) };
    let played = say::what_was_played(balls, lottery.price(), &question.seed);
    facts([words::shape(lottery.shape())].into_iter().chain(played))
}

/// How this run compares.
pub fn this_run(findings: &Findings) -> String {
    let (shape, tickets) = (findings.question.lottery.shape(), findings.tickets());
    // However it rounds, the chance is 0 only if every ticket wins.
    let least = if shape.tickets() > 1 { f64::MIN_POSITIVE } else { 0.0 };
    say::this_run(
        words::mean(findings.won().0 as f64 / tickets.max(1) as f64),
        chance_of_none(shape.chance(shape.jackpot()), tickets).max(least),
    )
}
