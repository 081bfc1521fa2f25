//! What a match says, besides whatever its games do.

use super::{Event, View};
use crate::{
    games::duel::{Seat, words::name},
    i18n::{msgid, phrase, tr},
    input::Name,
};

/// In English, for the page to translate.
pub const RULES: &str = msgid!("Play short games in turn. The first to win three is the champion.");

pub fn game(number: usize) -> String {
    phrase!("Game {number}", number)
}

/// Such as `Game 2: Super Lotto.`
pub fn game_and_title(number: usize, event: Event) -> String {
    phrase!("{game}: {title}.", game = game(number), title = tr(event.title()))
}

pub fn standing(view: &View) -> String {
    // Translators: {score} is as in "2 to 1". A match is several games.
    phrase!("Match: {score}", score = view.score.to_string())
}

pub fn champion(names: &[Name; 2], seat: Seat) -> String {
    phrase!("{name} is the champion!", name = name(names, seat))
}
