//! The rules of Hunch, with no browser in them: no clock, no storage and no entropy.
//!
//! The `app` and `worker` binaries own the browser and drive what is here. What these pages show
//! is a promise: it keeps working in every later release. Hidden modules are for those binaries
//! and the tests, and are not offered.

#[doc(hidden)]
pub mod activities;
pub mod chance;
pub mod figures;
pub mod games;
pub mod lab;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod lottery;
#[doc(hidden)]
pub mod picture;
mod released;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod teachers;
pub mod typed;

pub use released::{link, save, stats, table};
