//! "Play a match": the pair's games in turn, until someone has won three. `match` is a keyword.

mod game;
mod interface;
mod saved;
pub mod words;

pub use game::{Action, Event, Game, TARGET, View};
pub use interface::Setup;
