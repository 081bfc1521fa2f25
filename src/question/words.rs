//! The sentences about a question and its answer.

use super::{QuestionKind, QuestionView, Verdict};
use crate::{
    i18n::{Blank, list, phrase, plural, sentences, tr, tr_in},
    picture::{
        Picture,
        words::{spoken_flash, spoken_parts},
    },
    sound::{Sound, Tone},
    timer::Timer,
};

pub fn question(kind: QuestionKind) -> &'static str {
    match kind {
        QuestionKind::HowMany => tr("How many?"),
        QuestionKind::More => tr("Which has more?"),
        QuestionKind::About => tr("About how many?"),
    }
}

pub fn side(place: usize) -> &'static str {
    if place == 0 { tr_in("side", "Left") } else { tr_in("side", "Right") }
}

/// States the right answer. It never says that the player was wrong.
pub fn verdict(verdict: &Verdict) -> String {
    let truth = match verdict.counts[..] {
        [left, right] => {
            phrase!("{more} is more than {fewer}.", more = left.max(right), fewer = left.min(right))
        }
        _ => plural!("There is {count}.", "There are {count}.", verdict.counts.iter().sum::<i32>()),
    };
    sentences([if verdict.is_right() { tr("Yes!") } else { tr("Let’s look.") }.into(), truth])
}

/// How many marks have been tapped in the field of the last one.
fn count_so_far(asked: &QuestionView) -> Option<usize> {
    let field = asked.counted.last()?.0;
    Some(asked.counted.iter().filter(|mark| mark.0 == field).count())
}

/// For the live region: the question, its marks and its choices. With `ticks`, a flash is heard
/// instead of being told.
pub(crate) fn task(asked: &QuestionView, ticks: bool) -> String {
    if let Some(count) = count_so_far(asked) {
        return phrase!("{count}.", count);
    }
    // Marks that stay are named one by one, to be counted.
    let told = |picture: &Picture| match asked.can_count {
        true => sentences(spoken_parts(picture).into_iter().map(|part| phrase!("{part}.", part))),
        false => spoken_flash(picture),
    };
    let field = |(place, picture)| match asked.kind {
        // Translators: such as "Left: Stars in groups of 3, 2."
        QuestionKind::More => phrase!("{side}: {told}", side = side(place), told = told(picture)),
        _ => told(picture),
    };
    let choices = match asked.kind {
        QuestionKind::More => list([side(0), side(1)]),
        _ => list(asked.choices.iter().copied()),
    };
    let mut said = vec![question(asked.kind).to_owned()];
    said.extend(asked.pictures.iter().enumerate().filter(|_| asked.can_count || !ticks).map(field));
    said.extend(asked.look.offer().map(String::from));
    said.push(phrase!("Choices: {choices}.", choices));
    sentences(said)
}

/// `flash` is the timer of a flash that is running.
pub(crate) fn sound(asked: &QuestionView, given: Option<&Verdict>, flash: Option<Timer>) -> Sound {
    match (given, count_so_far(asked)) {
        (Some(given), _) => {
            Sound::new(if given.is_right() { Tone::Right } else { Tone::Gentle }, verdict(given))
        }
        // The end of a flash is silent, since its ticks may still be running.
        _ if asked.pictures.is_empty() => Sound::default(),
        (_, Some(count)) => Sound::new(Tone::Step, count.text()),
        _ => {
            let ticks = flash.map(|timer| Sound::of_flash(&Vec::from_iter(&asked.pictures), timer));
            Sound { speech: question(asked.kind).into(), ..ticks.unwrap_or_default() }
        }
    }
}
