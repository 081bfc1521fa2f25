//! What finished guessing games add up to.

use miniserde::{Deserialize, Serialize};

use super::{Game, PRESETS, Rules};
use crate::shell::{
    activity,
    json::{Storable, is_count, one_more},
};

/// One for each of the [`PRESETS`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Records(pub [PresetStatistics; PRESETS.len()]);

/// The guessing games played under one preset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PresetStatistics {
    /// Wins in one try, in two tries, and so on up to the preset's tries.
    pub wins_by_tries: Vec<i64>,
    pub losses: i64,
    pub streak: i64,
    pub best_streak: i64,
}

pub struct Outcome {
    /// A place in [`PRESETS`].
    preset: usize,
    won_in: Option<usize>,
}

impl Outcome {
    /// For a game that has just ended. Only an unaided one under a preset has any.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let preset = PRESETS.iter().position(|preset| preset.rules == game.rules)?;
        game.is_unaided().then(|| Self { preset, won_in: game.won_in() })
    }
}

impl Default for Records {
    fn default() -> Self {
        Self(PRESETS.map(|preset| PresetStatistics {
            wins_by_tries: vec![0; preset.rules.tries().into()],
            losses: 0,
            streak: 0,
            best_streak: 0,
        }))
    }
}

impl activity::Records for Records {
    type Outcome = Outcome;

    fn add(&mut self, Outcome { preset, won_in }: Outcome) {
        let hunts = &mut self.0[preset];
        match won_in.and_then(|tries| hunts.wins_by_tries.get_mut(tries - 1)) {
            Some(wins) => {
                *wins = one_more(*wins);
                hunts.streak = one_more(hunts.streak).min(hunts.wins());
                hunts.best_streak = hunts.best_streak.max(hunts.streak);
            }
            None => (hunts.losses, hunts.streak) = (one_more(hunts.losses), 0),
        }
    }
}

impl PresetStatistics {
    pub fn wins(&self) -> i64 {
        self.wins_by_tries.iter().fold(0, |all, &wins| all.saturating_add(wins))
    }

    pub fn games(&self) -> i64 {
        self.wins().saturating_add(self.losses)
    }

    pub(crate) fn is_possible(&self, rules: &Rules) -> bool {
        self.wins_by_tries.len() == rules.tries().into()
            && self.wins_by_tries.iter().chain([&self.losses]).all(|&count| is_count(count))
            && (0..=self.best_streak).contains(&self.streak)
            && self.best_streak <= self.wins()
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedHunts {
    wins: Vec<i64>,
    losses: i64,
    streak: i64,
    best_streak: i64,
}

/// Only the preset can say whether they are possible.
impl Storable for PresetStatistics {
    type Form = SavedHunts;

    fn stored(&self) -> SavedHunts {
        let Self { wins_by_tries: wins, losses, streak, best_streak } = self.clone();
        SavedHunts { wins, losses, streak, best_streak }
    }

    fn restored(saved: SavedHunts) -> Option<Self> {
        let SavedHunts { wins: wins_by_tries, losses, streak, best_streak } = saved;
        Some(Self { wins_by_tries, losses, streak, best_streak })
    }
}

impl Storable for Records {
    type Form = Vec<SavedHunts>;

    fn stored(&self) -> Self::Form {
        self.0.stored()
    }

    fn restored(form: Self::Form) -> Option<Self> {
        let records = Self(Storable::restored(form)?);
        let is_possible = |(hunts, preset): (&PresetStatistics, &_)| hunts.is_possible(preset);
        let rules = PRESETS.map(|preset| preset.rules);
        records.0.iter().zip(&rules).all(is_possible).then_some(records)
    }
}

/// The preset's place, and the tries that a win took or 0 for a loss.
impl Storable for Outcome {
    type Form = Vec<i64>;

    fn stored(&self) -> Vec<i64> {
        vec![self.preset as i64, self.won_in.unwrap_or(0) as i64]
    }

    fn restored(form: Vec<i64>) -> Option<Self> {
        let [preset, tries] = form[..] else { return None };
        let (preset, tries) = (usize::try_from(preset).ok()?, usize::try_from(tries).ok()?);
        (tries <= PRESETS.get(preset)?.rules.tries().into())
            .then_some(Self { preset, won_in: (tries > 0).then_some(tries) })
    }
}
