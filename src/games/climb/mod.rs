//! Climb: one player answers ever harder questions, until three misses.

mod activity;
mod game;
mod saved;
mod statistics;
mod view;
pub mod words;

pub use activity::Setup;
pub use game::{Action, Game, MISSES, Record};
pub use statistics::Statistics;
pub use view::{Stage, View};
