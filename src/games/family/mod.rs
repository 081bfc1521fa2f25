//! The family game: up to four players of any age, each asked at their own level.

mod activity;
mod game;
mod ladder;
mod question;
mod roster;
mod saved;
mod view;
pub mod words;

pub use activity::{Family, Setup};
pub use game::{Action, MOST_SEATS, Refusal, TURNS};
pub use ladder::{LEVELS, QuestionKind, Skill, Start};
pub use roster::{Player, ROSTER, Roster, RosterError, Token};
pub use view::{Ending, QuestionView, Score, Stage, Verdict, View};
