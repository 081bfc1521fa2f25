//! Everything that Asterisks says.

use std::{fmt, iter};

use super::{Accuracy, Layout, Mode, PRACTICE_ROUNDS, Refusal, Reveal, Rules, Stage, View, Win};
use crate::{
    games::{
        duel,
        duel::{Seat, words::name},
    },
    i18n::{decimal, facts, msgid, percentage, phrase, plural, sentences, tr},
    input::{Choice, Name, NumberError},
    picture::words::{answer, seconds},
};

/// In English, for the page to translate.
pub fn how_to_play(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Duel => &[
            msgid!(
                "Count the asterisks. Player 1 types a guess, then player 2. What you type is hidden, so no one can copy."
            ),
            msgid!(
                "If exactly one of you is right, that player gets a point. With “Closest wins”, the nearer guess does."
            ),
            msgid!(
                "When you are both right, “Make it harder” shows the next asterisks only for a moment."
            ),
            msgid!("The first to reach the target score wins, and a new game starts by itself."),
            msgid!(
                "Options has a flash to test quick eyes, ten-frames for little ones, and a way to play with a whole class."
            ),
        ],
        Mode::Practice => &[
            msgid!("Look at the asterisks, and type how many you think there are. Close is good!"),
            msgid!(
                "After ten rounds, a chart shows how far off you usually are, and whether you tend to guess too many or too few."
            ),
        ],
        Mode::Class => &[
            msgid!(
                "Show the asterisks, ask the room how many, then reveal them in groups. No one types a guess."
            ),
            msgid!(
                "F flashes, A shows again, R reveals and N moves on. Page Down or a slide clicker takes the usual next step."
            ),
        ],
    }
}

pub fn prompt(mode: Mode, names: &[Name; 2], seat: Seat) -> String {
    match mode {
        Mode::Duel => duel::words::prompt(names, seat),
        _ => tr("How many asterisks?").into(),
    }
}

pub fn round(view: &View) -> String {
    let round = view.round;
    match view.rules.mode {
        Mode::Practice => phrase!("Round {round} of {rounds}", round, rounds = PRACTICE_ROUNDS),
        _ => duel::words::round(round),
    }
}

/// What stands in for a field that is not showing.
pub fn cover(view: &View) -> String {
    match (&view.stage, view.flash_ms) {
        (Stage::Waiting, Some(flash)) if flash % 1000 == 0 => plural!(
            "Eyes here! You get {count} second.",
            "Eyes here! You get {count} seconds.",
            flash / 1000,
        ),
        (Stage::Waiting, Some(flash)) => {
            let fraction = decimal(f64::from(flash) / 1000.0, 1);
            phrase!("Eyes here! You get {fraction} seconds.", fraction)
        }
        _ => tr("How many did you see?").into(),
    }
}

pub fn last_game(view: &View, names: &[Name; 2]) -> Option<String> {
    let (winner, score) = view.last_game?;
    let names = view.last_winner_name.clone().map_or(names.clone(), |name| [name.clone(), name]);
    let (score, name) = (score.to_string(), name(&names, winner));
    Some(phrase!("Last game, {score}: {name} wins the game!", score, name))
}

/// `3 rows of 8, and 3 more.`
pub fn explanation(layout: Layout, count: i32) -> String {
    let size = if layout == Layout::Rows { 8 } else { 10 };
    match (layout, count / size, count % size) {
        (Layout::Rows, 0, rest) => phrase!("{missing} short of 1 row of 8.", missing = size - rest),
        (Layout::Rows, rows, 0) => plural!("{count} row of 8.", "{count} rows of 8.", rows),
        (Layout::Rows, rows, rest) => plural!(
            "{count} row of 8, and {rest} more.",
            "{count} rows of 8, and {rest} more.",
            rows,
            rest,
        ),
        (_, 0, rest) => {
            phrase!("{full} in the frame, and {empty} empty.", full = rest, empty = size - rest)
        }
        (_, tens, 0) => plural!("{count} ten.", "{count} tens.", tens),
        (_, tens, rest) => {
            plural!("{count} ten, and {rest} more.", "{count} tens, and {rest} more.", tens, rest)
        }
    }
}

pub fn attempt(count: i32, guess: i32) -> String {
    match i64::from(guess) - i64::from(count) {
        0 => phrase!("You said {guess}. Spot on!", guess),
        over @ 1.. => phrase!("You said {guess}: {over} too many.", guess, over),
        under => phrase!("You said {guess}: {under} too few.", guess, under = -under),
    }
}

/// Thousandths as a percentage.
pub fn error_size(thousandths: i32) -> String {
    percentage(f64::from(thousandths).abs() / 10.0, 1)
}

pub fn practice_result(accuracy: Accuracy) -> String {
    let typical = |error: String| phrase!("On average, your guesses were off by {error}.", error);
    if accuracy.error == 0 {
        return sentences([typical(percentage(0.0, 0)), tr("Every count was right!").into()]);
    }
    // A lean under a third of the typical error is too small for ten rounds to show.
    let share = error_size(accuracy.bias);
    let bias = match i64::from(accuracy.bias) {
        bias if bias.abs() * 3 < accuracy.error.into() => {
            tr("You guess too many about as much as too few.").into()
        }
        1.. => phrase!("You tend to guess too many, by {share} on average.", share),
        _ => phrase!("You tend to guess too few, by {share} on average.", share),
    };
    sentences([typical(error_size(accuracy.error)), bias])
}

/// What the live region says on reaching this view.
pub fn announcement(view: &View, names: &[Name; 2]) -> String {
    let round = round(view);
    let mut said = vec![match &view.stage {
        Stage::Waiting if view.rules.mode == Mode::Class => {
            phrase!("{round}. Press Flash to see the asterisks.", round)
        }
        Stage::Waiting => phrase!("{round}. Press Ready to see the asterisks.", round),
        Stage::Thinking => phrase!("{round}. How many asterisks?", round),
        Stage::Turn(Seat::One) if view.rules.mode == Mode::Practice => {
            phrase!("{round}. Your guess.", round)
        }
        &Stage::Turn(seat) => duel::words::turn(view.round, view.score, names, seat),
        Stage::Revealed { count, reveal } => {
            let result = [answer(*count), outcome(view, names, *count, reveal)];
            let offer = view.can_be_made_harder.then(|| tr("You can make it harder."));
            return sentences(
                result.into_iter().chain(remarks(view).chain(offer).map(String::from)),
            );
        }
    }];
    if view.picture.is_none() && view.stage != Stage::Waiting {
        said.push(tr("The asterisks are covered.").into());
    }
    said.extend(view.look.offer().map(String::from));
    said.extend(view.shown_answer.map(answer));
    sentences(said)
}

/// What a result owes to a second look or to a shown answer.
pub fn remarks(view: &View) -> impl Iterator<Item = &'static str> {
    use Reveal::{Duel, PracticeOver};
    let is_last = matches!(
        view.stage,
        Stage::Revealed { reveal: Duel { game_winner: Some(_), .. } | PracticeOver { .. }, .. }
    );
    let no_record = tr("The answer was shown, so this game does not count in Statistics.");
    view.look.remark().into_iter().chain((is_last && view.helped).then_some(no_record))
}

fn outcome(view: &View, names: &[Name; 2], count: i32, reveal: &Reveal) -> String {
    match *reveal {
        Reveal::Duel { guesses: [one, two], round_winner, .. } => sentences([
            phrase!("The guesses were {one} and {two}.", one, two),
            duel::words::outcome(names, round_winner, view.score, view.rules.target()),
        ]),
        Reveal::Practice { guess } => attempt(count, guess),
        Reveal::PracticeOver { guess, accuracy, .. } => {
            sentences([attempt(count, guess), practice_result(accuracy)])
        }
        Reveal::Class => explanation(view.rules.layout, count),
    }
}

/// The rules in one line, with the switch if a link would carry it.
pub(crate) fn setup(rules: &Rules, answer_shown: bool) -> String {
    let switch = answer_shown.then(|| tr("The answer is shown").into());
    facts(iter::once(rules.to_string()).chain(switch))
}

/// The rules in force, in one line.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (min, max) = self.counts().bounds();
        let mut said = vec![phrase!("Counts {min} to {max}", min, max), self.layout.label().into()];
        said.extend(self.flash().map(|flash| phrase!("Flash {time}", time = seconds(flash))));
        if self.mode == Mode::Duel {
            said.extend((self.win != Win::Exact).then(|| self.win.label().into()));
            said.push(duel::words::first_to(self.target()));
        } else {
            said.push(self.mode.label().into());
        }
        f.write_str(&facts(said))
    }
}

/// A refusal never repeats what was typed: the other player is watching.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotANumber(NumberError::Empty) => f.write_str(tr("Type a number first.")),
            Self::NotANumber(NumberError::NotWhole) => {
                f.write_str(tr("That is not a whole number. Try again!"))
            }
            Self::OutsideRange(counts) => {
                let (min, max) = counts.bounds();
                f.write_str(&phrase!("Guess a number from {min} to {max}.", min, max))
            }
            Self::NotNow => f.write_str(tr("That cannot be done at this point in the round.")),
        }
    }
}
