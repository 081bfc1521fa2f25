//! Everything that the duel says. Its verdicts are those of the game for one.

use super::{Stage, View};
use crate::{
    games::{
        duel,
        duel::{Seat, words::name},
        guess::{reasoning::is_repeat, words as solo},
    },
    i18n::{facts, phrase, sentences, tr},
    input::{Name, Span},
};

pub fn how_to_play(target: u8) -> [&'static str; 3] {
    [
        tr(
            "Each of you has a secret number to find. Take turns to guess, and hear whether it was too low or too high.",
        ),
        match target {
            1 => tr("Find yours in fewer turns than the other player to win."),
            _ => tr(
                "Find yours in fewer turns than the other player to get a point. The first to 2 points wins.",
            ),
        },
        tr("With “Choose each other’s number”, you hide the numbers yourselves."),
    ]
}

pub(super) fn rules(range: Span, target: u8) -> String {
    facts([tr("Two players").into(), range.to_string(), duel::words::first_to(target)])
}

/// The label of the box.
pub fn prompt(view: &View, names: &[Name; 2], seat: Seat) -> String {
    match view.stage {
        Stage::Hiding(_) => {
            let (name, other) = (name(names, seat), name(names, seat.other()));
            phrase!("{name}, hide a number for {other}", name, other)
        }
        _ => duel::words::prompt(names, seat),
    }
}

/// The sentence above a player's number line.
pub fn verdict(view: &View, names: &[Name; 2], seat: Seat) -> String {
    let (name, steps) = (name(names, seat), &view.hunts[seat as usize]);
    solo::verdict(name, steps).unwrap_or_else(|| phrase!("{name}, find your number.", name))
}

/// The sentences under it.
pub fn detail(view: &View, seat: Seat) -> String {
    sentences(repeat(view, seat).into_iter().chain([standing(view, seat)]))
}

fn repeat(view: &View, seat: Seat) -> Option<String> {
    let steps = &view.hunts[seat as usize];
    steps.last().filter(|_| is_repeat(steps) && view.turn().is_some()).map(solo::already_tried)
}

/// What is still possible, or what the secret was.
fn standing(view: &View, seat: Seat) -> String {
    let was = |secret: i32| phrase!("The number was {secret}.", secret);
    match (view.stage, view.hunts[seat as usize].last()) {
        (Stage::Over { secrets, .. }, _) => was(secrets[seat as usize]),
        (_, Some(step)) if view.has_found(seat) => was(step.clue.guess),
        (_, last) => {
            let possible = last.and_then(|step| step.left).unwrap_or(view.range);
            let last_guess = view
                .has_found(seat.other())
                .then(|| tr("One guess is left to make it a tie.").into());
            sentences([solo::remaining(possible)].into_iter().chain(last_guess))
        }
    }
}

/// What the live region says on reaching this view: the last verdict, and what the next player has left.
pub(super) fn announcement(view: &View, names: &[Name; 2]) -> String {
    let latest = view.last_guesser().map(|seat| verdict(view, names, seat));
    let rest = match (view.stage, view.last_guesser()) {
        (Stage::Hiding(seat), _) => vec![
            duel::words::turn(view.round, view.score, names, seat),
            solo::hide_a_number(view.range),
        ],
        (Stage::Turn(seat), None) => {
            vec![duel::words::turn(view.round, view.score, names, seat), standing(view, seat)]
        }
        (Stage::Turn(seat), Some(_)) => {
            vec![phrase!("Over to {name}.", name = name(names, seat)), standing(view, seat)]
        }
        (Stage::Over { winner, .. }, _) => {
            let missed = winner.map(|winner| standing(view, winner.other()));
            let outcome = duel::words::outcome(names, winner, view.score, view.target);
            missed.into_iter().chain([outcome]).collect()
        }
    };
    let repeat = view.last_guesser().and_then(|seat| repeat(view, seat));
    sentences(latest.into_iter().chain(repeat).chain(rest))
}
