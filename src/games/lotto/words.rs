//! Everything that Super Lotto says.

use std::fmt;

use super::{Balls, DRAWS, Draw, HIGHEST, PICKS, PRICE, TicketError, Tier, View};
use crate::i18n::{
    decimal, difference, dollars, facts, list, msgid, phrase, plural, sentences, signed_dollars,
    tr, tr_in,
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
        phrase!("{price} a ticket", price = dollars(PRICE)),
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

/// `$5`, or `$1,000 to $25,000`.
pub fn prize_range(tier: &Tier) -> String {
    prizes_between(tier.unit, tier.unit.saturating_mul(tier.most.into()), dollars)
}

/// The same in any unit of money, whose default is nothing.
pub(crate) fn prizes_between<T: Copy + Default + PartialEq>(
    min: T,
    max: T,
    write: fn(T) -> String,
) -> String {
    if min == T::default() {
        tr_in("prize", "None").into()
    } else if min == max {
        write(min)
    } else {
        phrase!("{min} to {max}", min = write(min), max = write(max))
    }
}

/// The `n` of "1 in n", and how many of its decimals matter.
pub(crate) fn one_in(ways: i64, of: i64) -> (f64, u32) {
    let one_in = of as f64 / ways as f64;
    (one_in, if one_in < 100.0 { 2 } else { 0 })
}

pub(crate) fn odds_of(ways: i64, of: i64) -> String {
    let (draws, places) = one_in(ways, of);
    phrase!("1 in {draws}", draws = decimal(draws, places))
}

pub fn odds(tier: &Tier) -> String {
    odds_of(tier.ways, DRAWS)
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
            phrase!("Your balance is {amount}.", amount = difference(view.totals.balance(PRICE))),
        ]),
        None if view.picks.count() == 0 => still_to_pick(view.picks),
        None => sentences([
            phrase!("You have {balls}.", balls = list(view.picks.iter())),
            still_to_pick(view.picks),
        ]),
    }
}

/// Small counts are spelled out, so that they cannot be taken for balls.
fn too_few(count: usize) -> String {
    let spelled = [
        tr("The ticket has no numbers, six needed."),
        tr("The ticket has one number, six needed."),
        tr("The ticket has two numbers, six needed."),
        tr("The ticket has three numbers, six needed."),
        tr("The ticket has four numbers, six needed."),
        tr("The ticket has five numbers, six needed."),
    ];
    match spelled.get(count) {
        Some(&sentence) => sentence.into(),
        None => plural!(
            "The ticket has {count} number, six needed.",
            "The ticket has {count} numbers, six needed.",
            count,
        ),
    }
}

fn too_many(count: usize, ball: u8) -> String {
    match count {
        7 => phrase!("No room for {ball}: that makes seven numbers, six needed.", ball),
        8 => phrase!("No room for {ball}: that makes eight numbers, six needed.", ball),
        9 => phrase!("No room for {ball}: that makes nine numbers, six needed.", ball),
        10 => phrase!("No room for {ball}: that makes ten numbers, six needed.", ball),
        _ => plural!(
            "No room for {ball}: that makes {count} number, six needed.",
            "No room for {ball}: that makes {count} numbers, six needed.",
            count,
            ball,
        ),
    }
}

impl fmt::Display for TicketError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotWhole(entry) => phrase!("{entry} is not a whole number.", entry),
            Self::OutsideRange(entry) => {
                phrase!("{entry} is outside 1 to {highest}.", entry, highest = HIGHEST)
            }
            &Self::Repeated(ball) => phrase!("{ball} is repeated.", ball),
            &Self::TooFew(count) => too_few(count),
            &Self::TooMany(count, ball) => too_many(count, ball),
        })
    }
}

impl std::error::Error for TicketError {}
