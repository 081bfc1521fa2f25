//! Class results, and the count of each pupil's attempts. Both belong to a quiz's cards, and not to
//! a lesson, so they are the same under any title or options.

use serde::{Deserialize, Serialize};

use super::{
    Save, StoredGame,
    format::{ATTEMPTS_KEY, RESULTS_KEY},
    lessons::{params_of_cards, read_setup},
};
use crate::{
    activities::{ActivityKind, State},
    activity::Activity,
    input::Name,
    json::{
        Object, Value, {self},
    },
    lesson::{ClassResults, Deck, QuizResult},
    random::Seed,
};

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

pub(super) fn read_results(value: &Value) -> Option<ClassResults> {
    let ResultsRecord { cards, results } = json::read(value)?;
    let deck = read_setup(&cards)?.deck;
    let is_whole = |result: &QuizResult| result.answers.len() == deck.cards().len();
    results.iter().all(is_whole).then_some(ClassResults { deck, results })
}

impl Save {
    pub(super) fn has_results(&self, deck: &Deck, seed: &Seed) -> bool {
        self.buffer.get(&results_key(deck, seed)).is_some()
    }

    pub fn class_results(&mut self, deck: &Deck, seed: &Seed) -> ClassResults {
        self.load(&results_key(deck, seed), read_results).unwrap_or_else(|| ClassResults::new(deck))
    }

    pub fn save_class_results(&mut self, class: ClassResults, seed: &Seed) {
        self.put_results(&results_key(&class.deck, seed), class);
    }

    pub(super) fn put_results(&mut self, key: &str, ClassResults { deck, results }: ClassResults) {
        if results.is_empty() {
            return self.buffer.set(key, None);
        }
        self.put(key, &json::to_value(ResultsRecord { cards: params_of_cards(&deck), results }));
        self.has_work = true;
    }

    pub(super) fn class_result_count(&mut self) -> usize {
        let keys = self.buffer.keys(RESULTS_KEY);
        keys.iter().filter_map(|key| self.load(key, read_results)).map(|it| it.results.len()).sum()
    }

    /// If this is a quiz that has just been finished, puts its result among the class's.
    pub fn record_result(&mut self, game: &mut StoredGame) {
        let State::Lesson(lesson) = &*game.state else { return };
        let Some((result, recorded)) = lesson.unrecorded_result() else { return };
        let mut class = self.class_results(&lesson.setup().deck, &game.seed);
        class.add(vec![result]);
        self.save_class_results(class, &game.seed);
        game.state = State::Lesson(recorded).into();
        self.save_game(game);
    }

    /// The same for every stored quiz, since earlier releases kept a result only there.
    pub fn record_earlier_results(&mut self) {
        for (key, record) in self.game_records(ActivityKind::Lesson) {
            if !record.disposable
                && let Some(mut game) = self.load_game(ActivityKind::Lesson, &key)
            {
                self.record_result(&mut game);
            }
        }
    }

    /// Counts an attempt by this name on these cards, and returns its number, which is above `earlier`.
    pub fn count_attempt(&mut self, deck: &Deck, name: &Name, earlier: u64) -> u64 {
        let (mut attempts, latest) = self.attempts_without(deck, name);
        let number = latest.max(earlier) + 1;
        attempts.push((name.clone(), number));
        self.put(&attempts_key(deck), &json::to_value(attempts));
        number
    }

    pub fn forget_attempts(&mut self, deck: &Deck, name: &Name) {
        let attempts = self.attempts_without(deck, name).0;
        let text = (!attempts.is_empty()).then(|| json::to_value(attempts).to_string());
        self.buffer.set(&attempts_key(deck), text);
    }

    /// The other names' attempts, and the number of this one's latest.
    fn attempts_without(&mut self, deck: &Deck, name: &Name) -> (Attempts, u64) {
        let mut attempts: Attempts = self.load(&attempts_key(deck), json::read).unwrap_or_default();
        let index = attempts.iter().position(|entry| entry.0.is_like(name));
        let latest = index.map_or(0, |index| attempts.swap_remove(index).1);
        (attempts, latest)
    }
}
