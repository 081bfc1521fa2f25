//! Lessons: a titled list of cards, to edit, present, set as a quiz or print.

mod activity;
mod deck;
mod editor;
mod present;
mod quiz;
mod recent;
mod result;
mod secret_code;
mod setup;
mod sheet;

pub use activity::{Action, Lesson, View};
pub use deck::{Arrangement, Card, Deck, Layout, MOST_CARDS};
pub use editor::Edit;
pub use present::{Slide, Step};
pub use quiz::{QuizAction, QuizView};
pub use recent::RecentLessons;
pub use result::{Marked, ResultCard};
pub use setup::{Mode, Setup, default_seed};
pub use sheet::Version;
