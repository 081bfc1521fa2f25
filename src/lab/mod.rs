//! The lotto lab: plays any lottery for one person or a town, with every ticket really drawn.
//!
//! A run is one long stream of draws, of which each person gets a consecutive part. The
//! [`Scheduler`] cuts it into batches, a [`Simulator`] in each worker plays them, and the scheduler
//! adds their results in draw order, so the number of workers never changes the [`Results`].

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
mod screen;
mod setup;
mod simulator;
mod speedometer;
mod state;
mod town;
pub mod words;

pub use batch::{Batch, BatchResult};
pub use config::RunConfig;
pub use crowd::{Crowd, Figure};
pub use csv::{csv, town_csv};
pub use histogram::{Column, Histogram};
pub use length::{Length, PRESETS};
pub use question::Question;
pub use results::{Counts, Results};
pub use scheduler::Scheduler;
pub use screen::{Msg, SESSIONS, Screen, inspect};
pub use setup::{PATH, Setup};
pub use simulator::Simulator;
pub use speedometer::Speedometer;
pub use state::{Lab, Stage};
pub use town::{Bin, Group, Town};
