//! What the page may show of a question. It has no answer until one is given.

use super::{QuestionKind, Step, Turn};
use crate::{
    picture::{Look, Pattern, Picture},
    random::Seed,
};

/// Past this many, marks are counted up in tens rather than one by one.
const MOST_NUMBERED: i32 = 20;
/// Choices show their dots when none is above this.
const MOST_DOTS: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionView {
    pub kind: QuestionKind,
    /// Lowest first. "Which has more?" has its two sides instead.
    pub choices: Vec<i32>,
    pub shows_dots: bool,
    /// None once a flash is over.
    pub pictures: Vec<Picture>,
    /// The marks stay, so a tap on one counts it.
    pub can_count: bool,
    pub is_flashing: bool,
    pub look: Look,
    /// The marks that have been counted, in order, each as its field and its place there.
    pub counted: Vec<(usize, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Indexes into the choices.
    pub pick: usize,
    pub answer: usize,
    /// The count of each picture.
    pub counts: Vec<i32>,
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.pick == self.answer
    }
}

impl Turn {
    /// With the verdict, once it is answered.
    pub(crate) fn view(&self, seed: &Seed) -> (QuestionView, Option<Verdict>) {
        let Step::Answered(pick) = self.step else { return (self.asked(seed), None) };
        let verdict =
            Verdict { pick, answer: self.question.answer, counts: self.question.counts() };
        (self.explained(seed), Some(verdict))
    }

    fn asked(&self, seed: &Seed) -> QuestionView {
        let question = &self.question;
        let choices =
            if question.kind == QuestionKind::More { Vec::new() } else { question.choices.clone() };
        QuestionView {
            kind: question.kind,
            shows_dots: choices.iter().all(|&choice| choice <= MOST_DOTS),
            choices,
            pictures: if self.step == Step::Covered { Vec::new() } else { question.pictures(seed) },
            can_count: question.flash_ms.is_none(),
            is_flashing: self.is_flashing(),
            look: self.look,
            counted: self.counted.clone(),
        }
    }

    /// The view after an answer. A few marks are numbered in place, and many move into ten-frames.
    /// Two pictures get the same rows, so that they can be compared mark by mark.
    fn explained(&self, seed: &Seed) -> QuestionView {
        let (question, asked) = (&self.question, self.asked(seed));
        match question.kind {
            QuestionKind::More => {
                let most = question.choices[question.answer];
                let width = (most * 2 / 3).isqrt().clamp(1, 10) as u8;
                let lined_up = |&count| Picture::lined_up(width, count, most);
                QuestionView {
                    pictures: question.choices.iter().map(lined_up).collect(),
                    counted: Vec::new(),
                    ..asked
                }
            }
            _ if question.count <= MOST_NUMBERED => QuestionView {
                counted: (0..question.count as usize).map(|mark| (0, mark)).collect(),
                ..asked
            },
            _ => QuestionView {
                pictures: vec![Picture::arranged(Pattern::Frames, question.count)],
                ..asked
            },
        }
    }
}
