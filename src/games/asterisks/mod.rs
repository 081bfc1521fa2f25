//! Asterisks: count a field of asterisks, against a friend, alone, or as a class.

#[doc(hidden)]
pub mod activity;
mod game;
mod options;
mod practice;
mod records;
mod rounds;
mod rules;
mod saved;
mod setup;
mod view;
pub mod words;

pub use game::{Action, Deals, Game, Refusal, Score, Seat};
use practice::PRACTICE_ROUNDS;
pub use practice::{Accuracy, Attempt};
pub use rules::{Layout, Mode, PRESETS, Rules, Win};
pub(crate) use saved::Saved;
pub use view::{Reveal, Stage, View};
