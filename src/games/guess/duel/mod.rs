//! Guess the number for two: each hunts a secret of their own, a guess at a time.

mod game;
mod interface;
mod saved;
mod setup;
mod view;
pub mod words;

pub use game::{Action, Game, dealt_secrets};
pub use setup::Setup;
pub use view::{Stage, View};
