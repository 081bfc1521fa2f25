//! The family game: up to four players of any age, each asked at their own level.

mod game;
mod interface;
mod roster;
mod saved;
mod seating;
mod skill;
mod view;
pub mod words;

pub use game::{Action, Game, MOST_SEATS, Refusal, TURNS};
pub use interface::Setup;
pub use roster::{Joining, Player, Roster, RosterError, Token};
pub use seating::seating;
pub use skill::{Skill, Start};
pub use view::{Ending, Score, Stage, View};
