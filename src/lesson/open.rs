//! Which screen a lesson's link opens.

use super::{GivenQuiz, Mode, PATH, SavedLesson, Screen, Setup, default_seed, gate, quiz, results};
use crate::{
    frame::{BrokenLink, Frame},
    i18n::msgid,
    input::Message,
    link::{Address, Location, Parameters},
};

pub enum Opened {
    Lesson(Box<Screen>),
    Quiz(Box<quiz::Screen>),
    Results(Box<results::Screen>),
    /// A result's link, on a device that does not have its quiz. It says whom that is for.
    Undelivered(Message),
    /// It is for the teacher, and a quiz is running.
    Withheld,
}

pub fn open(location: &Location, frame: &mut Frame) -> Result<Opened, BrokenLink> {
    let (instead, label) = (Address::bare(PATH).versioned(), msgid!("Make a lesson"));
    read(location, frame).map_err(|cause| BrokenLink { cause, instead, label })
}

fn read(location: &Location, frame: &mut Frame) -> Result<Opened, Message> {
    let Parameters { setup, seed, only, is_bare } = location.read(Setup::read)?;
    let (is_quiz, seed) = (setup.mode == Mode::Quiz, seed.unwrap_or_else(default_seed));
    frame.stands_alone = only || is_quiz;
    if is_quiz {
        let is_teachers = gate::start(&setup, &seed, &mut frame.save);
        return Ok(Opened::Quiz(
            quiz::Screen::new(&setup, &seed, is_teachers, &mut frame.save).into(),
        ));
    }
    if gate::is_running(&frame.save) {
        return Ok(Opened::Withheld);
    }
    if let Some(code) = location.query.text(results::PARAMETER)? {
        return results::receive(&code, frame);
    }
    if setup.mode == Mode::Results {
        let linked = GivenQuiz::linked(&location.query, &setup, &seed, &mut frame.save)?;
        return Ok(Opened::Results(
            results::Screen::new(&setup, &seed, linked, &mut frame.save).into(),
        ));
    }
    // A bare `#/lesson` opens the lesson that was edited last.
    let latest = is_bare.then(|| SavedLesson::latest(&mut frame.save)).flatten();
    latest.iter().for_each(|latest| frame.show_address(latest.address(), false));
    let (setup, seed) = latest.map_or((setup, seed), |latest| (latest.setup, latest.seed));
    Ok(Opened::Lesson(Screen::new(&setup, &seed, frame).into()))
}
