//! Reading and writing links.

mod params;
pub mod query;

pub use params::Params;
pub use query::Query;
