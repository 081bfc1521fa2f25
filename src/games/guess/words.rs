//! Everything that Guess the number says. The constants are in English, for the page to translate.

use std::{fmt, iter};

use super::{Clue, Mode, Refusal, Rules, Stage, Step, Verdict, View, halving};
use crate::{
    games::{ChallengeWords, challenge},
    i18n::{facts, msgid, percent, phrase, plural, sentences, tr},
    input::{Name, NumberError, Span},
};

pub const GREETING: &str = msgid!("Hello. Welcome to the computer guessing game.");
pub const NAME_PROMPT: &str = msgid!("Please enter your name");
pub const GUESS_PROMPT: &str = msgid!("What is your guess?");
pub const SECRET_PROMPT: &str = msgid!("Type the secret number");
pub const NO_PEEKING: &str = msgid!("No peeking! The number is hidden as you type it.");

/// In English, for the page to translate.
pub fn how_to_play(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Hunt => &[
            msgid!(
                "I think of a number, and you guess it before your tries run out. After each guess I say whether it was too low or too high."
            ),
            msgid!(
                "The number line shows what is still possible. A guess in the middle rules out the most."
            ),
            msgid!(
                "A hint names the middle of what is left. A game with a hint does not count in Statistics."
            ),
            msgid!("With “Choose the number”, someone hides a number for you to find."),
            msgid!(
                "In Options you can change the numbers and the tries, or let me guess your number."
            ),
        ],
        Mode::Reverse => &[
            msgid!(
                "Think of a number in the range. I guess, and you say whether my guess is too low or too high."
            ),
            msgid!(
                "I always guess the middle of what is left, so each answer rules out half. If you make a mistake, take your answer back."
            ),
        ],
    }
}

fn display_name(name: &Name) -> &str {
    // Translators: what the computer calls someone who gave no name. It must suit any gender.
    name.or(tr("Player"))
}

pub fn tries_left(count: usize) -> String {
    plural!("{count} try left", "{count} tries left", count)
}

pub fn remaining(span: Span) -> String {
    let (min, max) = span.bounds();
    match span.size() {
        1 => phrase!("Only {number} remains.", number = min),
        _ => phrase!("{min} to {max} remain.", min, max),
    }
}

pub fn hide_a_number(range: Span) -> String {
    let (min, max) = range.bounds();
    phrase!("Hide a number from {min} to {max}.", min, max)
}

/// On the latest of a hunt's guesses.
pub(super) fn verdict(name: &str, steps: &[Step]) -> Option<String> {
    Some(match steps.last()?.clue.verdict {
        Verdict::TooLow => phrase!("{name}, your guess is too low.", name),
        Verdict::TooHigh => phrase!("{name}, your guess is too high.", name),
        Verdict::Right => plural!(
            "{name}, you guessed my number in {count} try. Congratulations!",
            "{name}, you guessed my number in {count} tries. Congratulations!",
            steps.len(),
            name,
        ),
    })
}

pub(super) fn already_tried(step: &Step) -> String {
    phrase!("You already tried {guess}.", guess = step.clue.guess)
}

/// The large sentence at the top of the game.
pub fn headline(view: &View, name: &Name) -> String {
    let (name, tries) = (display_name(name), view.steps.len());
    match view.stage {
        Stage::Choosing => hide_a_number(view.rules.range()),
        Stage::Hunting { .. } | Stage::Won { .. } => {
            verdict(name, &view.steps).unwrap_or_else(|| phrase!("Welcome, {name}.", name))
        }
        Stage::Lost { secret } => {
            phrase!("Sorry, {name}, you lose. The number was {secret}.", name, secret)
        }
        Stage::Asking { guess } => phrase!("My guess is {guess}.", guess),
        Stage::Found { number } => plural!(
            "Your number is {number}. I found it in {count} try.",
            "Your number is {number}. I found it in {count} tries.",
            tries,
            number,
        ),
        Stage::Conflict { .. } => tr("No number fits those answers.").into(),
    }
}

/// The sentence under the headline.
pub fn detail(view: &View) -> String {
    let (min, max) = view.rules.range().bounds();
    let possible = view.remaining.unwrap_or(view.rules.range());
    match (view.stage, view.steps.last()) {
        (Stage::Choosing, _) => tr(NO_PEEKING).into(),
        (Stage::Hunting { hint: Some(guess), .. }, _) => {
            sentences([phrase!("Try {guess}.", guess), why_the_middle(possible)])
        }
        (Stage::Hunting { .. }, Some(step)) if view.is_repeat() => already_tried(step),
        (Stage::Hunting { .. }, _) => {
            phrase!("I am thinking of a number from {min} to {max}.", min, max)
        }
        (Stage::Won { secret } | Stage::Lost { secret }, _) => coaching(view, secret),
        (Stage::Asking { .. }, None) => phrase!(
            "Think of a number from {min} to {max}, and keep it to yourself. I start in the middle.",
            min,
            max,
        ),
        (Stage::Asking { .. }, _) => why_the_middle(possible),
        (Stage::Found { .. }, _) => plural!(
            "Halving finds any number from {min} to {max} within {count} try.",
            "Halving finds any number from {min} to {max} within {count} tries.",
            view.rules.certain_in(),
            min,
            max,
        ),
        (Stage::Conflict { earlier }, _) => conflict(view, earlier),
    }
}

fn why_the_middle(possible: Span) -> String {
    let (min, max) = possible.bounds();
    match possible.size() {
        1 => tr("It is the only number left.").into(),
        2 => tr("Only two numbers are left, so either will do.").into(),
        size => plural!(
            "It is the middle of {min} to {max}, so at most {half} of that {count} number will be left.",
            "It is the middle of {min} to {max}, so at most {half} of those {count} numbers will be left.",
            size,
            min,
            max,
            half = size / 2,
        ),
    }
}

fn conflict(view: &View, earlier: Option<usize>) -> String {
    let Some(last) = view.steps.last().map(|step| step.clue) else { return String::new() };
    let earlier = earlier.and_then(|place| view.steps.get(place)).map(|step| step.clue.guess);
    let (guess, (min, max)) = (last.guess, view.rules.range().bounds());
    match (earlier, last.verdict) {
        (Some(earlier), Verdict::TooLow) => phrase!(
            "You said that {earlier} is too high and that {guess} is too low, but no whole number lies between them.",
            earlier,
            guess,
        ),
        (Some(earlier), _) => phrase!(
            "You said that {earlier} is too low and that {guess} is too high, but no whole number lies between them.",
            earlier,
            guess,
        ),
        (None, Verdict::TooLow) => phrase!(
            "You said that {guess} is too low, but your number is from {min} to {max}.",
            guess,
            min,
            max,
        ),
        (None, _) => phrase!(
            "You said that {guess} is too high, but your number is from {min} to {max}.",
            guess,
            min,
            max,
        ),
    }
}

/// One kind sentence on what went well or could go better.
fn coaching(view: &View, secret: i32) -> String {
    let wasted = view.steps.iter().filter(|step| step.wasted).count();
    let best = halving(view.rules.range(), secret).len();
    let won = matches!(view.stage, Stage::Won { .. });
    match wasted {
        0 if won && view.steps.len() < best => plural!(
            "You beat halving, which takes {count} try.",
            "You beat halving, which takes {count} tries.",
            best,
        ),
        0 if won && view.steps.len() == best => tr("That is as quick as halving.").into(),
        0 if !won && best > view.rules.tries().into() => plural!(
            "That was a hard one: even halving takes {count} try.",
            "That was a hard one: even halving takes {count} tries.",
            best,
        ),
        0 => plural!(
            "Every guess taught you something. Halving takes {count} try.",
            "Every guess taught you something. Halving takes {count} tries.",
            best,
        ),
        _ => sentences([
            plural!(
                "{count} guess was already ruled out.",
                "{count} guesses were already ruled out.",
                wasted,
            ),
            tr("A number that is still possible always teaches you something.").into(),
        ]),
    }
}

/// What a guess achieved, for the review.
pub fn lesson(step: &Step) -> String {
    let left = step.left.map_or(0, Span::size);
    match step.clue.verdict {
        // Translators: the guess was the hidden number.
        Verdict::Right => tr("Found it").into(),
        _ if step.wasted => {
            plural!("Nothing new: {count} number left", "Nothing new: {count} numbers left", left)
        }
        _ => plural!("{count} number left", "{count} numbers left", left),
    }
}

pub fn take_back(clue: Clue) -> String {
    // Translators: {answer} is quoted, as in "4 is too high".
    phrase!("Take back “{answer}”", answer = clue.to_string())
}

/// Tries play no part when the computer guesses.
pub fn best_play(rules: &Rules) -> Option<String> {
    let odds = plural!(
        "Halving means always guessing the middle. With {count} try, it finds {found} of the {size} numbers: {chance}.",
        "Halving means always guessing the middle. With {count} tries, it finds {found} of the {size} numbers: {chance}.",
        rules.tries(),
        found = rules.found_within(rules.tries()),
        size = rules.range().size(),
        chance = percent(rules.best_chance()),
    );
    let certainty = plural!(
        "It takes {count} try to be certain.",
        "It takes {count} tries to be certain.",
        rules.certain_in(),
    );
    (rules.mode == Mode::Hunt).then(|| sentences([odds, certainty]))
}

pub fn refusal(refusal: Refusal, name: &Name) -> String {
    refusal_to(display_name(name), refusal)
}

pub(super) fn refusal_to(name: &str, refusal: Refusal) -> String {
    match refusal {
        Refusal::NotANumber(NumberError::Empty) => phrase!("{name}, type a number first.", name),
        Refusal::NotANumber(NumberError::NotWhole) => {
            phrase!("{name}, that is not a whole number. Try again!", name)
        }
        Refusal::OutsideRange => {
            phrase!("{name}, you entered a number outside the range. Try again!", name)
        }
        Refusal::BadSecret(range) => {
            let (min, max) = range.bounds();
            phrase!("The secret must be a whole number from {min} to {max}.", min, max)
        }
        Refusal::NotNow => tr("That cannot be done at this point in the game.").into(),
    }
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View, name: &Name) -> String {
    let mut said = Vec::new();
    match (view.stage, view.steps.last()) {
        (Stage::Hunting { hint: Some(_), .. }, _) => said.push(detail(view)),
        (Stage::Hunting { .. }, Some(step)) => {
            // Translators: {verdict} is a sentence without its full stop, as in "4 is too high".
            said.push(phrase!("{verdict}.", verdict = step.clue.to_string()));
            said.extend(view.is_repeat().then(|| detail(view)));
            said.extend(view.remaining.map(remaining));
        }
        _ => said.extend([headline(view, name), detail(view)]),
    }
    if let Stage::Hunting { tries_left, .. } = view.stage {
        said.push(plural!("{count} try left.", "{count} tries left.", tries_left));
    }
    sentences(said)
}

/// The rules in one line, and whether a link to them starts with a chosen number.
pub(crate) fn setup(rules: &Rules, chosen: bool) -> String {
    let secret = chosen.then(|| tr("Starts with the chosen number").into());
    facts(iter::once(rules.to_string()).chain(secret))
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let guess = self.guess;
        f.write_str(&match self.verdict {
            Verdict::TooLow => phrase!("{guess} is too low", guess),
            Verdict::Right => phrase!("{guess} is right", guess),
            Verdict::TooHigh => phrase!("{guess} is too high", guess),
        })
    }
}

/// The rules in force, in one line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut said = vec![self.range().to_string()];
        match self.mode {
            Mode::Hunt => said.push(plural!("{count} try", "{count} tries", self.tries())),
            Mode::Reverse => said.push(plural!(
                "The computer needs at most {count} try",
                "The computer needs at most {count} tries",
                self.certain_in(),
            )),
        }
        f.write_str(&facts(said))
    }
}

/// Why this game sets no record, if it does not.
pub fn remark(view: &View) -> Option<&'static str> {
    match view.stage {
        Stage::Hunting { chosen: true, .. } => Some(tr("Someone chose this number.")),
        _ => view.is_hinted.then(|| tr("With a hint, this game does not count in Statistics.")),
    }
}

/// A score is the tries that it took, or 0 for a loss.
pub(super) const CHALLENGE: ChallengeWords = ChallengeWords {
    own_result: |attempt, _| {
        let result = match attempt.score {
            0 => tr("I did not find it.").into(),
            tries => plural!("I found it in {count} try.", "I found it in {count} tries.", tries),
        };
        sentences([result].into_iter().chain(attempt.helped.then(|| tr("I had a hint.").into())))
    },
    friends_result,
    comparison: |own, friend| match own.min(friend) {
        0 => friends_result(friend),
        _ => challenge::comparison(own, friend),
    },
};

fn friends_result(tries: u32) -> String {
    match tries {
        0 => tr("Your friend did not find it.").into(),
        _ => plural!(
            "Your friend found it in {count} try.",
            "Your friend found it in {count} tries.",
            tries
        ),
    }
}
