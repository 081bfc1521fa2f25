//! What the lab says of a [`Report`], and of what a ticket pays.

use super::{
    Best, Plan, Report,
    plan::TICKETS_A_YEAR,
    sentences::{self as say, Ending},
};
use crate::{
    games::lotto::{DRAWS, PICKS, TIERS, mean_prize, mean_prize_without_jackpot},
    i18n::{decimal, facts, list, percent, phrase, plural, sentences, signed_dollars},
    lottery::{Cents, chance_of_none},
};

fn with_cents(amount: f64) -> String {
    signed_dollars(false, &decimal(amount, 2))
}

pub fn started(plan: &Plan) -> String {
    say::started(plan.length.tickets())
}

pub fn progress(report: &Report, per_second: f64) -> String {
    say::progress(report.tally.totals.tickets(), per_second)
}

pub fn ended(report: &Report) -> String {
    let ending = match report.plan.length.tickets() {
        _ if !report.is_complete() => Ending::Stopped,
        None if report.tally.has_jackpot() => Ending::Jackpot,
        _ => Ending::Complete,
    };
    say::ended(ending, report.tally.totals.tickets())
}

/// What the live region says at the end.
pub fn summary(report: &Report) -> String {
    let totals = &report.tally.totals;
    let spent = Cents::dollars(totals.spent(report.plan.price.dollars()));
    sentences([ended(report), say::sums(spent, Cents::dollars(totals.won()))])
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
    say::best(best.place, best.matches)
}

pub fn plan(plan: &Plan) -> String {
    let price = Cents::dollars(plan.price.dollars());
    facts(say::what_was_played(list(plan.ticket.balls().iter()), price, &plan.seed))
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
    say::this_run(with_cents(totals.won() as f64 / totals.tickets().max(1) as f64), chance)
}
