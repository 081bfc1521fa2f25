//! Who is shown at which seat of the lobby's table.

use super::{MOST_SEATS, Roster, Token};

const USUAL: [Token; MOST_SEATS] = [Token::Circle, Token::Star, Token::Heart, Token::Triangle];

/// The usual four tokens keep their seats, so that nothing moves under a finger. A chosen player
/// with another token takes an unused seat, or else that of someone who is not playing.
pub fn seating(roster: &Roster, chosen: &[Token]) -> [Token; MOST_SEATS] {
    let mut seats = USUAL;
    for &token in chosen.iter().filter(|token| !USUAL.contains(token)) {
        let free = seats.iter_mut().filter(|seat| !chosen.contains(seat));
        if let Some(seat) = free.min_by_key(|seat| roster.get(**seat).is_some()) {
            *seat = token;
        }
    }
    seats
}
