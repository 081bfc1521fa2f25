mod page;
mod stairs;
mod statistics;

pub use page::ClimbPage;
pub use statistics::statistics;
