//! The games' pages.

pub mod asterisks;
pub mod climb;
pub mod family;
pub mod guess;
pub mod lotto;
pub mod shared;
