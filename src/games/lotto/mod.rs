//! Super Lotto: six numbers from 55, for pretend money.

mod activity;
mod game;
mod saved;
mod totals;
pub mod words;

pub use activity::Setup;
pub use game::{Action, Deals, Draw, Game, View, shown_ticket, ticket_to_play};
pub use totals::{GameResult, Totals};
