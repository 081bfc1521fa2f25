//! A class's results on one set of cards, and what they say about each card.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Deck, Marked, Pupil, QuizResult, Setup};
use crate::{
    csv,
    i18n::{list, phrase, tr},
    input::visible,
    random::hash,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassResults {
    /// The cards as they were answered, with no title.
    pub deck: Deck,
    /// Each has an answer for every card.
    pub results: Vec<QuizResult>,
}

/// How the class did on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSummary {
    pub right: usize,
    /// In rising order. There are several if they tie.
    pub commonest_wrong: Vec<i64>,
}

/// What became of a result that was to be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Addition {
    Added,
    Repeated,
    /// It has no id, so it could also be another pupil's with the same name and answers.
    Alike,
}

impl QuizResult {
    /// What stands for it when one is to be removed.
    pub fn identity(&self) -> u64 {
        match &self.pupil.id {
            Some(id) => hash(&format!("{}{:?}", id.as_str(), self.answers)),
            None => self.likeness(),
        }
    }

    /// Of all that a line without an id holds.
    fn likeness(&self) -> u64 {
        let Pupil { name, attempt, .. } = &self.pupil;
        hash(&format!("{attempt}{:?}{}{}", self.answers, self.close_enough, visible(name.or(""))))
    }
}

impl ClassResults {
    pub fn new(deck: &Deck) -> Self {
        Self { deck: deck.untitled(), results: Vec::new() }
    }

    /// Adds those that are not here yet, and keeps the rows in the order of their names.
    pub fn add(&mut self, results: Vec<QuizResult>) -> Vec<Addition> {
        let mut known = BTreeSet::new();
        known.extend(self.results.iter().flat_map(|it| [it.identity(), it.likeness()]));
        let add = |result: QuizResult| match (known.insert(result.identity()), &result.pupil.id) {
            (true, _) => {
                known.insert(result.likeness());
                self.results.push(result);
                Addition::Added
            }
            (false, Some(_)) => Addition::Repeated,
            (false, None) => Addition::Alike,
        };
        let additions = results.into_iter().map(add).collect();
        self.results.sort_by_cached_key(|result| (order(&result.pupil), result.identity()));
        additions
    }

    /// One for each card.
    pub fn summaries(&self) -> Vec<CardSummary> {
        let rows: Vec<_> = self.results.iter().map(|result| result.marked(&self.deck)).collect();
        let summary = |place: usize| {
            let wrong = rows.iter().map(|row| row[place]).filter(|marked| !marked.is_right);
            let mut wrong: Vec<_> = wrong.map(|marked| marked.answer).collect();
            wrong.sort_unstable();
            let runs = || wrong.chunk_by(i64::eq);
            let most = runs().map(<[_]>::len).max();
            let commonest_wrong =
                runs().filter(|run| Some(run.len()) == most).map(|run| run[0]).collect();
            CardSummary { right: rows.len() - wrong.len(), commonest_wrong }
        };
        (0..self.deck.cards.len()).map(summary).collect()
    }

    /// The places of the cards that anyone missed, each with its misses, the most missed first.
    fn missed(&self) -> Vec<(Reverse<usize>, usize)> {
        let misses =
            self.summaries().into_iter().map(|card| Reverse(self.results.len() - card.right));
        let mut missed: Vec<_> = misses.zip(0..).filter(|(misses, _)| misses.0 > 0).collect();
        missed.sort_unstable();
        missed
    }

    /// Which card was hardest, in a sentence.
    pub fn verdict(&self) -> String {
        let missed = self.missed();
        let Some(hardest) = missed.chunk_by(|one, other| one.0 == other.0).next() else {
            return tr("Every answer was right.").into();
        };
        let (Reverse(misses), place) = hardest[0];
        let (answers, right) = (self.results.len(), self.results.len() - misses);
        if hardest.len() > 1 {
            let numbers = list(hardest.iter().map(|card| card.1 + 1));
            return phrase!(
                "Cards {numbers} were hardest: {right} of {answers} right on each.",
                numbers,
                right,
                answers
            );
        }
        let (number, card) = (place + 1, self.deck.cards[place].task.text());
        phrase!(
            "Card {number} ({card}) was hardest: {right} of {answers} right.",
            number,
            card,
            right,
            answers
        )
    }

    /// A lesson of the cards that were missed at least half as often as the hardest, which comes
    /// first. `None` if none was missed.
    pub fn to_teach_again(&self, lesson: &Setup) -> Option<Setup> {
        let missed = self.missed();
        let most = missed.first()?.0.0;
        let often = missed.iter().filter(|(misses, _)| 2 * misses.0 >= most);
        let deck = Deck {
            title: String::new(),
            cards: often.map(|card| self.deck.cards[card.1]).collect(),
        };
        let title = match lesson.deck.short_title() {
            title if title.is_empty() => tr("Once more").into(),
            title => phrase!("{title} (once more)", title),
        };
        Some(Setup {
            deck: deck.titled(&title).ok()?,
            close_enough: lesson.close_enough,
            ..Setup::default()
        })
    }

    /// A row for each result, with its answers.
    pub fn csv(&self) -> String {
        let card = |(number, task): (usize, super::Task)| {
            phrase!("Card {number}: {card}", number, card = task.text())
        };
        let columns = [tr("Name"), tr("Attempt"), tr("Right answers")].map(String::from);
        let heading = columns.into_iter().chain((1..).zip(self.deck.tasks()).map(card));
        let row = |result: &QuizResult| {
            let right = Marked::count_right(&result.marked(&self.deck));
            let cells = [
                csv::text(result.pupil.name.or("")),
                result.pupil.attempt.to_string(),
                right.to_string(),
            ];
            cells.into_iter().chain(result.answers.iter().map(i64::to_string)).collect()
        };
        let heading = heading.map(|name| csv::cell(&visible(&name))).collect();
        csv::file([heading].into_iter().chain(self.results.iter().map(row)).collect())
    }
}

fn order(pupil: &Pupil) -> (String, u64) {
    (pupil.name.or("").chars().flat_map(char::to_lowercase).collect(), pupil.attempt)
}
