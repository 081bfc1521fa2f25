//! All that the page may know. It has no one's level, and no answer until one is given.

use super::{
    game::{GOAL, Game, Play, Step},
    ladder::QuestionKind,
};
use crate::{
    picture::{Look, Pattern, Picture},
    random::Seed,
    settings::{Roster, Token},
};

/// Past this many, marks are counted up in tens rather than one by one.
const MOST_NUMBERED: i32 = 20;
/// Choices show their dots when none is above this.
const MOST_DOTS: i32 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub together: bool,
    /// In the order of play.
    pub scores: Vec<Score>,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub token: Token,
    pub name: String,
    /// Whether each answer so far was right.
    pub results: Vec<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The players who are chosen for the next game.
    Lobby(Vec<Token>),
    /// The seat whose turn it is waits for "Ready".
    Waiting(usize),
    Asking(usize, QuestionView),
    Answered(usize, QuestionView, Verdict),
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionView {
    pub kind: QuestionKind,
    /// Lowest first. "Which has more?" has its two sides instead.
    pub choices: Vec<i32>,
    pub shows_dots: bool,
    /// None once a flash is over.
    pub pictures: Vec<Picture>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The seats with the most points.
    Won(Vec<usize>),
    Together {
        points: usize,
        goal: usize,
    },
}

impl Score {
    pub fn points(&self) -> usize {
        self.results.iter().filter(|&&is_right| is_right).count()
    }
}

impl View {
    pub fn total(&self) -> usize {
        self.scores.iter().map(Score::points).sum()
    }

    /// The score that the players must reach together.
    pub fn goal(&self) -> usize {
        GOAL * self.scores.len()
    }

    fn ending(&self) -> Ending {
        if self.together {
            return Ending::Together { points: self.total(), goal: self.goal() };
        }
        let most = self.scores.iter().map(Score::points).max();
        Ending::Won(
            (0..self.scores.len())
                .filter(|&seat| Some(self.scores[seat].points()) == most)
                .collect(),
        )
    }
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.pick == self.answer
    }
}

impl Game {
    pub(super) fn view(&self, roster: &Roster, seed: &Seed) -> View {
        let chosen = self.chosen.iter().copied().filter(|&token| roster.get(token).is_some());
        let mut view = View {
            together: self.together,
            scores: Vec::new(),
            stage: Stage::Lobby(chosen.collect()),
        };
        let Some(play) = &self.play else { return view };
        for (seat, player) in play.seats.iter().enumerate() {
            view.scores.push(Score {
                token: player.token,
                name: player.display_name().into(),
                results: play.results(seat),
            });
        }
        view.stage = match (play.step, play.answers.last()) {
            (Step::Waiting, _) => Stage::Waiting(play.seat()),
            (Step::Answered, Some(&(pick, _))) => {
                let verdict =
                    Verdict { pick, answer: play.question.answer, counts: play.question.counts() };
                Stage::Answered(play.seat(), play.explained(seed), verdict)
            }
            (Step::Over, _) => Stage::Over(view.ending()),
            _ => Stage::Asking(play.seat(), play.asked(seed)),
        };
        view
    }
}

impl Play {
    fn asked(&self, seed: &Seed) -> QuestionView {
        let question = &self.question;
        let choices =
            if question.kind == QuestionKind::More { Vec::new() } else { question.choices.clone() };
        QuestionView {
            kind: question.kind,
            shows_dots: choices.iter().all(|&choice| choice <= MOST_DOTS),
            choices,
            pictures: if self.step == Step::Covered { Vec::new() } else { question.pictures(seed) },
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
