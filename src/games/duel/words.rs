//! The sentences that every game for two uses.

use std::fmt;

use super::{Score, Seat, Tally};
use crate::{
    i18n::{phrase, sentences, tr},
    input::Name,
};

pub fn name(names: &[Name; 2], seat: Seat) -> &str {
    names[seat as usize].or(match seat {
        Seat::One => tr("Player 1"),
        Seat::Two => tr("Player 2"),
    })
}

pub fn prompt(names: &[Name; 2], seat: Seat) -> String {
    phrase!("{name} enter a guess", name = name(names, seat))
}

pub(crate) fn round(round: u64) -> String {
    phrase!("Round {round}", round)
}

pub(crate) fn first_to(points: u8) -> String {
    phrase!("First to {points}", points)
}

/// For the live region, as a round begins.
pub(crate) fn turn(number: u64, score: Score, names: &[Name; 2], seat: Seat) -> String {
    let (round, score, name) = (round(number), score.to_string(), name(names, seat));
    phrase!("{round}, {score}. Over to {name}.", round, score, name)
}

pub fn round_result(names: &[Name; 2], winner: Option<Seat>) -> String {
    match winner {
        Some(seat) => phrase!("{name} wins the round!", name = name(names, seat)),
        None => tr("No one wins!").into(),
    }
}

pub fn game_result(names: &[Name; 2], winner: Seat) -> String {
    phrase!("{name} wins the game!", name = name(names, winner))
}

/// For the live region: who has won the round or the game, and the score.
pub(crate) fn outcome(names: &[Name; 2], winner: Option<Seat>, score: Score, target: u8) -> String {
    let result = match score.winner(target) {
        Some(winner) => game_result(names, winner),
        None => round_result(names, winner),
    };
    sentences([result, phrase!("{score}.", score = score.to_string())])
}

/// `Sam 3, Jo 2`
pub fn tally(names: &[Name; 2], Tally([wins, other_wins]): Tally) -> String {
    let [name, other] = Seat::BOTH.map(|seat| name(names, seat));
    if [name, other].iter().any(|name| name.ends_with(char::is_numeric)) {
        // Translators: the same as the next, for names such as "Player 1".
        return phrase!("{name}: {wins}, {other}: {other_wins}", name, wins, other, other_wins);
    }
    // Translators: each player's name, and the games that they have won.
    phrase!("{name} {wins}, {other} {other_wins}", name, wins, other, other_wins)
}

pub(crate) fn spoken_tally(names: &[Name; 2], games: Tally) -> String {
    // Translators: {tally} is as in "Sam 3, Jo 2".
    phrase!("Games won: {tally}.", tally = tally(names, games))
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Translators: a score, with player 1's points first.
        f.write_str(&phrase!("{one} to {two}", one = self.0[0], two = self.0[1]))
    }
}
