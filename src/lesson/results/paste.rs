//! Adding pasted lines to the results of the quizzes that they came from.

use std::fmt;

use super::{
    Addition, ClassResults, QuizCode, QuizResult, Setup,
    lines::{Line, results_in},
};
use crate::{
    i18n::{joined, phrase, plural, sentences, tr},
    input::{Message, excerpt, visible},
    random::Seed,
};

/// In characters.
const LONGEST: usize = 1_000_000;
const MOST_NAMED: usize = 10;

/// What a paste did. It displays as a few sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PasteReport {
    additions: Vec<Addition>,
    refused: Vec<RefusedLine>,
    /// The whole text, if storage could not take its results.
    unstored: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct RefusedLine {
    number: usize,
    text: String,
    is_for_another_quiz: bool,
}

struct TooLong;

/// `quizzes` are the lesson's cards as they are now and as they were before edits.
pub fn paste(
    text: &str,
    quizzes: &mut [ClassResults],
    seed: &Seed,
) -> Result<PasteReport, Message> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(Message::new(TooLong));
    }
    let codes = codes(quizzes, seed);
    let (mut found, mut report) = (vec![Vec::new(); quizzes.len()], PasteReport::default());
    let text = visible(text);
    let numbered = (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
    for (number, text) in
        numbered.flat_map(|(number, line)| results_in(line).into_iter().map(move |it| (number, it)))
    {
        let line = Line::read(text).filter(|line| !line.answers.is_empty());
        let quiz = line.as_ref().map(|line| codes.iter().find(|code| code.0 == line.code));
        match (line, quiz) {
            (Some(Line { pupil, answers, .. }), Some(Some(&(_, index, close_enough))))
                if answers.len() == quizzes[index].deck.cards.len() =>
            {
                found[index].push(QuizResult { pupil, answers, close_enough });
            }
            _ => report.refused.push(RefusedLine {
                number,
                text: text.into(),
                is_for_another_quiz: quiz == Some(None),
            }),
        }
    }
    for (quiz, results) in quizzes.iter_mut().zip(found) {
        report.additions.extend(quiz.add(results));
    }
    Ok(report)
}

/// The code under every choice of options, with the index of its cards and its "close enough".
fn codes(quizzes: &[ClassResults], seed: &Seed) -> Vec<(String, usize, bool)> {
    let mut codes = Vec::new();
    for (index, quiz) in quizzes.iter().enumerate() {
        for (close_enough, feedback) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let setup =
                Setup { deck: quiz.deck.clone(), close_enough, feedback, ..Setup::default() };
            codes.push((QuizCode::of(&setup, seed).letters, index, close_enough));
        }
    }
    codes
}

impl PasteReport {
    pub(super) fn keep_unstored(&mut self, text: &str) {
        self.unstored = (!self.additions.is_empty()).then(|| text.into());
    }

    /// The lines that were not taken, to stay in the box.
    pub fn left_over(&self) -> String {
        self.unstored
            .clone()
            .unwrap_or_else(|| joined(self.refused.iter().map(|line| &line.text), "\n"))
    }

    pub fn sentences(&self) -> Vec<String> {
        if self.unstored.is_some() {
            return vec![tr("These results could not be stored, and will be gone when this page closes. Their text stays in the box.").into()];
        }
        let count = |kind| self.additions.iter().filter(|&&it| it == kind).count();
        let (repeated, alike) = (count(Addition::Repeated), count(Addition::Alike));
        let unnamed = self.refused.len().saturating_sub(MOST_NAMED);
        let mut sentences =
            vec![phrase!("Results added: {number}.", number = count(Addition::Added))];
        sentences.extend(
            (repeated > 0)
                .then(|| phrase!("Here already, and counted once: {number}.", number = repeated)),
        );
        sentences.extend((alike > 0).then(|| {
            phrase!(
                "Identical lines from an older Hunch, counted once even if they are from different pupils: {number}.",
                number = alike
            )
        }));
        sentences.extend(self.refused.iter().take(MOST_NAMED).map(RefusedLine::sentence));
        sentences.extend(
            (unnamed > 0)
                .then(|| phrase!("Other lines that stay in the box: {number}.", number = unnamed)),
        );
        sentences
    }
}

impl RefusedLine {
    fn sentence(&self) -> String {
        let (number, text) = (self.number, excerpt(&self.text));
        match self.is_for_another_quiz {
            true => phrase!("Line {number} is for another quiz: {text}", number, text),
            false => phrase!("Line {number} cannot be read as a result: {text}", number, text),
        }
    }
}

impl fmt::Display for PasteReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&sentences(self.sentences()))
    }
}

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&plural!(
            "A list can have at most {count} character.",
            "A list can have at most {count} characters.",
            LONGEST
        ))
    }
}
