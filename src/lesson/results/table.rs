//! One quiz's table of results, and what it says about each card.

use std::cmp::{Ordering, Reverse};

use super::StoredResult;
use crate::{
    csv,
    csv::Dialect,
    i18n::{list, phrase, tr},
    input::visible,
    lesson::{Deck, GivenQuiz, Marked, Mode, Pupil, QuizResult, SavedLesson, Setup, Task},
    link::Address,
    random::{Seed, hash},
    storage::Save,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassResults {
    /// With none, the table is for links from before quizzes had ids, and takes any options.
    pub quiz: Option<GivenQuiz>,
    /// What its results are filed under.
    pub(super) id: u64,
    /// Of the pupils' link.
    pub setup: Setup,
    pub seed: Seed,
    /// Each has an answer for every card.
    pub results: Vec<QuizResult>,
    /// The time of the last of them, or the present if that is not known.
    pub latest: u64,
}

/// How the class did on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardSummary {
    pub right: usize,
    /// In rising order. There are several if they tie.
    pub commonest_wrong: Vec<i64>,
}

impl QuizResult {
    /// The same for every copy of it. Without an id, that is all that an old line holds.
    pub fn identity(&self) -> u64 {
        let Pupil { name, attempt, id } = &self.pupil;
        hash(&match id {
            Some(id) => format!("{}{:?}", id.as_str(), self.answers),
            None => {
                format!("{attempt}{:?}{}{}", self.answers, self.close_enough, visible(name.or("")))
            }
        })
    }
}

impl ClassResults {
    /// These four make tables without their results, which [`Self::loaded`] adds.
    pub(crate) fn of_cards(setup: &Setup, seed: &Seed) -> Self {
        let setup = setup.as_quiz();
        Self {
            quiz: None,
            id: setup.quiz_id(),
            setup,
            seed: seed.clone(),
            results: Vec::new(),
            latest: 0,
        }
    }

    pub(crate) fn of_quiz(quiz: GivenQuiz) -> Self {
        let (id, setup, seed) = (quiz.id(), quiz.setup.clone(), quiz.seed.clone());
        Self { quiz: Some(quiz), id, setup, seed, results: Vec::new(), latest: 0 }
    }

    /// The newest first. `quizzes` are all of the device's.
    pub(crate) fn of_lesson(lesson: &SavedLesson, quizzes: &[GivenQuiz]) -> Vec<Self> {
        let of_cards = |deck| {
            let deck = Deck { title: lesson.setup.deck.title.clone(), ..deck };
            Self::of_cards(&Setup { deck, ..lesson.setup.clone() }, &lesson.seed)
        };
        let given = quizzes.iter().filter(|quiz| quiz.is_of(lesson)).cloned().map(Self::of_quiz);
        given.chain(lesson.cards_with_results().into_iter().map(of_cards)).collect()
    }

    pub(crate) fn on_device(save: &mut Save) -> Vec<Self> {
        let given = GivenQuiz::all(save).into_iter().map(Self::of_quiz);
        given
            .chain(SavedLesson::all(save).iter().flat_map(|lesson| Self::of_lesson(lesson, &[])))
            .collect()
    }

    /// Whether a result that is filed under its id belongs in it, given the link that the pupil had.
    pub(super) fn takes(&self, link: &Setup) -> bool {
        if self.quiz.is_some() {
            link.asks_the_same(&self.setup)
        } else {
            link.deck.cards == self.setup.deck.cards
        }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.id == other.id && self.takes(&other.setup)
    }

    pub(crate) fn stored(&self, save: &mut Save) -> Vec<StoredResult> {
        let mut stored = StoredResult::on_quiz(save, &self.setup);
        stored.retain(|it| self.takes(&it.setup));
        stored
    }

    pub(crate) fn loaded(self, save: &mut Save) -> Self {
        let stored = self.stored(save);
        let latest = stored
            .iter()
            .map(|it| it.time)
            .max()
            .filter(|&time| time > 0)
            .unwrap_or_else(|| save.now());
        let mut results: Vec<_> = stored.into_iter().map(|it| it.result).collect();
        results.sort_by_cached_key(|result| (result.pupil.attempt, result.identity()));
        Self { results, latest, ..self }
    }

    /// With its results, and the quiz that it is the table of.
    pub(crate) fn remove(&self, save: &mut Save) {
        StoredResult::remove(&self.stored(save), save);
        self.quiz.iter().for_each(|quiz| save.set(&quiz.key(), None));
    }

    pub fn address(&self) -> Address {
        let by_cards = || self.setup.in_mode(Mode::Results).address(&self.seed);
        self.quiz.as_ref().map_or_else(by_cards, GivenQuiz::table_address)
    }

    /// One pupil's attempts stay in their order.
    pub fn sorted_by_name(mut self, order: &dyn Fn(&str, &str) -> Ordering) -> Self {
        self.results.sort_by(|one, other| order(one.pupil.name.or(""), other.pupil.name.or("")));
        self
    }

    /// One for each card.
    pub fn summaries(&self) -> Vec<CardSummary> {
        let rows: Vec<_> =
            self.results.iter().map(|result| result.marked(&self.setup.deck)).collect();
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
        (0..self.setup.deck.cards.len()).map(summary).collect()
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
        let (number, card) = (place + 1, self.setup.deck.cards[place].task.text());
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
        let cards = often.map(|card| self.setup.deck.cards[card.1]).collect();
        let deck = Deck { cards, ..Deck::default() };
        let title = match lesson.deck.short_title() {
            title if title.is_empty() => tr("Once more").into(),
            title => phrase!("{title} (once more)", title),
        };
        let deck = deck.titled(&title).ok()?.descended_from(&lesson.deck);
        Some(Setup { deck, ..self.setup.in_mode(Mode::Edit) })
    }

    /// A row for each result, with its answers.
    pub fn csv(&self, dialect: Dialect) -> String {
        let card = |(number, task): (usize, Task)| {
            phrase!("Card {number}: {card}", number, card = task.text())
        };
        let columns = [tr("Name"), tr("Attempt"), tr("Right answers")].map(String::from);
        let heading = columns.into_iter().chain((1..).zip(self.setup.deck.tasks()).map(card));
        let row = |result: &QuizResult| {
            let right = Marked::count_right(&result.marked(&self.setup.deck));
            let cells = [
                csv::text(result.pupil.name.or("")),
                result.pupil.attempt.to_string(),
                right.to_string(),
            ];
            cells.into_iter().chain(result.answers.iter().map(i64::to_string)).collect()
        };
        let heading = heading.map(|name| csv::cell(&visible(&name))).collect();
        dialect.file([heading].into_iter().chain(self.results.iter().map(row)).collect())
    }
}
