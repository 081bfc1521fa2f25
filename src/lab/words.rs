//! Everything that the lab says.

use super::{Best, Plan, Report, plan::TICKETS_A_YEAR};
use crate::{
    figures::{counted, decimal, difference, dollars, grouped, joined, percent},
    games::lotto::{DRAWS, PICKS, TIERS, mean_prize, mean_prize_without_jackpot},
};

fn tickets(count: i64) -> String {
    counted(count, "ticket", "tickets")
}

fn cents(amount: f64) -> String {
    format!("${}", decimal(amount, 2))
}

pub fn started(plan: &Plan) -> String {
    match plan.length.tickets() {
        Some(count) => format!("Playing {}.", tickets(count)),
        None => "Playing until the jackpot.".into(),
    }
}

pub fn progress(report: &Report, per_second: f64) -> String {
    let played = tickets(report.tally.totals.tickets());
    format!("{played} so far, at {} million a second.", decimal(per_second / 1e6, 1))
}

pub fn ended(report: &Report) -> String {
    let played = tickets(report.tally.totals.tickets());
    match report.plan.length.tickets() {
        _ if !report.is_complete() => format!("Stopped after {played}."),
        None if report.tally.has_jackpot() => format!("Jackpot! It took {played}."),
        _ => format!("Played {played}."),
    }
}

/// What the live region says at the end.
pub fn summary(report: &Report) -> String {
    let (totals, price) = (&report.tally.totals, report.plan.price.dollars());
    let (spent, won) = (dollars(totals.spent(price)), dollars(totals.won()));
    format!("{} Spent {spent}, won {won}: {}.", ended(report), difference(totals.balance(price)))
}

/// How long these tickets take at two a week.
pub fn years(tickets: i64) -> String {
    match tickets {
        ..TICKETS_A_YEAR => counted((tickets + 1) / 2, "week", "weeks"),
        _ if tickets % TICKETS_A_YEAR == 0 => counted(tickets / TICKETS_A_YEAR, "year", "years"),
        _ => format!(
            "{} years",
            decimal(tickets as f64 / TICKETS_A_YEAR as f64, u32::from(tickets < 10_000))
        ),
    }
}

pub fn best(best: &Best) -> String {
    let matched = counted(best.matches as i64, "number", "numbers");
    format!("Ticket {} matched {matched}.", grouped(best.place as i64 + 1))
}

pub fn plan(plan: &Plan) -> String {
    let numbers = joined(plan.ticket.balls().iter(), ", ");
    format!(
        "Numbers {numbers} · {} a ticket · Seed “{}”",
        dollars(plan.price.dollars()),
        plan.seed.as_str()
    )
}

/// The chance that this many tickets bring no jackpot.
fn no_jackpot_chance(tickets: i64) -> f64 {
    let (mut chance, mut power) = (1.0, 1.0 - TIERS[PICKS].chance());
    for bit in 0..i64::BITS - tickets.leading_zeros() {
        chance *= if tickets >> bit & 1 == 1 { power } else { 1.0 };
        power *= power;
    }
    chance
}

/// Why a typical run returns so much less than the mean.
pub fn expectation() -> [String; 3] {
    let (mean, usual) = (cents(mean_prize()), cents(mean_prize_without_jackpot()));
    [
        format!(
            "On average a ticket returns {mean}, or {usual} without the jackpot, which comes once in {} draws.",
            grouped(DRAWS),
        ),
        format!(
            "{} of million-ticket runs see no jackpot, so they return about {usual} a ticket, not {mean}.",
            percent(no_jackpot_chance(1_000_000)),
        ),
        format!(
            "At $1 a ticket these prizes favour the player, by {} on average, but only for those who last until a jackpot. From $2 the schools win.",
            cents(mean_prize() - 1.0),
        ),
    ]
}

/// How this run compares.
pub fn this_run(report: &Report) -> String {
    let totals = &report.tally.totals;
    // The chance is never truly 0, however it rounds.
    let chance = no_jackpot_chance(totals.tickets()).max(f64::MIN_POSITIVE);
    format!(
        "This run returned {} a ticket. Of runs this long, {} see no jackpot.",
        cents(totals.won() as f64 / totals.tickets().max(1) as f64),
        percent(chance),
    )
}
