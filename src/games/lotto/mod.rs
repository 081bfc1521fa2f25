//! Super Lotto: six numbers from 55, for pretend money.

mod draw;
pub mod duel;
mod game;
mod interface;
mod picking;
mod saved;
mod totals;
mod view;
pub mod words;

pub use draw::{Deals, Draw};
pub use game::{Action, Game};
pub use interface::Setup;
pub use picking::{Edit, joining, shown_ticket, ticket_to_play};
pub use totals::{GameResult, Totals};
pub use view::{Stage, View};
