//! Super Lotto: six numbers from 55, for pretend money.

#[doc(hidden)]
pub mod activity;
mod game;
mod saved;
mod totals;
pub mod words;

pub use game::{Action, Deals, Draw, Game, View};
pub(crate) use saved::{Saved, SavedTotals};
pub use totals::Totals;
