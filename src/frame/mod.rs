//! What every page shares.

pub mod press;
