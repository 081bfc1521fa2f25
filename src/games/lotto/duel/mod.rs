//! Super Lotto for two: a ticket each, and one draw for both.

mod activity;
mod game;
mod round;
mod saved;
mod statistics;
mod view;
pub mod words;

pub use activity::Setup;
pub use game::{Action, Game, Refusal};
pub use statistics::{GameResult, Statistics};
pub use view::{Stage, View};
