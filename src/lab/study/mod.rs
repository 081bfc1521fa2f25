//! A study plays any lottery for any number of people. The page runs nothing else: for one person
//! and Super Lotto, it finds what [`Run`](super::Run) finds.
//!
//! A town is one long stream of draws, cut into a stretch for each person.

mod csv;
mod findings;
mod player;
mod question;
mod saved;
mod schedule;
mod stretch;
mod town;
pub mod words;

pub use csv::{outcomes_csv, town_csv};
pub use findings::{Counts, Findings};
pub use player::Player;
pub use question::Question;
pub(super) use saved::Saved;
pub use schedule::Study;
pub use stretch::{Score, Stretch};
pub use town::Town;
