//! Everything that Super Lotto says.

use super::{Draw, Stage, View};
use crate::{
    i18n::{decimal, list, msgid, phrase, plural, sentences, signed_dollars, tr},
    lottery::{
        Balls, Cents,
        super_lotto::{HIGHEST, PICKS, PRICE},
    },
};

/// In English, for the page to translate.
pub const HOW_TO_PLAY: &[&str] = &[
    msgid!(
        "This is a simulation with pretend money, modelled on a California-style draw without the Mega number."
    ),
    msgid!(
        "Pick six different numbers from 1 to 55: tap the balls, type them, or take a quick pick. Then draw."
    ),
    msgid!("Three or more matches win a prize. Watch the totals to see who wins in the long run."),
    SCHOOLS,
];

/// What `Our schools WIN.` means.
pub const SCHOOLS: &str = msgid!("California’s lottery gives what it keeps to schools.");

pub(crate) fn rules() -> String {
    phrase!("{price} a ticket, in pretend money", price = Cents::dollars(PRICE))
}

pub fn matched(draw: &Draw) -> String {
    plural!("You matched {count} number.", "You matched {count} numbers.", draw.matches)
}

pub fn prize(draw: &Draw) -> String {
    let with_cents = decimal(draw.prize.unsigned_abs() as f64, 2);
    match draw.prize {
        0 => tr("Our schools WIN.").into(),
        prize => phrase!("You win {prize}!", prize = signed_dollars(prize < 0, &with_cents)),
    }
}

/// Only the first loss is explained.
pub fn explanation(view: &View) -> Option<&'static str> {
    view.draw().filter(|draw| draw.prize == 0 && view.totals.losses() == 1).map(|_| tr(SCHOOLS))
}

/// What "Draw until I win" has played.
pub fn run(tickets: u64) -> String {
    let cost = Cents::dollars(PRICE) * tickets as i64;
    plural!("{count} ticket cost {cost}.", "{count} tickets cost {cost}.", tickets, cost)
}

fn still_to_pick(picks: Balls) -> String {
    match PICKS - picks.count() {
        0 => tr("Ready to draw.").into(),
        PICKS => phrase!("Pick six numbers from 1 to {highest}.", highest = HIGHEST),
        more => plural!("Pick {count} more.", "Pick {count} more.", more),
    }
}

/// For the live region, while balls are coming out: the latest.
fn landing(view: &View) -> String {
    match view.landed.last() {
        None => tr("Drawing…").into(),
        Some(&ball) if view.picks.contains(ball) => phrase!("{ball} is a match.", ball),
        Some(&ball) => phrase!("{ball}.", ball),
    }
}

/// For the live region, while a ticket is filled.
pub(super) fn picking(picks: Balls) -> String {
    sentences((picks.count() > 0).then(|| picked(picks)).into_iter().chain([still_to_pick(picks)]))
}

pub(super) fn picked(picks: Balls) -> String {
    phrase!("You have {balls}.", balls = list(picks.iter()))
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View) -> String {
    match view.stage {
        Stage::Picking => picking(view.picks),
        Stage::Landing => landing(view),
        Stage::Running(_) => tr("Drawing…").into(),
        Stage::Drawn(draw, tickets) => {
            let (number, balls) = (view.totals.tickets(), list(draw.balls));
            let mut said = vec![
                phrase!("Draw {number}: {balls}.", number, balls),
                matched(&draw),
                prize(&draw),
            ];
            said.extend((tickets > 1).then(|| run(tickets)));
            said.push(phrase!(
                "Your balance is {amount}.",
                amount = view.totals.balance().signed()
            ));
            sentences(said)
        }
    }
}
