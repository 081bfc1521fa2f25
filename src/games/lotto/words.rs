//! Everything that Super Lotto says.

use std::fmt;

use super::{Balls, DRAWS, Draw, HIGHEST, PICKS, PRICE, TicketError, Tier, View};
use crate::figures::{counted, decimal, difference, dollars, grouped, joined};

pub const HOW_TO_PLAY: &[&str] = &[
    "This is a simulation with pretend money, modelled on a California-style draw without the Mega number.",
    "Pick six different numbers from 1 to 55: tap the balls, type them, or take a quick pick. Then draw.",
    "Three or more matches win a prize. Watch the totals to see who wins in the long run.",
];

pub(crate) fn rules() -> String {
    format!(
        "A California-style simulation: pretend money, no Mega number · {PICKS} from {HIGHEST} · {} a ticket",
        dollars(PRICE)
    )
}

pub fn matched(draw: &Draw) -> String {
    format!("You matched {}.", counted(draw.matches as i64, "number", "numbers"))
}

pub fn prize(draw: &Draw) -> String {
    match draw.prize {
        0 => "Our schools WIN.".into(),
        prize => format!("You win {}.00!", dollars(prize)),
    }
}

/// `$5`, or `$1,000 to $25,000`.
pub fn prize_range(tier: &Tier) -> String {
    match (tier.unit, i64::from(tier.most)) {
        (0, _) => "None".into(),
        (unit, 1) => dollars(unit),
        (unit, most) => format!("{} to {}", dollars(unit), dollars(unit * most)),
    }
}

/// The `n` of "1 in n", to two decimals while they matter.
pub(crate) fn one_in(tier: &Tier) -> String {
    let one_in = DRAWS as f64 / tier.ways as f64;
    decimal(one_in, if one_in < 100.0 { 2 } else { 0 })
}

pub fn odds(tier: &Tier) -> String {
    format!("1 in {}", one_in(tier))
}

fn still_to_pick(picks: Balls) -> String {
    match PICKS - picks.count() {
        0 => "Ready to draw.".into(),
        PICKS => format!("Pick six numbers from 1 to {HIGHEST}."),
        more => format!("Pick {more} more."),
    }
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View) -> String {
    match &view.draw {
        Some(draw) => format!(
            "Draw {}: {}. {} {} Your balance is {}.",
            grouped(view.totals.tickets()),
            joined(draw.balls.balls().iter(), ", "),
            matched(draw),
            prize(draw),
            difference(view.totals.balance(PRICE)),
        ),
        None if view.picks.count() == 0 => still_to_pick(view.picks),
        None => {
            format!("You have {}. {}", joined(view.picks.iter(), ", "), still_to_pick(view.picks))
        }
    }
}

fn numbers(count: usize) -> String {
    let spelled = "no one two three four five six seven eight nine ten".split(' ').nth(count);
    let plural = if count == 1 { "" } else { "s" };
    format!("{} number{plural}", spelled.map_or_else(|| count.to_string(), Into::into))
}

impl fmt::Display for TicketError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotWhole(entry) => write!(f, "{entry} is not a whole number."),
            Self::OutsideRange(entry) => write!(f, "{entry} is outside 1 to {HIGHEST}."),
            Self::Repeated(ball) => write!(f, "{ball} is repeated."),
            Self::TooFew(count) => write!(f, "The ticket has {}, six needed.", numbers(*count)),
            Self::TooMany(count, ball) => {
                write!(f, "No room for {ball}: that makes {}, six needed.", numbers(*count))
            }
        }
    }
}

impl std::error::Error for TicketError {}
