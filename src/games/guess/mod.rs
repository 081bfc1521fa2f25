//! Guess the number: hunt a secret with "too low" and "too high", or let the computer hunt yours.

pub mod duel;
mod game;
mod interface;
mod reasoning;
mod rules;
mod saved;
mod secret_code;
mod setup;
mod statistics;
mod view;
pub mod words;

pub use game::{Action, Deals, Game, Refusal};
pub use reasoning::{Clue, Step, Verdict, halving, window};
pub use rules::{Mode, PRESETS, Rules};
pub use setup::Setup;
pub use statistics::{GameResult, PresetStatistics, Statistics};
pub use view::{Stage, View};
