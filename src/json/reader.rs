//! Deserializes a [`Value`] more strictly than `serde_json` does, and without its error messages,
//! which nothing would show. That saves about 15 KB. A map's keys must be strings.

use std::fmt::Display;

use derive_more::Display;
use serde::{
    Deserializer, de,
    de::{
        IntoDeserializer, MapAccess, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
};
use serde_json::Number;

use super::{LARGEST_COUNT, Value};

/// A stored value has the wrong shape, or play could not have led to it.
#[derive(Debug, Display)]
pub struct Invalid;

impl std::error::Error for Invalid {}

impl de::Error for Invalid {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

pub(super) struct Reader<'a>(pub(super) &'a Value);

impl<'a> Reader<'a> {
    fn members(&self) -> Result<impl MapAccess<'a, Error = Invalid> + use<'a>, Invalid> {
        let members = self.0.as_object().ok_or(Invalid)?.iter();
        Ok(MapDeserializer::new(members.map(|(name, value)| (&**name, Reader(value)))))
    }
}

/// JSON has one kind of number, so a tool may write 2 as `2.0`.
fn whole(number: &Number) -> Option<i64> {
    let from_float = || number.as_f64().filter(|n| n.fract() == 0.0).map(|n| n as i64);
    number.as_i64().or_else(from_float).filter(|&n| n <= LARGEST_COUNT)
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Invalid;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => visitor.visit_i64(whole(number).ok_or(Invalid)?),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Reader)).deserialize_any(visitor)
            }
            Value::Object(_) => self.deserialize_struct("", &[], visitor),
        }
    }

    /// Takes only an object, where `serde_json` would also take an array of the fields.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        visitor.visit_map(self.members()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    /// A variant is a word, or an object whose one member holds its data.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        match self.0 {
            Value::String(word) => visitor.visit_enum(word.as_str().into_deserializer()),
            _ => visitor.visit_enum(MapAccessDeserializer::new(self.members()?)),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Invalid> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        seq tuple tuple_struct map identifier
    }
}

impl<'de> IntoDeserializer<'de, Invalid> for Reader<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
