//! The family game: up to four players of any age, each asked at their own level.

mod activity;
mod game;
mod ladder;
mod question;
mod saved;
mod view;
pub mod words;

pub use activity::Setup;
pub use game::{Action, Game, MOST_SEATS, Refusal, TURNS};
pub use ladder::QuestionKind;
pub use view::{Ending, QuestionView, Score, Stage, Verdict, View};
