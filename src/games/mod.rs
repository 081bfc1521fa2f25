//! The games. Each has checked rules, a reducer, a view without secrets, and its sentences.
//!
//! In the classic games, chance comes in through the game's `Deals` trait, which a
//! [`Seed`](crate::random::Seed) implements and a test can script.

pub mod asterisks;
pub mod climb;
pub mod duel;
pub mod family;
pub mod guess;
pub mod lotto;

/// A named set of rules. Links spell out the values, never the name.
#[derive(Clone, Copy, Debug)]
pub struct Preset<Rules> {
    pub name: &'static str,
    pub rules: Rules,
}
