//! Every effect on the browser. Where one of these calls fails, play can go on without it, so
//! its error is dropped unless there is something to tell the player.

pub mod address;
pub mod crew;
pub mod entropy;
pub mod files;
pub mod focus;
pub mod form;
pub mod guards;
pub mod page;
mod promise;
pub mod sharing;
pub mod store;
