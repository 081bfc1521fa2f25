//! The lotto lab: very many real draws, shared out among workers and added up in draw order.
//!
//! [`Run`] plays Super Lotto for one person. The page asks more, and uses `study`.

#[doc(hidden)]
pub mod activity;
mod csv;
mod drum;
mod job;
mod plan;
mod run;
mod sentences;
mod setup;
mod speedometer;
#[doc(hidden)]
pub mod study;
pub mod words;

pub use csv::csv;
pub use drum::Drum;
pub use job::{Best, Job, Tally};
pub use plan::{Length, PRESETS, Plan, Price};
pub use run::{Point, Report, Run};
