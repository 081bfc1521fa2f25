//! The lotto lab: plays any lottery for one person or a town, with every ticket really drawn.
//!
//! A run is one long stream of draws, of which each person gets a consecutive part. The
//! [`Scheduler`] cuts it into batches, a [`Simulator`] in each worker plays them, and the scheduler
//! adds their results in draw order, so the number of workers never changes the [`Results`].

mod activity;
mod batch;
mod config;
mod crowd;
mod csv;
mod format_2;
mod histogram;
mod length;
mod question;
mod results;
mod saved;
mod scheduler;
mod setup;
mod simulator;
mod speedometer;
mod town;
pub mod words;

pub use activity::{Action, Lab, Stage};
pub use batch::{Batch, BatchResult};
pub use config::RunConfig;
pub use crowd::{Crowd, Figure};
pub use csv::{csv, town_csv};
pub use histogram::{Column, Histogram};
pub use length::{Length, PRESETS};
pub use question::Question;
pub use results::{Counts, Results};
pub use scheduler::Scheduler;
pub use setup::Setup;
pub use simulator::Simulator;
pub use speedometer::Speedometer;
pub use town::{Bin, Group, Town};
