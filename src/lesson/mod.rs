//! Lessons: a titled list of cards, to edit, present, set as a quiz or print.

mod activity;
mod deck;
mod edit;
mod editor;
mod present;
mod quiz;
mod result;
mod secret_code;
mod setup;
mod sheet;

pub use activity::{Action, Lesson, View};
pub use deck::{Arrangement, Card, Deck, Layout, MOST_CARDS};
pub use edit::{Edit, EditorBox};
pub use editor::{EditorView, RefusedText};
pub use present::{Slide, Step};
pub use quiz::{QuizAction, QuizView};
pub use result::{Marked, ResultCard};
pub use setup::{Mode, Setup, default_seed};
pub use sheet::Version;
