//! The sentences that a run and a study share, from plain figures.

use crate::{
    i18n::{decimal, percent, phrase, plural, tr},
    lottery::Cents,
    random::Seed,
};

pub(super) enum Ending {
    Jackpot,
    Complete,
    Stopped,
}

/// With no count, it plays until the jackpot.
pub(super) fn started(tickets: Option<i64>) -> String {
    match tickets {
        Some(count) => plural!("Playing {count} ticket.", "Playing {count} tickets.", count),
        None => tr("Playing until the jackpot.").into(),
    }
}

pub(super) fn progress(tickets: i64, per_second: f64) -> String {
    plural!(
        "{count} ticket so far, at {speed} million a second.",
        "{count} tickets so far, at {speed} million a second.",
        tickets,
        speed = decimal(per_second / 1e6, 1),
    )
}

pub(super) fn ended(ending: Ending, played: i64) -> String {
    match ending {
        Ending::Jackpot => {
            plural!("Jackpot! It took {count} ticket.", "Jackpot! It took {count} tickets.", played)
        }
        Ending::Complete => plural!("Played {count} ticket.", "Played {count} tickets.", played),
        Ending::Stopped => {
            plural!("Stopped after {count} ticket.", "Stopped after {count} tickets.", played)
        }
    }
}

pub(super) fn sums(spent: Cents, won: Cents) -> String {
    phrase!("Spent {spent}, won {won}: {balance}.", spent, won, balance = (won - spent).signed())
}

/// `place` counts from 0.
pub(super) fn best(place: u64, matches: usize) -> String {
    plural!(
        "Ticket {ticket} matched {count} number.",
        "Ticket {ticket} matched {count} numbers.",
        matches,
        ticket = place.saturating_add(1),
    )
}

pub(super) fn what_was_played(balls: String, price: Cents, seed: &Seed) -> [String; 3] {
    [
        phrase!("Numbers {balls}", balls),
        phrase!("{price} a ticket", price),
        phrase!("Seed “{seed}”", seed = seed.as_str()),
    ]
}

pub(super) fn this_run(amount: String, no_jackpot_chance: f64) -> String {
    phrase!(
        "This run returned {amount} a ticket. Of runs this long, {share} see no jackpot.",
        amount,
        share = percent(no_jackpot_chance),
    )
}
