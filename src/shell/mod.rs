//! What every activity shares, done once: links, seeds, own and linked games, saving, records,
//! dialogs and notices. The shell asks an [`Activity`](activity::Activity), and never knows which
//! one it has.
//!
//! [`activity`] is what the rest is written against. [`link`] reads and writes addresses, [`store`]
//! keeps things between visits, and [`model`] is the page's one reducer on top of both.

pub mod activity;
pub mod erased;
pub mod game;
pub mod json;
pub mod link;
pub mod model;
pub mod params;
pub mod query;
pub mod setting;
pub mod shelf;
pub mod sound;
pub mod store;
