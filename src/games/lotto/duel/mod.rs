//! Super Lotto for two: a ticket each, and one draw for both.

mod game;
mod interface;
mod round;
mod saved;
mod statistics;
mod view;
pub mod words;

pub use game::{Action, Game, Refusal};
pub use interface::Setup;
pub use statistics::{GameResult, Statistics};
pub use view::{Stage, View};
