//! Wrappers of the Web APIs. Where one of these calls fails, play can go on without it, so
//! its error is dropped unless there is something to tell the player.

pub mod dom;
pub mod files;
pub mod focus;
pub mod form;
pub mod history;
pub mod intl;
pub mod keys;
pub mod language;
pub mod page;
pub mod presses;
pub mod scroll;
pub mod seeds;
pub mod sharing;
pub mod speaker;
pub mod storage;
pub mod type_ahead;
pub mod wake_lock;
