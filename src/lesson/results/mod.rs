//! Class results: how they reach the teacher, how they are kept, and what they say.

mod lines;
mod link;
mod paste;
mod screen;
mod stored;
mod table;

pub(super) use link::{PARAMETER, address};
pub use paste::PasteReport;
pub(super) use screen::receive;
pub use screen::{Msg, Screen};
pub(super) use stored::RESULT_KEY;
pub(crate) use stored::StoredResult;
pub use table::{CardSummary, ClassResults};
