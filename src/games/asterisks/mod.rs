//! Asterisks: count a field of asterisks, against a friend, alone, or as a class.

mod game;
mod interface;
mod practice;
mod rules;
mod saved;
mod setup;
mod statistics;
mod view;
pub mod words;

pub use game::{Action, Deals, Game, Refusal, Round};
use practice::PRACTICE_ROUNDS;
pub use practice::{Accuracy, Attempt};
pub use rules::{Layout, Mode, PRESETS, QUICK_EYES, Rules, Win};
pub use setup::Setup;
pub use statistics::{GameResult, Statistics};
pub use view::{Reveal, Stage, View};
