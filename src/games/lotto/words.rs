//! Everything that Super Lotto says.

use super::{Draw, View};
use crate::{
    i18n::{decimal, facts, list, msgid, phrase, plural, sentences, signed_dollars, tr},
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
];

pub(crate) fn rules() -> String {
    facts([
        tr("A California-style simulation: pretend money, no Mega number").into(),
        phrase!("{picks} from {balls}", picks = PICKS, balls = HIGHEST),
        phrase!("{price} a ticket", price = Cents::dollars(PRICE)),
    ])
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

fn still_to_pick(picks: Balls) -> String {
    match PICKS - picks.count() {
        0 => tr("Ready to draw.").into(),
        PICKS => phrase!("Pick six numbers from 1 to {highest}.", highest = HIGHEST),
        more => plural!("Pick {count} more.", "Pick {count} more.", more),
    }
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View) -> String {
    match &view.draw {
        Some(draw) => sentences([
            phrase!(
                "Draw {number}: {balls}.",
                number = view.totals.tickets(),
                balls = list(draw.balls.balls().iter()),
            ),
            matched(draw),
            prize(draw),
            phrase!("Your balance is {amount}.", amount = view.totals.balance().signed()),
        ]),
        None if view.picks.count() == 0 => still_to_pick(view.picks),
        None => sentences([
            phrase!("You have {balls}.", balls = list(view.picks.iter())),
            still_to_pick(view.picks),
        ]),
    }
}
