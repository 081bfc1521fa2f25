//! A quiz, as its pupils have it.

mod attempt;
mod screen;
mod stored;
mod view;

pub(super) use attempt::LARGEST_ANSWER;
pub use attempt::{Pupil, QuizAction};
pub use screen::{Msg, Screen};
pub(crate) use stored::{ATTEMPT_KEY, StoredAttempt};
pub use view::{Disclosure, QuizView, Turn};
