//! Class results, and the count of each pupil's attempts. Both belong to a quiz's cards, and not to
//! a lesson, so they are the same under any title or options.

use serde::{Deserialize, Serialize};

use super::{
    ClassResults, Deck, QuizResult,
    library::{params_of_cards, read_setup},
};
use crate::{
    input::Name,
    json,
    json::{Object, Value},
    random::Seed,
    storage::Save,
};

/// The prefixes of their keys.
pub(super) const RESULTS_KEY: &str = "lesson:results:";
pub(super) const ATTEMPTS_KEY: &str = "lesson:attempts:";

#[derive(Serialize, Deserialize)]
struct ResultsRecord {
    cards: Object,
    results: Vec<QuizResult>,
}

/// Each name, with the number of its latest attempt.
pub(super) type Attempts = Vec<(Name, u64)>;

fn results_key(deck: &Deck, seed: &Seed) -> String {
    format!("{RESULTS_KEY}{:016x}", deck.cards_hash(seed))
}

fn attempts_key(deck: &Deck) -> String {
    format!("{ATTEMPTS_KEY}{:016x}", deck.tasks_hash())
}

pub(super) fn has_results(save: &Save, deck: &Deck, seed: &Seed) -> bool {
    save.get(&results_key(deck, seed)).is_some()
}

impl ClassResults {
    pub(super) fn read(value: &Value) -> Option<Self> {
        let ResultsRecord { cards, results } = json::read(value)?;
        let deck = read_setup(&cards)?.deck;
        let is_whole = |result: &QuizResult| result.answers.len() == deck.cards().len();
        results.iter().all(is_whole).then_some(Self { deck, results })
    }

    pub(super) fn load(save: &mut Save, deck: &Deck, seed: &Seed) -> Self {
        save.load(&results_key(deck, seed), Self::read).unwrap_or_else(|| Self::new(deck))
    }

    pub(super) fn store(self, save: &mut Save, seed: &Seed) {
        let key = results_key(&self.deck, seed);
        self.store_at(save, &key);
    }

    pub(super) fn store_at(self, save: &mut Save, key: &str) {
        if self.results.is_empty() {
            return save.set(key, None);
        }
        save.write(
            key,
            ResultsRecord { cards: params_of_cards(&self.deck), results: self.results },
        );
        save.has_work = true;
    }
}

/// Counts an attempt by this name on these cards, and returns its number, which is above `earlier`.
pub(super) fn count_attempt(save: &mut Save, deck: &Deck, name: &Name, earlier: u64) -> u64 {
    let (mut attempts, latest) = attempts_without(save, deck, name);
    let number = latest.max(earlier) + 1;
    attempts.push((name.clone(), number));
    save.write(&attempts_key(deck), attempts);
    number
}

pub(super) fn forget_attempts(save: &mut Save, deck: &Deck, name: &Name) {
    let attempts = attempts_without(save, deck, name).0;
    save.set(
        &attempts_key(deck),
        (!attempts.is_empty()).then(|| json::to_value(attempts).to_string()),
    );
}

/// The other names' attempts, and the number of this one's latest.
fn attempts_without(save: &mut Save, deck: &Deck, name: &Name) -> (Attempts, u64) {
    let mut attempts: Attempts = save.read(&attempts_key(deck)).unwrap_or_default();
    let index = attempts.iter().position(|entry| entry.0.is_like(name));
    let latest = index.map_or(0, |index| attempts.swap_remove(index).1);
    (attempts, latest)
}
