//! Any lottery that draws balls from a drum: its design, its exact odds, and its draws.

mod design;
mod draft;
mod drum;
mod hands;
mod machine;
mod money;
mod numbers;
mod odds;
mod presets;
mod scorer;
mod shape;
mod single;
pub mod super_lotto;
mod ticket;
pub mod words;

pub use design::{BadField, Lottery};
pub use draft::Draft;
pub use machine::{BLOCK, Machine};
pub use money::{Cents, Price};
pub use numbers::Numbers;
pub use odds::{Factor, Pool, band, chance_of_none};
pub use presets::LotteryKind;
pub use scorer::Scorer;
pub use shape::{Extra, OUTCOMES, Outcome, Shape};
pub use single::SinglePlay;
pub use ticket::{Balls, Ticket, TicketError};
