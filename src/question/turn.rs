//! One question, from before it is shown until it is answered. Each method that returns `None` was
//! called at the wrong moment, and has changed nothing.

use super::Question;
use crate::{picture::Look, timer::Timer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub question: Question,
    pub step: Step,
    pub look: Look,
    /// The marks that have been tapped, in order, each as its field and its place there.
    pub counted: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Waiting,
    Showing,
    Covered,
    /// With an index into the choices.
    Answered(usize),
}

impl Turn {
    pub fn new(question: Question) -> Self {
        Self { question, step: Step::Waiting, look: Look::First, counted: Vec::new() }
    }

    /// Shows the question, or shows it once more if its flash was cut short.
    pub fn show(&mut self) -> Option<()> {
        match (self.step, self.look) {
            (Step::Waiting, _) => {}
            (Step::Covered, Look::Interrupted) => self.look = Look::Second,
            _ => return None,
        }
        self.step = Step::Showing;
        Some(())
    }

    pub fn cover(&mut self) -> Option<()> {
        self.is_flashing().then(|| self.step = Step::Covered)
    }

    pub fn interrupt(&mut self) -> Option<()> {
        self.look = self.look_if_left();
        self.cover()
    }

    /// A mark that is not there, or is counted already, is passed over.
    pub fn count(&mut self, field: usize, mark: usize) -> Option<()> {
        (self.step == Step::Showing && !self.is_flashing()).then_some(())?;
        let exists = self.question.counts().get(field).is_some_and(|&count| mark < count as usize);
        if exists && !self.counted.contains(&(field, mark)) {
            self.counted.push((field, mark));
        }
        Some(())
    }

    /// Returns whether the pick was right.
    pub fn answer(&mut self, pick: usize) -> Option<bool> {
        let is_open = matches!(self.step, Step::Showing | Step::Covered);
        (is_open && pick < self.question.choices.len()).then(|| {
            self.step = Step::Answered(pick);
            pick == self.question.answer
        })
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.step, Step::Answered(_))
    }

    pub fn is_answered_rightly(&self) -> bool {
        self.step == Step::Answered(self.question.answer)
    }

    pub fn is_flashing(&self) -> bool {
        self.step == Step::Showing && self.question.flash_ms.is_some()
    }

    /// As it is stored.
    pub fn look_if_left(&self) -> Look {
        self.look.left(self.is_flashing())
    }

    /// `number` tells this turn from the next.
    pub fn flash_timer(&self, number: u64) -> Option<Timer> {
        Some(Timer::of_flash(self.question.flash_ms.filter(|_| self.is_flashing())?, number))
    }
}
