//! JSON for saves and translations.
//!
//! Typed values go through [`Value`] and never straight to or from text, so that the wasm holds one
//! parser and one printer, and not a copy of each for every type.

mod reader;
mod split;

pub use reader::Invalid;
use reader::Reader;
use serde::{Serialize, de::DeserializeOwned};
pub use serde_json::Value;
pub use split::{Pieces, split};

pub type Object = serde_json::Map<String, Value>;

/// A stored number above this is refused, since not every JSON tool can carry it exactly. No play
/// comes near it, and adding to what is below it cannot overflow.
const LARGEST_COUNT: i64 = 1 << 53;

pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

/// `None` if the value has another shape, or holds a number above 2^53.
pub fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(Reader(value)).ok()
}

pub fn from_text<T: DeserializeOwned>(text: &str) -> Option<T> {
    read(&parse(text)?)
}

pub fn to_value(value: impl Serialize) -> Value {
    // Only a map whose keys are not strings can fail, and nothing that is stored has one.
    serde_json::to_value(value).unwrap_or_default()
}
