//! The line that "Copy result" gave before results were links, in any language.

use crate::{
    input::{Name, digit, visible, whole_number},
    lesson::{AttemptId, Pupil, quiz::LARGEST_ANSWER},
};

pub(super) const TICKS: [char; 2] = ['✓', '✗'];

pub(super) struct Line<'a> {
    pub(super) code: &'a str,
    pub(super) pupil: Pupil,
    pub(super) answers: Vec<i64>,
}

impl<'a> Line<'a> {
    /// `None` unless it is intact. Its cells are the name in curly quotes, the score, the quiz's code,
    /// the attempt, each answer with its tick, and in later releases the attempt's id.
    pub(super) fn read(text: &'a str) -> Option<Self> {
        let mut cells: Vec<_> = text.trim().split('\t').collect();
        let id = cells.last().and_then(|last| AttemptId::read(last));
        cells.truncate(cells.len() - usize::from(id.is_some()));
        let [name, _score, code, attempt, ref answers @ ..] = cells[..] else { return None };
        let name = Name::new(name.strip_prefix('“')?.strip_suffix('”')?).ok()?;
        let attempt = whole_number(attempt.trim_matches(|c| digit(c).is_none())).ok()?;
        let answer = |cell: &&str| {
            whole_number(visible(cell).strip_suffix(TICKS)?)
                .ok()
                .filter(|it| (0..=LARGEST_ANSWER).contains(it))
        };
        let pupil = Pupil { name, attempt: u32::try_from(attempt).ok()?.into(), id };
        Some(Self { code, pupil, answers: answers.iter().map(answer).collect::<Option<_>>()? })
    }
}
