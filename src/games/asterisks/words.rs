//! Everything that Asterisks says.

use std::fmt;

use super::{
    Field, Layout, Marks, Mode, PRACTICE_ROUNDS, Player, Refusal, Reveal, Rules, Score, Stage,
    View, Win, field::group_size,
};
use crate::{
    figures::{counted, decimal, joined},
    games::Choice,
    typed::{Name, NumberError},
};

pub fn how_to_play(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Duel => &[
            "Count the asterisks. Player 1 types a guess, then player 2. Typing is masked, so no one can copy.",
            "If exactly one of you is right, that player gets a point. With “Closest wins”, the nearer guess does.",
            "The first to reach the target score wins, and a new game starts by itself.",
            "Options has a flash to test quick eyes, ten-frames for little ones, solo practice, and a way to play with a whole class.",
        ],
        Mode::Practice => &[
            "Look at the asterisks, and type how many you think there are. Close is good!",
            "After ten rounds, a chart shows how far off you usually are, and whether you run high or low.",
        ],
        Mode::Class => &[
            "Show the asterisks, ask the room how many, then reveal them in groups. No one types a guess.",
            "F flashes, A shows again, R reveals and N moves on. Page Down or a slide clicker takes the usual next step.",
        ],
    }
}

pub fn name(names: &[Name; 2], player: Player) -> &str {
    names[player as usize].or(["Player 1", "Player 2"][player as usize])
}

pub fn prompt(mode: Mode, names: &[Name; 2], player: Player) -> String {
    match mode {
        Mode::Duel => format!("{} enter a guess", name(names, player)),
        _ => "How many asterisks?".into(),
    }
}

pub fn answer(count: i32) -> String {
    format!("The answer is {count}.")
}

pub fn round(view: &View) -> String {
    match view.rules.mode {
        Mode::Practice => format!("Round {} of {PRACTICE_ROUNDS}", view.round),
        _ => format!("Round {}", view.round),
    }
}

/// What stands in for a field that is not showing.
pub fn cover(view: &View) -> String {
    match (&view.stage, view.rules.flash()) {
        (Stage::Waiting, Some(1000)) => "Eyes here! You get 1 second.".into(),
        (Stage::Waiting, Some(flash)) => {
            format!("Eyes here! You get {} seconds.", in_seconds(flash))
        }
        _ => "How many did you see?".into(),
    }
}

pub fn round_result(names: &[Name; 2], winner: Option<Player>) -> String {
    match winner {
        Some(player) => format!("{} wins the round!", name(names, player)),
        None => "No one wins!".into(),
    }
}

pub fn game_result(names: &[Name; 2], winner: Player) -> String {
    format!("{} wins the game!", name(names, winner))
}

pub fn last_game(names: &[Name; 2], (winner, score): (Player, Score)) -> String {
    format!("Last game, {score}: {}", game_result(names, winner))
}

/// `3 rows of 8, and 3 more.`
pub fn explanation(layout: Layout, count: i32) -> String {
    let (one, many) = match layout {
        Layout::Rows => ("row of 8", "rows of 8"),
        _ => ("ten", "tens"),
    };
    let size = group_size(layout).unwrap_or(10);
    match (count / size, count % size) {
        (0, rest) => format!("{} short of {}.", size - rest, counted(1, one, many)),
        (full, 0) => format!("{}.", counted(full, one, many)),
        (full, rest) => format!("{}, and {rest} more.", counted(full, one, many)),
    }
}

pub fn attempt(count: i32, guess: i32) -> String {
    match guess - count {
        0 => format!("You said {guess}. Spot on!"),
        over @ 1.. => format!("You said {guess}: {over} too many."),
        under => format!("You said {guess}: {} too few.", -under),
    }
}

/// Thousandths as a percentage.
pub fn error_size(thousandths: i32) -> String {
    format!("{}%", decimal(f64::from(thousandths.abs()) / 10.0, 1))
}

pub fn practice_result(marks: Marks) -> String {
    if marks.error == 0 {
        return "Your typical error is 0%. Every count was right!".into();
    }
    // A lean under a third of the typical error is too small for ten rounds to show.
    let lean = match marks.lean {
        lean if lean.abs() * 3 < marks.error => "You run neither high nor low.".into(),
        lean @ 1.. => format!("You run high, by {} on average.", error_size(lean)),
        lean => format!("You run low, by {} on average.", error_size(lean)),
    };
    format!("Your typical error is {}. {lean}", error_size(marks.error))
}

/// A time as a short label.
pub fn seconds(milliseconds: u16) -> String {
    format!("{} s", in_seconds(milliseconds))
}

fn in_seconds(milliseconds: u16) -> String {
    let seconds = decimal(f64::from(milliseconds) / 1000.0, 3);
    seconds.trim_end_matches('0').trim_end_matches('.').into()
}

/// Each row in words, because screen readers skip or merge `*`.
pub fn spoken_rows(field: &Field) -> Vec<String> {
    let part = match field.layout {
        Layout::Rows => "Row",
        Layout::Frames => "Ten-frame",
        Layout::Scatter => "Strip",
    };
    let spoken = |(place, stars)| {
        format!("{part} {}: {}", place + 1, joined(std::iter::repeat_n("star", stars), ", "))
    };
    field.parts().into_iter().enumerate().map(spoken).collect()
}

/// A flash is too short to step through, so its groups are spoken once.
pub fn spoken_flash(field: &Field) -> String {
    format!("Stars in groups of {}.", joined(field.parts(), ", "))
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View, names: &[Name; 2]) -> String {
    let mut said = Vec::new();
    match &view.stage {
        Stage::Waiting => {
            let button = if view.rules.mode == Mode::Class { "Flash" } else { "Ready" };
            said.push(format!("{}. Press {button} to see the asterisks.", round(view)));
        }
        Stage::Thinking => said.push(format!("{}. How many asterisks?", round(view))),
        Stage::Turn(Player::One) if view.rules.mode == Mode::Practice => {
            said.push(format!("{}. Your guess.", round(view)));
        }
        Stage::Turn(player) => {
            said.push(format!(
                "{}, {}. Over to {}.",
                round(view),
                view.score,
                name(names, *player)
            ));
        }
        Stage::Revealed { count, reveal } => {
            said.push(answer(*count));
            said.push(outcome(view, names, *count, reveal));
            return joined(said, " ");
        }
    }
    if view.showing.is_none() && view.stage != Stage::Waiting {
        said.push("The asterisks are covered.".into());
    }
    said.extend(view.shown_answer.map(answer));
    joined(said, " ")
}

fn outcome(view: &View, names: &[Name; 2], count: i32, reveal: &Reveal) -> String {
    match reveal {
        Reveal::Duel { guesses: [one, two], round_winner, game_winner } => {
            let result = match game_winner {
                Some(winner) => game_result(names, *winner),
                None => round_result(names, *round_winner),
            };
            format!("The guesses were {one} and {two}. {result} {}.", view.score)
        }
        Reveal::Practice { guess } => attempt(count, *guess),
        Reveal::PracticeOver { guess, marks, .. } => {
            format!("{} {}", attempt(count, *guess), practice_result(*marks))
        }
        Reveal::Class => explanation(view.rules.layout, count),
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} to {}", self.0[0], self.0[1])
    }
}

/// The rules in force, in one line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Counts {} · {}", self.counts(), self.layout.label())?;
        if let Some(flash) = self.flash() {
            write!(f, " · Flash {}", seconds(flash))?;
        }
        match (self.mode, self.win) {
            (Mode::Duel, Win::Exact) => write!(f, " · First to {}", self.target()),
            (Mode::Duel, win) => write!(f, " · {} · First to {}", win.label(), self.target()),
            (mode, _) => write!(f, " · {}", mode.label()),
        }
    }
}

/// A refusal never repeats what was typed: the other player is watching.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotANumber(NumberError::Empty) => f.write_str("Type a number first."),
            Self::NotANumber(NumberError::NotWhole) => {
                f.write_str("That is not a whole number. Try again!")
            }
            Self::OutsideRange(counts) => write!(f, "Guess a number from {counts}."),
            Self::NotNow => f.write_str("That cannot be done at this point in the round."),
        }
    }
}
