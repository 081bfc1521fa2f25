//! While a quiz is running on its teacher's device, what only she should see waits behind a question.
//! It keeps out a six-year-old, and is no lock.

use super::{GivenQuiz, PATH, Setup};
use crate::{
    frame::{AddressBar, Focus, Frame, Page, Stop},
    i18n::{Blank, formula, msgid, tr},
    input::{Message, whole_number},
    link::Address,
    random::Seed,
    storage::Save,
};

/// Holds the quiz's link.
const RUNNING_KEY: &str = "lesson:running";

#[derive(Clone)]
pub struct Gate {
    /// The hash of the running quiz.
    pub quiz: String,
    /// The hash that was asked for.
    wanted: String,
    pub factors: [u64; 2],
}

/// With the answer that was typed.
#[derive(Clone)]
pub struct EndQuiz(pub String);

/// Notes that a quiz is running, if this is its teacher's device. Returns whether it is.
pub(super) fn start(setup: &Setup, seed: &Seed, save: &mut Save) -> bool {
    let is_teachers = setup.quiz.is_some_and(|id| GivenQuiz::load(save, id).is_some());
    if is_teachers {
        save.write(RUNNING_KEY, setup.address(seed).to_string());
    }
    is_teachers
}

pub fn is_running(save: &Save) -> bool {
    save.get(RUNNING_KEY).is_some()
}

fn factors(save: &mut Save) -> [u64; 2] {
    [12 + save.new_id() % 8, 3 + save.new_id() % 7]
}

impl Gate {
    /// In place of the page at the frame's address.
    pub fn new(frame: &mut Frame) -> Self {
        let wanted = frame.address_bar.hash.clone();
        // A lesson's address has its answers.
        if wanted.contains('=') {
            frame.show_address(Address::bare(PATH), false);
        }
        let quiz = frame
            .save
            .read(RUNNING_KEY)
            .filter(|hash: &String| hash.starts_with("#/"))
            .unwrap_or_default();
        Self { quiz, wanted, factors: factors(&mut frame.save) }
    }

    pub fn question(&self) -> String {
        formula(format!("{} × {}", self.factors[0].text(), self.factors[1].text()))
    }

    /// A wrong answer brings another question, so that it cannot be found by trying.
    pub fn update(&mut self, EndQuiz(answer): EndQuiz, frame: &mut Frame) -> Result<(), Stop> {
        if whole_number(&answer) != Ok(self.factors.iter().product::<u64>() as i64) {
            self.factors = factors(&mut frame.save);
            frame.move_focus(Focus::NextMove);
            return Err(Message::fixed(msgid!("That is not it. Here is another question.")).into());
        }
        frame.save.set(RUNNING_KEY, None);
        frame.address_bar = AddressBar { hash: self.wanted.clone(), is_new: false };
        Ok(())
    }
}

impl Page for Gate {
    fn describe(&self, _: &Frame) -> String {
        tr("A quiz is running on this device.").into()
    }
}
