pub(super) const PRACTICE_ROUNDS: usize = 10;

/// One round of solo practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub count: i32,
    pub guess: i32,
}

/// How a practice went. Errors are relative to the count, so that any range can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The worst there can be is 200 guessed for 1 every time.
    pub(crate) fn is_possible(self) -> bool {
        (0..=199_000).contains(&self.error) && (-self.error..=self.error).contains(&self.bias)
    }
}
