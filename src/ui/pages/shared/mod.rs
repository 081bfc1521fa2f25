//! Parts that several pages have, and that send messages. Those that do not are in `components`.

pub mod lessons;
pub mod options;
pub mod sound;
pub mod statistics;
