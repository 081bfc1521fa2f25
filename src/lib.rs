//! The rules of Hunch, with no browser in them: no clock, no storage and no entropy.
//!
//! The `app` and `worker` binaries own the browser and drive what is here. What these pages show
//! is a promise: it keeps working in every later release. Hidden modules are for those binaries
//! and the tests, and are not offered.

#[doc(hidden)]
pub mod activities;
pub mod games;
#[doc(hidden)]
pub mod i18n;
pub mod input;
pub mod lab;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod lottery;
#[doc(hidden)]
pub mod picture;
pub mod random;
mod released;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod teachers;

pub use released::{link, save, stats, table};
