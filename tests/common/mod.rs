//! What several test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod lab;

use hunch::{lottery::Ticket, random::Seed};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub fn seed(text: &str) -> Seed {
    Seed::new(text).unwrap()
}

pub fn ticket(text: &str) -> Ticket {
    Ticket::parse(text).unwrap()
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// Fails if the counts are further from `chances` than five standard deviations of chi-square.
pub fn assert_chi_square(what: &str, observed: &[u64], chances: &[f64]) {
    let total = observed.iter().sum::<u64>() as f64;
    let term =
        |(&seen, chance): (&u64, &f64)| (seen as f64 - total * chance).powi(2) / (total * chance);
    let statistic: f64 = observed.iter().zip(chances).map(term).sum();
    let freedom = (observed.len() - 1) as f64;
    assert!(statistic < freedom + 5.0 * (2.0 * freedom).sqrt(), "{what}: {statistic} on {freedom}");
}

pub fn assert_uniform(what: &str, observed: &[u64]) {
    assert!(observed.iter().all(|&seen| seen > 0), "{what}: a value is never reached");
    assert_chi_square(what, observed, &vec![1.0 / observed.len() as f64; observed.len()]);
}

pub fn assert_fair_draws(draws: impl Iterator<Item = Vec<u8>>) {
    let (mut balls, mut pairs) = ([0; 56], [[0; 56]; 56]);
    for draw in draws {
        let drawn: Vec<usize> = draw.into_iter().map(usize::from).collect();
        assert_eq!(drawn.len(), 6);
        for (place, &ball) in drawn.iter().enumerate() {
            balls[ball] += 1;
            drawn[..place].iter().for_each(|&lower| pairs[ball][lower] += 1);
        }
    }
    assert_uniform("balls", &balls[1..]);
    let pairs: Vec<u64> = (2..=55).flat_map(|ball| pairs[ball][1..ball].to_vec()).collect();
    assert_uniform("pairs", &pairs);
}

/// Seeded choices for property tests.
pub struct Monkey(Xoshiro256PlusPlus);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn number(&mut self, min: i64, max: i64) -> i64 {
        self.0.random_range(min..=max)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.random_range(0..items.len())].clone()
    }

    pub fn text(&mut self) -> String {
        let alphabet: Vec<char> =
            "0123456789 ,.-+'%&=?#/\\\"{}[]:aeExİΣ４٥−\u{200b}\u{0}🎲".chars().collect();
        (0..self.number(0, 12)).map(|_| self.pick(&alphabet)).collect()
    }

    /// `text` with a few characters replaced by noise or by a number.
    pub fn mangle(&mut self, text: &str) -> String {
        let mut chars: Vec<char> = text.chars().collect();
        let start = self.number(0, chars.len() as i64) as usize;
        let end = (start + self.number(0, 3) as usize).min(chars.len());
        let numbers = ["", "0", "7", "-1", "255", "9007199254740992", "9223372036854775807"];
        let noise = if self.number(0, 2) == 0 { self.text() } else { self.pick(&numbers).into() };
        chars.splice(start..end, noise.chars());
        chars.into_iter().collect()
    }
}
