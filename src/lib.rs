//! The rules of Hunch, with no browser in them: no clock, no storage and no entropy.
//!
//! Dependencies run one way: [`save`] → [`link`], [`stats`] → [`table`], [`lab`] → [`games`] →
//! [`chance`]. The `app` and `worker` binaries own the browser and drive what is here.

pub mod chance;
pub mod figures;
pub mod games;
pub mod lab;
#[doc(hidden)]
pub mod language;
pub mod link;
pub mod save;
pub mod stats;
pub mod table;
pub mod typed;
