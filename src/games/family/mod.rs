//! The family game: up to four players of any age, each asked at their own level.

mod activity;
mod game;
mod saved;
mod seating;
mod view;
pub mod words;

pub use activity::Setup;
pub use game::{Action, Game, MOST_SEATS, Refusal, TURNS};
pub use seating::seating;
pub use view::{Ending, Score, Stage, View};
