//! The lotto lab: very many real draws, shared out among workers and added up in draw order.

#[doc(hidden)]
pub mod activity;
mod csv;
mod drum;
mod job;
mod plan;
mod run;
mod saved;
mod setup;
mod speedometer;
pub mod words;

pub use csv::csv;
pub use drum::Drum;
pub use job::{Best, Job, Tally};
pub use plan::{Length, PRESETS, Plan, Price};
pub use run::{Point, Report, Run};
