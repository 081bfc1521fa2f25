//! The types of release 1.0 that only its promise keeps alive. They are closed, so they know the
//! three classic games and the lab, and nothing later. The page uses them only to migrate format 1.

pub mod link;
pub mod save;
pub mod stats;
pub mod table;
