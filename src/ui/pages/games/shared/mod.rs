//! Parts that several pages have, and that send messages. Those that do not are in `components`.

pub mod challenge;
pub mod duel;
pub mod options;
mod player_name;
pub mod share;
pub mod statistics;
