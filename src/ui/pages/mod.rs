//! The pages, by part.

pub mod games;
pub mod home;
pub mod lab;
pub mod lesson;
pub mod save;
