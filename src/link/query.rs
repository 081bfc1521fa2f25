//! Reading a link's parameters.

use std::{cell::Cell, fmt};

use crate::{
    i18n::{phrase, sentences, tr},
    input::{Choice, Limit, Message, excerpt, whole_number},
    json::{Object, Value},
};

#[derive(Default)]
pub struct Query {
    /// A value that cannot be decoded is an `Err` with its text. It does no harm unless asked for.
    pairs: Vec<(String, Result<String, String>)>,
    had_known: Cell<bool>,
}

impl Query {
    /// From a link, with whatever chat apps and punctuation have done to it undone.
    pub(crate) fn new(text: &str) -> Self {
        let mut pairs = Vec::<(String, String)>::new();
        let parts: Vec<_> = text.split('&').map(unwrapped).collect();
        for part in parts.iter().flat_map(|part| part.split('&')) {
            // Chat apps escape `&` as `&amp;`, and append `?utm_source=…` or `#…` of their own.
            let mut rest = part.strip_prefix("amp;").unwrap_or(part);
            while !rest.is_empty() {
                let (name, value) = rest.split_once('=').unwrap_or((rest, ""));
                let appended =
                    value.split_once(['?', '#']).filter(|(_, after)| after.contains('='));
                let (value, after) = appended.unwrap_or((value, ""));
                pairs.push((name.into(), value.into()));
                rest = after;
            }
        }
        let last = pairs.len().saturating_sub(1);
        for (index, (name, value)) in pairs.iter_mut().enumerate() {
            // A seed and a title can be any text, so their punctuation is their own.
            let kept = match name.to_ascii_lowercase().as_str() {
                "title" if index == last => without_sentence_end(value),
                "seed" | "title" => value,
                _ => unpunctuated(value),
            };
            value.truncate(kept.len());
        }
        let decoded = |(name, value): (_, String)| (name, decode(&value).ok_or(value));
        Self { pairs: pairs.into_iter().map(decoded).collect(), ..Self::default() }
    }

    /// From the parameters that a record holds.
    pub(crate) fn from_json(values: &Object) -> Option<Self> {
        let pair =
            |(name, value): (&String, &Value)| Some((name.clone(), Ok(value.as_str()?.into())));
        Some(Self { pairs: values.iter().map(pair).collect::<Option<_>>()?, ..Self::default() })
    }

    /// Whether any parameter asked for so far was there.
    pub(crate) fn had_known(&self) -> bool {
        self.had_known.get()
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|pair| pair.0.as_str())
    }

    /// The names that pass a test in lower case, if any do, for a message.
    pub(crate) fn names_where(&self, is_wanted: impl Fn(&str) -> bool) -> Option<Vec<String>> {
        let wanted = self.names().filter(|name| is_wanted(&name.to_ascii_lowercase()));
        Some(wanted.map(excerpt).collect::<Vec<_>>()).filter(|names| !names.is_empty())
    }

    /// The last parameter's name, if the link stops before its value.
    pub(crate) fn unfinished_name(&self) -> Option<&str> {
        self.pairs.last().filter(|pair| pair.1.as_deref() == Ok("")).map(|pair| pair.0.as_str())
    }

    pub(crate) fn text(&self, name: &'static str) -> Result<Option<String>, Message> {
        let mut values = self.pairs.iter().filter(|pair| pair.0.eq_ignore_ascii_case(name));
        let Some((_, value)) = values.next() else { return Ok(None) };
        self.had_known.set(true);
        let (text, cause) = match value {
            Ok(text) if values.all(|other| other.1 == *value) => return Ok(Some(text.clone())),
            Ok(text) => (text, ValueError::GivenTwice),
            Err(text) => (text, ValueError::BrokenEscape),
        };
        Err(bad_parameter(name, text, Message::new(cause)))
    }

    /// A parameter that does not by itself make the address a link to another game.
    pub(crate) fn peek(&self, name: &'static str) -> Option<String> {
        let had_known = self.had_known.get();
        let text = self.text(name).ok().flatten();
        self.had_known.set(had_known);
        text
    }

    /// The parameter as `read` understands it. A failure names the parameter and its value.
    pub fn read<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Message> {
        let Some(text) = self.text(name)? else { return Ok(None) };
        read(&text).map(Some).map_err(|cause| bad_parameter(name, &text, cause))
    }

    pub fn number(&self, name: &'static str, limit: &Limit) -> Result<Option<i64>, Message> {
        self.read(name, |text| limit.read(text))
    }

    pub fn switch(&self, name: &'static str) -> Result<bool, Message> {
        let on = self.read(name, |text| match whole_number(text) {
            Ok(number @ (0 | 1)) => Ok(number == 1),
            _ => Err(Message::new(ValueError::NotASwitch)),
        })?;
        Ok(on == Some(true))
    }

    /// The value named, or else the classic one.
    pub fn choice<T: Choice>(&self, name: &'static str) -> Result<T, Message> {
        self.choice_besides(name, &[])
    }

    /// The same, where `others` are values that have been dealt with already. A refusal lists them too.
    pub fn choice_besides<T: Choice>(
        &self,
        name: &'static str,
        others: &[&'static str],
    ) -> Result<T, Message> {
        let words = || T::ALL.iter().map(|entry| entry.1).chain(others.iter().copied()).collect();
        let chosen = self.read(name, |word| {
            T::from_word(word.trim()).ok_or_else(|| Message::new(ValueError::NotAmong(words())))
        })?;
        Ok(chosen.unwrap_or(T::ALL[0].0))
    }
}

fn bad_parameter(name: &'static str, value: &str, cause: Message) -> Message {
    Message::new(BadParameter { name, value: excerpt(value), cause })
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

/// Without the marks that stick to a link at the end of a sentence or a bracket.
pub(crate) fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '\''])
}

/// Without a stop or a comma, or a bracket that the text did not open.
fn without_sentence_end(text: &str) -> &str {
    let text = text.trim_end_matches(['.', ',', ';', ':']);
    let is_unopened = |open, close| text.matches(close).count() > text.matches(open).count();
    match text.strip_suffix([')', ']']) {
        Some(inside) if is_unopened('(', ')') || is_unopened('[', ']') => {
            without_sentence_end(inside)
        }
        _ => text,
    }
}

/// Undoes the percent-encoding that some apps lay over whole parameters, `=` and all.
pub(crate) fn unwrapped(text: &str) -> String {
    let is_wrapped = !text.contains('=') && text.to_ascii_uppercase().contains("%3D");
    if is_wrapped { readable(text) } else { text.into() }
}

/// Decoded if it can be, for a message.
pub(crate) fn readable(text: &str) -> String {
    decode(text).unwrap_or_else(|| text.into())
}

/// A parameter that cannot be used.
struct BadParameter {
    name: &'static str,
    value: String,
    cause: Message,
}

enum ValueError {
    GivenTwice,
    BrokenEscape,
    NotASwitch,
    NotAmong(Vec<&'static str>),
}

impl fmt::Display for BadParameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parameter = format!("{}={}", self.name, self.value);
        let says = phrase!("The link says {parameter}.", parameter);
        f.write_str(&sentences([says, self.cause.to_string()]))
    }
}

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::GivenTwice => f.write_str(tr("It is given twice, with different values.")),
            Self::BrokenEscape => {
                f.write_str(tr("A % in it is not followed by a proper character code."))
            }
            Self::NotASwitch => f.write_str(tr("It must be 1 or 0.")),
            Self::NotAmong(words) => {
                let either = |these, or_this| phrase!("{these} or {or_this}", these, or_this);
                let words = words.iter().map(|&word| String::from(word)).reduce(either);
                f.write_str(&phrase!("It must be {words}.", words = words.unwrap_or_default()))
            }
        }
    }
}
