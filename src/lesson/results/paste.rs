//! Finding the results in any text, and adding each to its quiz's table.

use std::fmt;

use super::{
    ClassResults, StoredResult,
    lines::{Line, TICKS},
    link::Sent,
};
use crate::{
    i18n::{joined, phrase, plural, sentences, tr},
    input::{Message, excerpt},
    lesson::{QuizCode, QuizResult, Setup},
    storage::{Committed, Save},
};

/// In characters.
const LONGEST: usize = 1_000_000;
const MOST_NAMED: usize = 10;
/// What comes before a result's code, also in a link that a mail scanner has wrapped in its own.
const LINK_STARTS: [&str; 2] = ["lesson?result", "lesson%3fresult"];

/// What a paste did. It displays as a few sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PasteReport {
    /// It tells one paste from the next, which may go just the same.
    time: u64,
    added: usize,
    /// Of those, how many went to another lesson's table.
    elsewhere: usize,
    repeated: usize,
    /// They have no id, so each could also be another pupil's with the same name and answers.
    alike: usize,
    /// With the number and text of each one's line.
    refused: Vec<(Refusal, usize, String)>,
    /// The whole text, if storage could not take its results.
    unstored: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    DamagedLink,
    DamagedLine,
    /// No table here takes it, or the pupil changed the quiz's link.
    OtherQuiz,
}

/// The index of its table, and the link that it was answered on.
type Found = Result<(usize, Setup, QuizResult), Refusal>;

/// The first `shown` of the device's tables are those on the screen.
pub(super) fn paste(
    text: &str,
    tables: &[ClassResults],
    shown: usize,
    save: &mut Save,
) -> Result<PasteReport, Message> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(Message::with(|| {
            plural!(
                "A list can have at most {count} character.",
                "A list can have at most {count} characters.",
                LONGEST
            )
        }));
    }
    let (codes, mut report) =
        (old_codes(&tables[..shown]), PasteReport { time: save.now(), ..PasteReport::default() });
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        let mut found: Vec<_> =
            linked_codes(line).iter().map(|code| from_link(code, tables)).collect();
        let looks_old = || line.contains(TICKS) || codes.iter().any(|code| line.contains(&code.0));
        found.extend((found.is_empty() && looks_old()).then(|| from_old_line(line, &codes)));
        if let Some(&Err(refusal)) = found.iter().find(|it| it.is_err()) {
            report.refused.push((refusal, number, line.into()));
        }
        for (table, setup, result) in found.into_iter().flatten() {
            let has_id = result.pupil.id.is_some();
            let stored =
                StoredResult { setup, seed: tables[table].seed.clone(), result, time: save.now() };
            let is_new = stored.store(save);
            report.elsewhere += usize::from(is_new && table >= shown);
            *match (is_new, has_id) {
                (true, _) => &mut report.added,
                (false, true) => &mut report.repeated,
                (false, false) => &mut report.alike,
            } += 1;
        }
    }
    let has_results = report.added + report.repeated + report.alike > 0;
    report.unstored = (has_results && save.commit("") == Committed::InMemory).then(|| text.into());
    Ok(report)
}

fn linked_codes(line: &str) -> Vec<String> {
    let line = line.to_ascii_lowercase();
    let code = |after: &str| {
        let code =
            after.strip_prefix('=').or_else(|| after.strip_prefix("%3d")).unwrap_or_default();
        code.chars().take_while(char::is_ascii_alphanumeric).collect()
    };
    LINK_STARTS.iter().flat_map(|start| line.split(start).skip(1)).map(code).collect()
}

fn from_link(code: &str, tables: &[ClassResults]) -> Found {
    let sent = Sent::read(code).ok_or(Refusal::DamagedLink)?;
    let (table, setup) = sent.find_table(tables).ok_or(Refusal::OtherQuiz)?;
    Ok((table, setup, sent.result))
}

/// For the tables of links without an id: each code that their cards can have, with the table's index
/// and the options that give it.
fn old_codes(tables: &[ClassResults]) -> Vec<(String, usize, Setup)> {
    let mut codes = Vec::new();
    for (index, table) in tables.iter().enumerate().filter(|it| it.1.quiz.is_none()) {
        for (close_enough, feedback) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let setup = Setup { close_enough, feedback, ..table.setup.clone() };
            codes.push((QuizCode::of(&setup, &table.seed).letters, index, setup));
        }
    }
    codes
}

fn from_old_line(line: &str, codes: &[(String, usize, Setup)]) -> Found {
    let Line { code, pupil, answers } = Line::read(line).ok_or(Refusal::DamagedLine)?;
    let (_, table, setup) = codes.iter().find(|it| it.0 == code).ok_or(Refusal::OtherQuiz)?.clone();
    let is_whole = answers.len() == setup.deck.cards().len();
    let result =
        QuizResult { pupil, answers, close_enough: setup.close_enough, second_looks: Vec::new() };
    if is_whole { Ok((table, setup, result)) } else { Err(Refusal::DamagedLine) }
}

impl PasteReport {
    /// The lines that were not taken, to stay in the box.
    pub fn left_over(&self) -> String {
        self.unstored
            .clone()
            .unwrap_or_else(|| joined(self.refused.iter().map(|line| &line.2), "\n"))
    }

    pub fn sentences(&self) -> Vec<String> {
        let Self { added, elsewhere, repeated, alike, .. } = *self;
        if self.unstored.is_some() {
            return vec![tr("These results could not be stored, and will be gone when this page closes. Their text stays in the box.").into()];
        }
        if added + repeated + alike + self.refused.len() == 0 {
            return vec![tr("There is no result’s link in that text.").into()];
        }
        let unnamed = self.refused.len().saturating_sub(MOST_NAMED);
        let counts = [
            Some(phrase!("Results added: {number}.", number = added)),
            (elsewhere > 0).then(|| phrase!("Of those, under another lesson: {number}.", number = elsewhere)),
            (repeated > 0).then(|| phrase!("Here already, and counted once: {number}.", number = repeated)),
            (alike > 0).then(|| phrase!("Identical lines from an older Hunch, counted once even if they are from different pupils: {number}.", number = alike)),
        ];
        let named = self.refused.iter().take(MOST_NAMED).map(|&(refusal, number, ref text)| {
            let text = excerpt(text);
            match refusal {
                Refusal::OtherQuiz => {
                    phrase!("Line {number} is for another quiz: {text}", number, text)
                }
                Refusal::DamagedLink => phrase!(
                    "Line {number} has a link that was cut or changed: {text}",
                    number,
                    text
                ),
                Refusal::DamagedLine => phrase!(
                    "Line {number} is not a whole result. Use “Hand in” on its device: {text}",
                    number,
                    text
                ),
            }
        });
        let rest = (unnamed > 0)
            .then(|| phrase!("Other lines that stay in the box: {number}.", number = unnamed));
        counts.into_iter().flatten().chain(named).chain(rest).collect()
    }
}

impl fmt::Display for PasteReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&sentences(self.sentences()))
    }
}
