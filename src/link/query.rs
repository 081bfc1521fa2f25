//! The `name=value` part of a link.

use std::{
    cell::Cell,
    fmt::{Display, Write},
};

use crate::{
    chance::Seed,
    figures::joined,
    games::Choice,
    typed::{BadValue, Limit, excerpt, whole_number},
};

/// Values are decoded only when asked for, so that a broken one nobody knows does no harm.
pub(super) struct Query<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    had_known: Cell<bool>,
}

impl<'a> Query<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut pairs = Vec::new();
        for part in text.split('&') {
            // Chat apps escape `&` as `&amp;`, and append `?utm_source=…` or `#…` of their own.
            let mut rest = part.strip_prefix("amp;").unwrap_or(part);
            while !rest.is_empty() {
                let (name, value) = rest.split_once('=').unwrap_or((rest, ""));
                let appended =
                    value.split_once(['?', '#']).filter(|(_, after)| after.contains('='));
                let (value, after) = appended.unwrap_or((value, ""));
                pairs.push((name, value));
                rest = after;
            }
        }
        Self { pairs, had_known: Cell::new(false) }
    }

    /// Whether any parameter asked for so far was there.
    pub(super) fn had_known(&self) -> bool {
        self.had_known.get()
    }

    pub(super) fn text(&self, name: &str) -> Result<Option<String>, BadValue> {
        let mut values = self.pairs.iter().filter(|pair| pair.0.eq_ignore_ascii_case(name));
        let Some(&(_, value)) = values.next() else { return Ok(None) };
        self.had_known.set(true);
        if values.any(|other| other.1 != value) {
            return Err(blame(name, value, &"It is given twice, with different values."));
        }
        decode(value)
            .map(Some)
            .ok_or_else(|| blame(name, value, &"It has a broken percent-escape."))
    }

    /// The parameter as `read` understands it. A failure names the parameter and its value.
    pub(super) fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, BadValue>,
    ) -> Result<Option<T>, BadValue> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        read(&text).map(Some).map_err(|cause| blame(name, &text, &cause))
    }

    pub(super) fn number(&self, name: &str, limit: &Limit) -> Result<Option<i64>, BadValue> {
        self.read(name, |text| limit.read(text))
    }

    pub(super) fn seed(&self) -> Result<Option<Seed>, BadValue> {
        self.read("seed", |text| Seed::new(text).map_err(|cause| BadValue::new(&cause)))
    }

    pub(super) fn switch(&self, name: &str) -> Result<bool, BadValue> {
        let on = self.read(name, |text| match whole_number(text) {
            Ok(number @ (0 | 1)) => Ok(number == 1),
            _ => Err(BadValue::because("It must be 1 or 0.")),
        })?;
        Ok(on == Some(true))
    }

    /// The value named, or else the classic one.
    pub(super) fn choice<T: Choice>(&self, name: &str) -> Result<T, BadValue> {
        let words = || joined(T::ALL.iter().map(|entry| entry.1), " or ");
        let chosen = self.read(name, |word| {
            T::from_word(word.trim())
                .ok_or_else(|| BadValue::because(format!("It must be {}.", words())))
        })?;
        Ok(chosen.unwrap_or(T::ALL[0].0))
    }
}

fn blame(name: &str, value: &str, cause: &dyn Display) -> BadValue {
    BadValue::because(format!("The link says {name}={}. {cause}", excerpt(value)))
}

fn decode(text: &str) -> Option<String> {
    let mut bytes = text.bytes();
    let mut decoded = Vec::new();
    while let Some(byte) = bytes.next() {
        let mut hex = || char::from(bytes.next()?).to_digit(16);
        decoded.push(match byte {
            b'+' => b' ',
            b'%' => (hex()? * 16 + hex()?) as u8,
            _ => byte,
        });
    }
    String::from_utf8(decoded).ok()
}

/// Decoded if it can be, for a message.
pub(super) fn readable(text: &str) -> String {
    decode(text).unwrap_or_else(|| text.into())
}

/// Builds a hash, a parameter at a time.
pub(super) struct Writer(String);

impl Writer {
    pub(super) fn new(path: &str) -> Self {
        Self(format!("#/{path}"))
    }

    pub(super) fn put(&mut self, name: &str, value: &dyn Display) {
        self.0.push(if self.0.contains('?') { '&' } else { '?' });
        self.0 += name;
        self.0.push('=');
        for byte in value.to_string().bytes() {
            match byte {
                b' ' => self.0.push('+'),
                b'-' | b'0'..=b'9' | b'a'..=b'z' => self.0.push(byte.into()),
                // Writing to a string cannot fail.
                _ => _ = write!(self.0, "%{byte:02X}"),
            }
        }
    }

    pub(super) fn switch(&mut self, name: &str, on: bool) {
        if on {
            self.put(name, &1);
        }
    }

    /// Leaves out the classic value.
    pub(super) fn choice<T: Choice>(&mut self, name: &str, value: T) {
        if value != T::ALL[0].0 {
            self.put(name, &value.word());
        }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}
