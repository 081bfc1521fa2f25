//! Climb: one player answers ever harder questions, until three misses.

mod game;
mod interface;
mod saved;
mod statistics;
mod view;
pub mod words;

pub use game::{Action, Game, MISSES};
pub use interface::Setup;
pub use statistics::Statistics;
pub use view::{Stage, View};
