//! The family game: up to four players of any age, each asked at their own level.

mod game;
mod interface;
mod play;
mod player;
mod roster;
mod saved;
mod seating;
mod skill;
mod token;
mod view;
pub mod words;

pub use game::{Action, Game, MOST_SEATS, Refusal};
pub use interface::Setup;
pub use play::TURNS;
pub use player::Player;
pub use roster::{Roster, RosterError};
pub use seating::seating;
pub use skill::{Skill, Start};
pub use token::Token;
pub use view::{Ending, Named, Score, Stage, View};
