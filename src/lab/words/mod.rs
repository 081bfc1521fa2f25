//! The sentences that describe a run.

mod question;
mod town;

pub use question::{question, question_summary, why};
pub use town::{balances, life, mean_and_median, not_ahead, townspeople};

use super::{Length, Results, RunConfig, length::TICKETS_A_YEAR};
use crate::{
    i18n::{decimal, facts, list, percent, phrase, plural, sentences, tr},
    lottery::{Cents, Extra, LotteryKind, Numbers, Outcome, chance_of_none, words},
};

pub fn started(config: &RunConfig) -> String {
    match config.tickets() {
        Some(count) => plural!("Playing {count} ticket.", "Playing {count} tickets.", count),
        None => tr("Playing until the jackpot.").into(),
    }
}

pub fn progress(tickets: i64, per_second: f64) -> String {
    plural!(
        "{count} ticket so far, at {speed} million a second.",
        "{count} tickets so far, at {speed} million a second.",
        tickets,
        speed = decimal(per_second / 1e6, 1),
    )
}

pub fn ended(results: &Results) -> String {
    let played = results.tickets();
    if results.is_complete() {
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
    if results.config.tickets().is_none() {
        return wait(results);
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

/// How long a run until the jackpot has lasted.
fn wait(results: &Results) -> String {
    let (tickets, lifetime) = (results.tickets(), Length::LIFETIME.at_most());
    let count = (tickets + lifetime / 2) / lifetime;
    match (results.has_reached_jackpot(), tickets < lifetime) {
        (true, true) => tr("The jackpot took less than one lifetime").into(),
        (true, false) => plural!(
            "The jackpot took about {count} lifetime",
            "The jackpot took about {count} lifetimes",
            count
        ),
        (false, true) => tr("No jackpot yet").into(),
        (false, false) => plural!(
            "No jackpot in about {count} lifetime",
            "No jackpot in about {count} lifetimes",
            count
        ),
    }
}

/// The sentences that follow the answer.
pub fn remarks(results: &Results) -> Option<String> {
    match results.config.tickets() {
        None => Some(tr("A lifetime is two tickets a week for fifty years.").into()),
        Some(_) => townspeople(&results.town),
    }
}

pub fn no_result() -> &'static str {
    tr("The run stopped before anyone had finished, so it has no result.")
}

/// What the live region says at the end.
pub fn summary(results: &Results) -> String {
    if results.tickets() == 0 {
        return no_result().into();
    }
    let (spent, won) = (results.spent(), results.won());
    let balance = (won - spent).signed();
    let sums = phrase!("Spent {spent}, won {won}: {balance}.", spent, won, balance);
    let lead = remarks(results)
        .map(|remarks| [phrase!("{sentence}.", sentence = answer(results)), remarks]);
    sentences(lead.into_iter().flatten().chain([ended(results), sums]))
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
    facts([
        words::shape(config.lottery.shape()),
        ticket(config.ticket),
        phrase!("{price} a ticket", price = config.lottery.price()),
        game_code(config.seed.as_str()),
    ])
}

pub fn ticket(ticket: Numbers) -> String {
    let balls =
        if ticket.extra().is_empty() { list(ticket.main()) } else { words::numbers(ticket) };
    phrase!("Numbers {balls}", balls)
}

pub fn game_code(seed: &str) -> String {
    phrase!("Game code “{seed}”", seed)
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
pub fn expectation() -> [String; 2] {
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
    ]
}
