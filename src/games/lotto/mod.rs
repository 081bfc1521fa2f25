//! Super Lotto: six numbers from 55, for pretend money.

#[doc(hidden)]
pub mod activity;
mod balls;
mod game;
mod odds;
mod saved;
mod totals;
pub mod words;

pub use balls::{Balls, HIGHEST, PICKS, Ticket, TicketError};
pub use game::{Action, Deals, Draw, Game, View};
pub(crate) use odds::choose;
pub use odds::{DRAWS, PRICE, TIERS, Tier, mean_prize, mean_prize_without_jackpot};
pub(crate) use saved::{Saved, SavedTotals};
pub use totals::Totals;
