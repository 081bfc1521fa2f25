//! Guess the number: hunt a secret with "too low" and "too high", or let the computer hunt yours.

#[doc(hidden)]
pub mod activity;
mod game;
mod reasoning;
mod records;
mod rules;
mod saved;
mod secret_code;
mod setup;
mod view;
pub mod words;

pub use game::{Action, Deals, Game, Refusal};
pub use reasoning::{Clue, Step, Verdict, halving};
pub use rules::{Mode, PRESETS, Rules};
pub(crate) use saved::Saved;
pub use view::{Stage, View};
