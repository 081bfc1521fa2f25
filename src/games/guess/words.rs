//! Everything that Guess the number says.

use std::fmt;

use super::{Clue, Mode, Refusal, Rules, Stage, Step, Verdict, View, halving};
use crate::{
    figures::{counted, grouped, joined, percent},
    games::{Choice, Span},
    typed::{Name, NumberError},
};

pub const GREETING: &str = "Hello. Welcome to the computer guessing game.";
pub const NAME_PROMPT: &str = "Please enter your name";
pub const GUESS_PROMPT: &str = "What is your guess?";
pub const SECRET_PROMPT: &str = "Type the secret number";

pub fn how_to_play(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Hunt => &[
            "I think of a number, and you guess it before your tries run out. After each guess I say whether it was too low or too high.",
            "The number line shows what is still possible. A guess in the middle rules out the most.",
            "With “Choose the number”, someone hides a number for you to find.",
            "In Options you can change the range and the tries, or turn the tables and let me guess yours.",
        ],
        Mode::Reverse => &[
            "Think of a number in the range. I guess, and you say whether my guess is too low or too high.",
            "I always guess the middle of what is left, so each answer rules out half. If you slip, take your answer back.",
        ],
    }
}

fn called(name: &Name) -> &str {
    name.or("Player")
}

fn tries(count: usize) -> String {
    counted(count as i64, "try", "tries")
}

pub fn tries_left(count: usize) -> String {
    format!("{} left", tries(count))
}

pub fn remaining(span: Span) -> String {
    match span.size() {
        1 => format!("Only {} remains.", grouped(span.min())),
        _ => format!("{span} remain."),
    }
}

/// The large sentence at the top of the game.
pub fn headline(view: &View, name: &Name) -> String {
    let (name, made) = (called(name), tries(view.steps.len()));
    match (view.stage, view.steps.last()) {
        (Stage::Choosing, _) => format!("Hide a number from {}.", view.rules.range()),
        (Stage::Hunting { .. }, None) => format!("Welcome, {name}."),
        (Stage::Hunting { .. }, Some(step)) => {
            format!("{name}, your guess is {}.", step.clue.verdict.label())
        }
        (Stage::Won { .. }, _) => {
            format!("{name}, you guessed my number in {made}. Congratulations!")
        }
        (Stage::Lost { secret }, _) => {
            format!("Sorry, {name}, you lose. The number was {}.", grouped(secret))
        }
        (Stage::Asking { guess }, _) => format!("My guess is {}.", grouped(guess)),
        (Stage::Found { number }, _) => {
            format!("Your number is {}. I found it in {made}.", grouped(number))
        }
        (Stage::Conflict { .. }, _) => "No number fits those answers.".into(),
    }
}

/// The sentence under the headline.
pub fn detail(view: &View) -> String {
    let range = view.rules.range();
    let possible = view.remaining.unwrap_or(range);
    match (view.stage, view.steps.last()) {
        (Stage::Choosing, _) => "No peeking! The number is masked as you type it.".into(),
        (Stage::Hunting { hint: Some(guess), .. }, _) => {
            format!("Try {}. {}", grouped(guess), why_the_middle(possible))
        }
        (Stage::Hunting { .. }, Some(step)) if view.is_repeat() => {
            format!("You already tried {}.", grouped(step.clue.guess))
        }
        (Stage::Hunting { .. }, _) => format!("I am thinking of a number from {range}."),
        (Stage::Won { secret } | Stage::Lost { secret }, _) => coaching(view, secret),
        (Stage::Asking { .. }, None) => {
            format!(
                "Think of a number from {range}, and keep it to yourself. I start in the middle."
            )
        }
        (Stage::Asking { .. }, _) => why_the_middle(possible),
        (Stage::Found { .. }, _) => {
            format!(
                "Halving finds any number from {range} within {}.",
                tries(view.rules.certain_in() as usize)
            )
        }
        (Stage::Conflict { earlier }, _) => conflict(view, earlier),
    }
}

fn why_the_middle(possible: Span) -> String {
    match possible.size() {
        1 => "It is the only number left.".into(),
        2 => "Only two numbers are left, so either will do.".into(),
        size => {
            let (size, after) = (grouped(size), grouped(size / 2));
            format!(
                "It is the middle of {possible}, so at most {after} of those {size} numbers will be left."
            )
        }
    }
}

fn conflict(view: &View, earlier: Option<usize>) -> String {
    let Some(last) = view.steps.last().map(|step| step.clue) else { return String::new() };
    match earlier.and_then(|place| view.steps.get(place)) {
        Some(step) => {
            format!(
                "You said that {} and that {last}, but no whole number lies between them.",
                step.clue
            )
        }
        None => format!("You said that {last}, but your number is from {}.", view.rules.range()),
    }
}

/// One kind sentence on what went well or could go better.
fn coaching(view: &View, secret: i32) -> String {
    let wasted = view.steps.iter().filter(|step| step.wasted).count();
    let best = halving(view.rules.range(), secret).len();
    let won = matches!(view.stage, Stage::Won { .. });
    match wasted {
        0 if won && view.steps.len() < best => {
            format!("You beat halving, which takes {}.", tries(best))
        }
        0 if won && view.steps.len() == best => "That is as quick as halving.".into(),
        0 if !won && best > view.rules.tries().into() => {
            format!("That was a hard one: even halving takes {}.", tries(best))
        }
        0 => format!("Every guess taught you something. Halving takes {}.", tries(best)),
        _ => format!(
            "{} already ruled out. A number that is still possible always teaches you something.",
            counted(wasted as i64, "guess was", "guesses were"),
        ),
    }
}

/// What a guess achieved, for the review.
pub fn lesson(step: &Step) -> String {
    let left = counted(step.left.map_or(0, Span::size), "number left", "numbers left");
    match step.clue.verdict {
        Verdict::Right => "Found it".into(),
        _ if step.wasted => format!("Nothing new: {left}"),
        _ => left,
    }
}

pub fn take_back(clue: Clue) -> String {
    format!("Take back “{clue}”")
}

/// Tries play no part when the computer guesses.
pub fn best_play(rules: &Rules) -> Option<String> {
    let (found, size) = (grouped(rules.found_within(rules.tries())), grouped(rules.range().size()));
    (rules.mode == Mode::Hunt).then(|| {
        format!(
            "With {}, best play finds {found} of the {size} numbers: {}. It takes {} to be certain.",
            tries(rules.tries().into()),
            percent(rules.best_chance()),
            tries(rules.certain_in() as usize),
        )
    })
}

pub fn refusal(refusal: Refusal, name: &Name) -> String {
    let name = called(name);
    match refusal {
        Refusal::NotANumber(NumberError::Empty) => format!("{name}, type a number first."),
        Refusal::NotANumber(NumberError::NotWhole) => {
            format!("{name}, that is not a whole number. Try again!")
        }
        Refusal::OutsideRange => {
            format!("{name}, you entered a number outside the range. Try again!")
        }
        Refusal::BadSecret(range) => format!("The secret must be a whole number from {range}."),
        Refusal::NotNow => "That cannot be done at this point in the game.".into(),
    }
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View, name: &Name) -> String {
    let mut said = Vec::new();
    match (view.stage, view.steps.last()) {
        (Stage::Hunting { hint: Some(_), .. }, _) => said.push(detail(view)),
        (Stage::Hunting { .. }, Some(step)) => {
            said.push(format!("{}.", step.clue));
            said.extend(view.is_repeat().then(|| detail(view)));
            said.extend(view.remaining.map(remaining));
        }
        _ => said.extend([headline(view, name), detail(view)]),
    }
    if let Stage::Hunting { tries_left: left, .. } = view.stage {
        said.push(format!("{}.", tries_left(left)));
    }
    joined(said, " ")
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is {}", grouped(self.guess), self.verdict.label())
    }
}

/// The rules in force, in one line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let range = self.range();
        match self.mode {
            Mode::Hunt => {
                let (tries, chance) = (tries(self.tries().into()), percent(self.best_chance()));
                write!(f, "{range} · {tries} · Best play wins {chance}")
            }
            Mode::Reverse => {
                write!(
                    f,
                    "{range} · The computer needs at most {}",
                    tries(self.certain_in() as usize)
                )
            }
        }
    }
}
