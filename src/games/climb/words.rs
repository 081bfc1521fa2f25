//! Everything that Climb says. None of it judges anyone's ability.

use super::{Stage, View};
use crate::{
    games::{ChallengeWords, challenge},
    i18n::{facts, msgid, phrase, plural, sentences, tr},
    question,
    random::Seed,
};

/// In English, for the page to translate.
pub const INVITATION: &str = msgid!("How sharp is your eye?");
pub const RULES: &str = msgid!("Each right answer is a step up. Three misses end the climb.");
pub const REPLAY: &str = msgid!("You have tried this climb before, so it does not count again.");

pub fn steps(height: u32) -> String {
    plural!("{count} step", "{count} steps", height)
}

pub fn misses_left(misses: usize) -> String {
    plural!("{count} miss left", "{count} misses left", misses)
}

pub fn best(best: u32) -> String {
    phrase!("Your best: {best}", best)
}

pub fn to_beat(score: u32) -> String {
    phrase!("To beat: {score}", score)
}

pub fn result(height: u32) -> String {
    plural!("You climbed {count} step.", "You climbed {count} steps.", height)
}

pub fn closest([fewer, more]: [i32; 2]) -> String {
    phrase!("The closest amounts that you told apart: {fewer} and {more}.", fewer, more)
}

/// What a result means for the record.
pub fn remark(view: &View) -> Option<&'static str> {
    match view.record.is_replay {
        true => Some(tr(REPLAY)),
        false => view.is_new_best().then(|| tr("A new best!")),
    }
}

/// A day's climb has that date as its seed, written as `2027-03-09`.
pub fn date_of(seed: &Seed) -> Option<&str> {
    let is_like = |(c, pattern): (u8, u8)| c == pattern || pattern == b'0' && c.is_ascii_digit();
    let (text, pattern) = (seed.as_str(), "0000-00-00");
    (text.len() == pattern.len() && text.bytes().zip(pattern.bytes()).all(is_like)).then_some(text)
}

pub(super) const CHALLENGE: ChallengeWords = ChallengeWords {
    own_result: |attempt, seed| {
        let height = plural!("I climbed {count} step.", "I climbed {count} steps.", attempt.score);
        let again = attempt.helped.then(|| tr("It was not my first try.").into());
        let result = sentences([height].into_iter().chain(again));
        facts(date_of(seed).map(String::from).into_iter().chain([result]))
    },
    friends_result: |height| {
        plural!("Your friend climbed {count} step.", "Your friend climbed {count} steps.", height)
    },
    comparison: challenge::comparison,
};

/// What the live region says on reaching this view. With `ticks`, a flash's groups are not spoken.
pub(super) fn announcement(view: &View, ticks: bool) -> String {
    let standing = |facts: String| phrase!("{standing}.", standing = facts);
    let mut said = Vec::new();
    match &view.stage {
        Stage::Unstarted => said.extend([tr(INVITATION).into(), tr(RULES).into()]),
        Stage::Asking(asked) => {
            said.extend(view.is_paused.then(|| tr("It will pause after this question.").into()));
            said.push(question::words::task(asked, ticks));
        }
        Stage::Answered(_, verdict) if verdict.is_right() => {
            said.extend([tr("Yes!").into(), standing(steps(view.height))]);
            said.extend(view.is_paused.then(|| tr("Paused.").into()));
        }
        Stage::Answered(_, verdict) => {
            said.extend([
                question::words::verdict(verdict),
                standing(misses_left(view.misses_left)),
            ]);
        }
        Stage::Over(amounts) => {
            said.push(result(view.height));
            said.extend(remark(view).map(String::from).into_iter().chain(amounts.map(closest)));
        }
    }
    sentences(said)
}
