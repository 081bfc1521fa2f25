//! Finished attempts. Each is a record that never changes, under a key made from what it holds, so
//! tabs and devices can add them in any order, and none is counted twice.

use serde::{Deserialize, Serialize};

use crate::{
    json,
    json::{Object, Value},
    lesson::{Deck, Mode, Pupil, QuizResult, Setup, quiz::StoredAttempt},
    random::Seed,
    storage::Save,
};

/// The prefix of each one's key.
pub const RESULT_KEY: &str = "lesson:result:";

#[derive(Clone)]
pub(crate) struct StoredResult {
    /// Of the quiz's link.
    pub setup: Setup,
    pub seed: Seed,
    pub result: QuizResult,
    /// When it was finished, or else pasted.
    pub time: u64,
}

#[derive(Serialize, Deserialize)]
struct ResultRecord {
    seed: String,
    link: Object,
    pupil: Pupil,
    answers: Vec<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    second_looks: Vec<usize>,
    time: u64,
}

fn prefix(setup: &Setup) -> String {
    format!("{RESULT_KEY}{:x}:", setup.quiz_id())
}

impl StoredResult {
    pub fn of(finished: &StoredAttempt, time: u64) -> Self {
        let StoredAttempt { setup, seed, .. } = finished.clone();
        Self { setup, seed, result: finished.result(), time }
    }

    /// For a result that came without its quiz's link.
    pub fn on_cards(deck: &Deck, seed: &Seed, result: QuizResult, time: u64) -> Self {
        let close_enough = result.close_enough;
        let setup =
            Setup { deck: deck.clone(), mode: Mode::Quiz, close_enough, ..Setup::default() };
        Self { setup, seed: seed.clone(), result, time }
    }

    pub fn key(&self) -> String {
        format!("{}{:x}", prefix(&self.setup), self.result.identity())
    }

    pub fn attempt_id(&self) -> u64 {
        self.result.pupil.attempt_id(&self.setup)
    }

    pub fn read(value: &Value) -> Option<Self> {
        let ResultRecord { seed, link, pupil, answers, second_looks, time } = json::read(value)?;
        let setup = Setup::stored(&link).filter(|it| it.deck.cards().len() == answers.len())?;
        let result = QuizResult { pupil, answers, close_enough: setup.close_enough, second_looks };
        Some(Self { setup, seed: Seed::new(&seed).ok()?, result, time })
    }

    pub fn to_json(&self) -> Value {
        let QuizResult { pupil, answers, second_looks, .. } = self.result.clone();
        let (seed, link) = (self.seed.as_str().into(), self.setup.params().into_json());
        json::to_value(ResultRecord { seed, link, pupil, answers, second_looks, time: self.time })
    }

    /// Those whose keys start with `prefix`.
    pub fn all(save: &mut Save, prefix: &str) -> Vec<Self> {
        save.keys(prefix).iter().filter_map(|key| save.load(key, Self::read)).collect()
    }

    /// On this quiz, through any of its links.
    pub fn on_quiz(save: &mut Save, setup: &Setup) -> Vec<Self> {
        Self::all(save, &prefix(setup))
    }

    /// Returns whether it is new.
    pub fn store(&self, save: &mut Save) -> bool {
        let is_new = save.get(&self.key()).is_none();
        if is_new {
            save.write(&self.key(), self.to_json());
        }
        save.insist();
        is_new
    }

    /// Takes results on one quiz. An attempt whose result is still on the quiz's screen goes too.
    pub fn remove(results: &[Self], save: &mut Save) {
        results.iter().for_each(|result| save.set(&result.key(), None));
        let Some(first) = results.first() else { return };
        for attempt in StoredAttempt::on_quiz(save, &first.setup) {
            if !attempt.is_under_way()
                && results.iter().any(|it| it.attempt_id() == attempt.attempt_id())
            {
                save.set(&attempt.key, None);
            }
        }
    }
}
