//! What finished guessing games add up to.

use serde::{Deserialize, Serialize};

use super::{Game, PRESETS, Rules};
use crate::{
    games::{Combine, Total},
    json::Invalid,
};

/// One entry for each of the [`PRESETS`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<PresetStatistics>")]
pub struct Statistics(pub Vec<PresetStatistics>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PresetStatistics {
    /// Wins in one try, in two tries, and so on up to the preset's tries.
    #[serde(rename = "wins")]
    pub wins_by_tries: Vec<i64>,
    pub losses: i64,
    pub streak: i64,
    pub best_streak: i64,
}

/// An index into [`PRESETS`], and the tries that a win took, or 0 for a loss.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "[u8; 2]")]
pub struct GameResult([u8; 2]);

impl Game {
    /// For a game that has just ended. Only an unaided one under a preset has any.
    pub(crate) fn result(&self) -> Option<GameResult> {
        let preset = PRESETS.iter().position(|preset| preset.rules == self.rules)?;
        self.is_unaided().then(|| GameResult([preset as u8, self.won_in().unwrap_or(0) as u8]))
    }
}

impl Total for Statistics {
    type Outcome = GameResult;

    fn add(&mut self, &GameResult([preset, tries]): &GameResult) {
        let games = &mut self.0[usize::from(preset)];
        if let Some(index) = usize::from(tries).checked_sub(1) {
            games.wins_by_tries[index] += 1;
            games.streak += 1;
            games.best_streak = games.best_streak.max(games.streak);
        } else {
            (games.losses, games.streak) = (games.losses + 1, 0);
        }
    }

    fn combine(&mut self, other: &Self, how: Combine) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            for (wins, &more) in ours.wins_by_tries.iter_mut().zip(&theirs.wins_by_tries) {
                *wins = how.counts(*wins, more);
            }
            ours.losses = how.counts(ours.losses, theirs.losses);
            ours.best_streak = ours.best_streak.max(theirs.best_streak);
            ours.streak = match how {
                Combine::Sum if theirs.games() > 0 => theirs.streak,
                Combine::Sum => ours.streak,
                Combine::Larger => ours.streak.max(theirs.streak),
            };
        }
    }

    /// A streak goes on from the sets before.
    fn continued(&self) -> Self {
        let mut next = Self::default();
        for (next, earlier) in next.0.iter_mut().zip(&self.0) {
            (next.streak, next.best_streak) = (earlier.streak, earlier.streak);
        }
        next
    }
}

impl PresetStatistics {
    pub fn wins(&self) -> i64 {
        self.wins_by_tries.iter().sum()
    }

    pub fn games(&self) -> i64 {
        self.wins() + self.losses
    }

    fn is_possible(&self, rules: &Rules) -> bool {
        self.wins_by_tries.len() == usize::from(rules.tries())
            && self.wins_by_tries.iter().chain([&self.losses]).all(|&count| count >= 0)
            && (0..=self.best_streak).contains(&self.streak)
    }
}

impl Default for Statistics {
    fn default() -> Self {
        let no_wins = PRESETS.iter().map(|preset| vec![0; preset.rules.tries().into()]);
        Self(
            no_wins
                .map(|wins_by_tries| PresetStatistics { wins_by_tries, ..Default::default() })
                .collect(),
        )
    }
}

impl TryFrom<Vec<PresetStatistics>> for Statistics {
    type Error = Invalid;

    fn try_from(all: Vec<PresetStatistics>) -> Result<Self, Invalid> {
        let is_possible = all.len() == PRESETS.len()
            && all.iter().zip(&PRESETS).all(|(games, preset)| games.is_possible(&preset.rules));
        is_possible.then_some(Self(all)).ok_or(Invalid)
    }
}

impl TryFrom<[u8; 2]> for GameResult {
    type Error = Invalid;

    fn try_from([preset, tries]: [u8; 2]) -> Result<Self, Invalid> {
        let rules = PRESETS.get(usize::from(preset)).ok_or(Invalid)?.rules;
        (tries <= rules.tries()).then_some(Self([preset, tries])).ok_or(Invalid)
    }
}
