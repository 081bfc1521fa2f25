//! Solo practice.

use serde::{Deserialize, Serialize};

use crate::json::Invalid;

pub(super) const PRACTICE_ROUNDS: usize = 10;

/// One round of solo practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub count: i32,
    pub guess: i32,
}

/// How a practice went. Errors are relative to the count, so that any range can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
#[serde(into = "[i32; 2]", try_from = "[i32; 2]")]
pub struct Accuracy {
    /// The mean size of the error, in thousandths of the count.
    pub error: i32,
    /// The mean error with its sign, in thousandths: above 0, the player runs high.
    pub bias: i32,
}

impl Accuracy {
    pub(crate) fn of(attempts: &[Attempt]) -> Self {
        let errors = attempts.iter().map(|a| f64::from(a.guess - a.count) / f64::from(a.count));
        let mean = |sum: f64| (sum * 1000.0 / attempts.len() as f64).round() as i32;
        Self { error: mean(errors.clone().map(f64::abs).sum()), bias: mean(errors.sum()) }
    }
}

impl From<Accuracy> for [i32; 2] {
    fn from(Accuracy { error, bias }: Accuracy) -> Self {
        [error, bias]
    }
}

impl TryFrom<[i32; 2]> for Accuracy {
    type Error = Invalid;

    /// The largest possible error is from guessing 200 for 1 every time.
    fn try_from([error, bias]: [i32; 2]) -> Result<Self, Invalid> {
        let is_possible = (0..=199_000).contains(&error) && (-error..=error).contains(&bias);
        is_possible.then_some(Self { error, bias }).ok_or(Invalid)
    }
}
