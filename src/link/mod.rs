//! Reading and writing links, which `docs/links.md` describes.

mod address;
mod location;
mod params;
mod query;

pub use address::Address;
pub use location::{Location, Parameters, without_language};
pub use params::Params;
pub use query::Query;
