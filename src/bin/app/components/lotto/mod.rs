//! What Super Lotto and the lab both show.

pub mod balls;
pub mod charts;
pub mod tables;
