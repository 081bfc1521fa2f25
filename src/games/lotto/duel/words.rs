//! Everything that the duel says. Each player's result is that of the game for one.

use std::fmt;

use super::{Refusal, Stage, View};
use crate::{
    games::{
        duel,
        duel::{Seat, TARGET, words::name},
        lotto::{Totals, words as solo},
    },
    i18n::{facts, list, msgid, phrase, sentences, tr},
    input::Name,
    lottery::super_lotto::PICKS,
};

/// In English, for the page to translate.
pub const HOW_TO_PLAY: &[&str] = &[
    msgid!("Each of you fills a ticket, and one draw serves both. The money is pretend."),
    msgid!(
        "Whoever matches more numbers gets a point. In a tie, extra balls come until one of you is ahead, but they pay nothing. The first to 2 points wins."
    ),
    solo::SCHOOLS,
];

pub(super) fn rules() -> String {
    facts([tr("Two players").into(), tr("Pretend money").into(), duel::words::first_to(TARGET)])
}

/// The name of a player's ticket.
pub fn ticket(names: &[Name; 2], seat: Seat) -> String {
    phrase!("{name}’s numbers", name = name(names, seat))
}

pub fn money(totals: &Totals) -> String {
    phrase!("Spent {spent}, won {won}", spent = totals.spent(), won = totals.won())
}

/// What needs saying once, at its moment in a game's first round.
pub fn remark(view: &View) -> Option<&'static str> {
    match view.stage {
        _ if view.round > 1 => None,
        Stage::Picking(_, false) => Some(tr("No choice of numbers helps. It is all luck.")),
        Stage::Drawn { draws, .. } => {
            draws.iter().any(|draw| draw.prize == 0).then(|| tr(solo::SCHOOLS))
        }
        _ => None,
    }
}

/// What the live region says on reaching this view.
pub(super) fn announcement(view: &View, names: &[Name; 2]) -> String {
    let (six, further) = view.balls();
    let mut said = Vec::new();
    match view.stage {
        // The first ticket is not the one that draws.
        Stage::Picking(seat, false) if view.picks[seat as usize].count() == PICKS => {
            said.push(solo::picked(view.picks[seat as usize]));
        }
        Stage::Picking(seat, _) => {
            let picks = view.picks[seat as usize];
            let is_blank = picks.count() == 0;
            said.extend(is_blank.then(|| duel::words::turn(view.round, view.score, names, seat)));
            said.push(solo::picking(picks));
            said.extend(remark(view).filter(|_| is_blank).map(String::from));
        }
        Stage::Landing => {
            said.push(landing(view, names));
            said.extend(
                further.filter(|it| it.is_empty()).map(|_| tr("It is a tie so far.").into()),
            );
        }
        Stage::Drawn { draws, winner } => {
            let (number, balls) = (view.round, list(six.iter().copied()));
            said.push(phrase!("Draw {number}: {balls}.", number, balls));
            for (seat, draw) in Seat::BOTH.into_iter().zip(&draws) {
                let result = sentences([solo::matched(draw), solo::prize(draw)]);
                said.push(phrase!("{name}: {result}", name = name(names, seat), result));
            }
            let extra =
                |it: &[u8]| phrase!("Extra balls: {balls}.", balls = list(it.iter().copied()));
            said.extend(further.map(extra));
            said.push(duel::words::outcome(names, winner, view.score, TARGET));
        }
    }
    sentences(said)
}

/// The latest ball, and whose it is.
fn landing(view: &View, names: &[Name; 2]) -> String {
    let Some(&ball) = view.landed.last() else { return tr("Drawing…").into() };
    let holders = Seat::BOTH.into_iter().filter(|&seat| view.picks[seat as usize].contains(ball));
    match holders.map(|seat| name(names, seat)).collect::<Vec<_>>() {
        holders if holders.is_empty() => phrase!("{ball}.", ball),
        holders => phrase!("{ball} is a match for {names}.", ball, names = list(holders)),
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ticket(error) => error.fmt(f),
            Self::SameTickets => f.write_str(tr("The two tickets are the same. Change a number.")),
            Self::NotNow => f.write_str(tr("That cannot be done at this point in the round.")),
        }
    }
}
