//! Writing a link's parameters.

use std::{
    fmt,
    fmt::{Display, Write},
};

use crate::{input::Choice, json::Object};

/// Names and values, in the order in which they are written. The text is `name=value&…`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn put(&mut self, name: &str, value: &dyn Display) {
        self.0.push((name.into(), value.to_string()));
    }

    /// Leaves out a value that is not there.
    pub fn maybe(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(name, &value);
        }
    }

    pub fn switch(&mut self, name: &str, on: bool) {
        self.maybe(name, on.then_some(1));
    }

    /// Leaves out the classic value.
    pub fn choice<T: Choice>(&mut self, name: &str, value: T) {
        self.maybe(name, (value != T::ALL[0].0).then(|| value.word()));
    }

    pub(crate) fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    /// As a record holds them: by name, so that neither their order nor their escapes matter.
    pub(crate) fn into_json(self) -> Object {
        let mut values = Object::new();
        values.extend(self.0.into_iter().map(|(name, value)| (name, value.into())));
        values
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, (name, value)) in self.0.iter().enumerate() {
            write!(f, "{}{name}=", if place > 0 { "&" } else { "" })?;
            // A seed keeps the spelling that it had in release 1.0, points and all.
            let is_amount =
                name != "seed" && value.split('.').all(|part| part.parse::<u64>().is_ok());
            for byte in value.bytes() {
                match byte {
                    b'.' if is_amount => f.write_char('.'),
                    b' ' => f.write_char('+'),
                    b'-' | b'0'..=b'9' | b'a'..=b'z' => f.write_char(byte.into()),
                    _ => write!(f, "%{byte:02X}"),
                }?;
            }
        }
        Ok(())
    }
}
