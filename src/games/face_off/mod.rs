//! Face-off: both players see one question, and the first answer decides the round.

mod game;
mod interface;
mod saved;
mod view;
pub mod words;

pub use game::{Action, Answer, Game, TARGET};
pub use interface::Setup;
pub use view::{Stage, View};
