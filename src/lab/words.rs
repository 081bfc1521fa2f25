//! Everything that the lab says.

use super::{Best, Plan, Report, plan::TICKETS_A_YEAR};
use crate::{
    figures::{decimal, difference, dollars, percent, signed_dollars},
    games::lotto::{DRAWS, PICKS, TIERS, mean_prize, mean_prize_without_jackpot},
    language::{facts, list, phrase, plural, sentences, tr},
    lottery::chance_of_none,
};

fn with_cents(amount: f64) -> String {
    signed_dollars(false, &decimal(amount, 2))
}

pub fn started(plan: &Plan) -> String {
    match plan.length.tickets() {
        Some(count) => plural!("Playing {count} ticket.", "Playing {count} tickets.", count),
        None => tr("Playing until the jackpot.").into(),
    }
}

pub fn progress(report: &Report, per_second: f64) -> String {
    plural!(
        "{count} ticket so far, at {speed} million a second.",
        "{count} tickets so far, at {speed} million a second.",
        report.tally.totals.tickets(),
        speed = decimal(per_second / 1e6, 1),
    )
}

pub fn ended(report: &Report) -> String {
    let played = report.tally.totals.tickets();
    match report.plan.length.tickets() {
        _ if !report.is_complete() => {
            plural!("Stopped after {count} ticket.", "Stopped after {count} tickets.", played)
        }
        None if report.tally.has_jackpot() => {
            plural!("Jackpot! It took {count} ticket.", "Jackpot! It took {count} tickets.", played)
        }
        _ => plural!("Played {count} ticket.", "Played {count} tickets.", played),
    }
}

/// What the live region says at the end.
pub fn summary(report: &Report) -> String {
    let (totals, price) = (&report.tally.totals, report.plan.price.dollars());
    let sums = phrase!(
        "Spent {spent}, won {won}: {balance}.",
        spent = dollars(totals.spent(price)),
        won = dollars(totals.won()),
        balance = difference(totals.balance(price)),
    );
    sentences([ended(report), sums])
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

pub fn best(best: &Best) -> String {
    plural!(
        "Ticket {ticket} matched {count} number.",
        "Ticket {ticket} matched {count} numbers.",
        best.matches,
        ticket = best.place.saturating_add(1),
    )
}

pub fn plan(plan: &Plan) -> String {
    facts([
        phrase!("Numbers {balls}", balls = list(plan.ticket.balls().iter())),
        phrase!("{price} a ticket", price = dollars(plan.price.dollars())),
        phrase!("Seed “{seed}”", seed = plan.seed.as_str()),
    ])
}

/// The chance that this many tickets bring no jackpot.
fn no_jackpot_chance(tickets: i64) -> f64 {
    chance_of_none(TIERS[PICKS].chance(), tickets)
}

/// Why a typical run returns so much less than the mean.
pub fn expectation() -> [String; 3] {
    let (mean, usual) = (with_cents(mean_prize()), with_cents(mean_prize_without_jackpot()));
    [
        phrase!(
            "On average a ticket returns {mean}, or {usual} without the jackpot, which comes once in {draws} draws.",
            mean,
            usual,
            draws = DRAWS,
        ),
        phrase!(
            "{share} of million-ticket runs see no jackpot, so they return about {usual} a ticket, not {mean}.",
            share = percent(no_jackpot_chance(1_000_000)),
            usual,
            mean,
        ),
        phrase!(
            "At $1 a ticket these prizes favour the player, by {gain} on average, but only for those who last until a jackpot. From $2 the schools win.",
            gain = with_cents(mean_prize() - 1.0),
        ),
    ]
}

/// How this run compares.
pub fn this_run(report: &Report) -> String {
    let totals = &report.tally.totals;
    // The chance is never truly 0, however it rounds.
    let chance = no_jackpot_chance(totals.tickets()).max(f64::MIN_POSITIVE);
    phrase!(
        "This run returned {amount} a ticket. Of runs this long, {share} see no jackpot.",
        amount = with_cents(totals.won() as f64 / totals.tickets().max(1) as f64),
        share = percent(chance),
    )
}
