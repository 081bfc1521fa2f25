//! Lessons: a titled list of cards, to edit, present, set as a quiz or print.

mod activity;
mod attempt;
mod card;
mod class_results;
mod code;
mod deck;
mod edit;
mod editor;
pub mod ideas;
mod lines;
mod paste;
mod present;
mod quiz;
pub mod ready_made;
mod result;
mod secret_code;
mod setup;
mod sheet;
mod task;

pub use activity::{Action, Lesson, View};
pub use attempt::Pupil;
pub use card::{Arrangement, Card, Layout};
pub use class_results::{Addition, CardSummary, ClassResults};
pub use code::{AttemptId, QuizCode};
pub use deck::{Deck, MOST_CARDS};
pub use edit::{Edit, EditorBox};
pub use editor::{EditorView, RefusedText};
pub use paste::{PasteReport, paste};
pub use present::{Slide, Step};
pub use quiz::{Disclosure, QuizAction, QuizView, Turn};
pub use result::{Marked, QuizResult, ResultCard};
pub use setup::{Mode, Setup, default_seed};
pub use sheet::Version;
pub use task::Task;
