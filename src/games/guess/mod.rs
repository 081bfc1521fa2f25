//! Guess the number: hunt a secret with "too low" and "too high", or let the computer hunt yours.

mod game;
mod reasoning;
mod rules;
mod saved;
mod view;
pub mod words;

pub use game::{Action, Deals, Game, Refusal};
pub use reasoning::{Clue, Step, Verdict, halving};
pub use rules::{Mode, PRESETS, Rules};
pub(crate) use saved::Saved;
pub use view::{Stage, View};
