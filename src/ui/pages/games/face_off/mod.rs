//! Face-off's page.

mod answers;
mod page;

pub use page::{FaceOffPage, help, statistics};
