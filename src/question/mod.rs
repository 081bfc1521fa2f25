//! Questions about marks, with choices: what is asked at each level, and one player's turn at one.

mod deal;
mod level;
mod turn;
mod view;
pub mod words;

pub(crate) use deal::{Question, Streams};
pub(crate) use level::Level;
pub use level::{LEVELS, QuestionKind};
pub(crate) use turn::{Step, Turn};
pub use view::{QuestionView, Verdict};
