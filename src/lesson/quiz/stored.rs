//! Attempts that are on the screen or set aside. Each is a record of its own, so no pupil's move
//! touches another's.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Phase, Saved};
use crate::{
    json,
    json::{Object, Value},
    lesson::{Mode, QuizResult, Setup},
    random::Seed,
    storage::Save,
};

/// The prefix of each one's key.
pub const ATTEMPT_KEY: &str = "lesson:attempt:";

#[derive(Clone, PartialEq, Eq)]
pub struct StoredAttempt {
    pub key: String,
    /// Of the quiz's link.
    pub setup: Setup,
    pub seed: Seed,
    pub(super) attempt: Attempt,
    pub is_set_aside: bool,
    pub changed: u64,
}

#[derive(Serialize, Deserialize)]
struct AttemptRecord {
    seed: String,
    link: Object,
    state: Saved,
    #[serde(default, skip_serializing_if = "Not::not")]
    set_aside: bool,
    changed: u64,
}

fn prefix(setup: &Setup) -> String {
    format!("{ATTEMPT_KEY}{:x}:", setup.quiz_id())
}

impl StoredAttempt {
    /// At the quiz's first screen.
    pub(crate) fn new(setup: &Setup, seed: &Seed, id: u64) -> Self {
        Self {
            key: format!("{}{id:x}", prefix(setup)),
            setup: setup.clone(),
            seed: seed.clone(),
            attempt: Attempt::default(),
            is_set_aside: false,
            changed: 0,
        }
    }

    /// The one that was left on the screen at this link, or else a new one.
    pub(super) fn left_open(setup: &Setup, seed: &Seed, save: &mut Save) -> Self {
        let is_open = |it: &Self| !it.is_set_aside && it.setup == *setup && it.seed == *seed;
        Self::on_quiz(save, setup)
            .into_iter()
            .rfind(is_open)
            .unwrap_or_else(|| Self::new(setup, seed, save.new_id()))
    }

    /// Replays a stored state. `None` if no pupil could have reached it.
    pub(crate) fn restored(self, state: &Value) -> Option<Self> {
        Some(Self { attempt: Attempt::restore(&json::read(state)?, &self.setup)?, ..self })
    }

    pub(crate) fn read(key: &str, value: &Value) -> Option<Self> {
        let AttemptRecord { seed, link, state, set_aside, changed } = json::read(value)?;
        let setup = Setup::stored(&link).filter(|setup| setup.mode == Mode::Quiz)?;
        let (attempt, seed) = (Attempt::restore(&state, &setup)?, Seed::new(&seed).ok()?);
        Some(Self { key: key.into(), setup, seed, attempt, is_set_aside: set_aside, changed })
    }

    pub(super) fn load(save: &mut Save, key: &str) -> Option<Self> {
        save.load(key, |value| Self::read(key, value))
    }

    /// Those whose keys start with `prefix`, the latest last.
    pub(crate) fn all(save: &mut Save, prefix: &str) -> Vec<Self> {
        let mut all: Vec<_> =
            save.keys(prefix).iter().filter_map(|key| Self::load(save, key)).collect();
        all.sort_by_cached_key(|stored| stored.changed);
        all
    }

    /// On this quiz, through any of its links.
    pub(crate) fn on_quiz(save: &mut Save, setup: &Setup) -> Vec<Self> {
        Self::all(save, &prefix(setup))
    }

    pub(crate) fn to_json(&self) -> Value {
        json::to_value(AttemptRecord {
            seed: self.seed.as_str().into(),
            link: self.setup.params().into_json(),
            state: self.attempt.save(&self.setup),
            set_aside: self.is_set_aside,
            changed: self.changed,
        })
    }

    pub(super) fn store(&mut self, save: &mut Save) {
        (self.changed, save.has_work) = (save.now(), true);
        save.write(&self.key, self.to_json());
    }

    pub(crate) fn set_aside(self) -> Self {
        Self { attempt: self.attempt.put_away(&self.setup), is_set_aside: true, ..self }
    }

    /// Takes it off the screen. It is kept only if there is something to carry on with.
    pub(super) fn put_away(self, save: &mut Save) {
        if self.is_under_way() { self.set_aside().store(save) } else { save.set(&self.key, None) }
    }

    /// Whether anyone has begun it, or is about to try again.
    pub(crate) fn is_begun(&self) -> bool {
        self.attempt != Attempt::default()
    }

    /// Any other is only what is left on the screen of an attempt that has a result.
    pub(crate) fn is_under_way(&self) -> bool {
        self.attempt.phase != Phase::Welcome && !self.is_complete()
    }

    pub(crate) fn attempt_id(&self) -> u64 {
        self.attempt.pupil.attempt_id(&self.setup)
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.attempt.is_complete(&self.setup)
    }

    /// With the answers so far.
    pub(crate) fn result(&self) -> QuizResult {
        self.attempt.result(&self.setup)
    }
}
