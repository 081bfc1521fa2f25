//! Which screen a lesson's link opens.

use super::{Mode, PATH, SavedLesson, Screen, Setup, default_seed, quiz};
use crate::{
    frame::{BrokenLink, Frame},
    i18n::msgid,
    link::{Address, Location, Parameters},
};

/// Among the frame's flags while the last lesson that this tab showed was a quiz.
const AFTER_QUIZ: &str = "after a quiz";

pub enum Opened {
    Lesson(Box<Screen>),
    Quiz(Box<quiz::Screen>),
    /// Back or Forward has led from a quiz to a lesson, which shows the answers.
    Nothing,
}

pub fn open(location: &Location, frame: &mut Frame) -> Result<Opened, BrokenLink> {
    let broken = |cause| BrokenLink {
        cause,
        instead: Address::bare(PATH).versioned(),
        label: msgid!("Make a lesson"),
    };
    let Parameters { setup, seed, only, is_bare } = location.read(Setup::read).map_err(broken)?;
    let (is_quiz, seed) = (setup.mode == Mode::Quiz, seed.unwrap_or_else(default_seed));
    if location.is_revisit && !is_quiz && frame.flags.iter().any(|flag| flag == AFTER_QUIZ) {
        return Ok(Opened::Nothing);
    }
    frame.flags.retain(|flag| flag != AFTER_QUIZ);
    frame.flags.extend(is_quiz.then(|| AFTER_QUIZ.into()));
    frame.stands_alone = only || is_quiz;
    if is_quiz {
        return Ok(Opened::Quiz(quiz::Screen::new(&setup, &seed, &mut frame.save).into()));
    }
    // A bare `#/lesson` opens the lesson that was edited last.
    Ok(Opened::Lesson(Box::new(
        match is_bare.then(|| SavedLesson::latest(&mut frame.save)).flatten() {
            Some(latest) => {
                frame.show_address(latest.address(), false);
                Screen::new(&latest.setup, &latest.seed, frame)
            }
            None => Screen::new(&setup, &seed, frame),
        },
    )))
}
