//! The key that says which format the save is in.

use crate::{json, json::split};

pub const APP: &str = "hunch";
pub const FORMAT: i64 = 4;
/// Format 1 kept everything under this key. A release writes nothing once it finds a later format here.
pub const HEADER_KEY: &str = "save";
pub(super) const HEADER: &str = r#"{"app":"hunch","format":4}"#;

/// A text's `app` and `format`, which can be read even if the text is cut short.
pub struct Header {
    app: Option<String>,
    format: Option<i64>,
}

impl Header {
    pub fn of(text: &str) -> Self {
        let object = split(text, '{', '}');
        Self {
            app: object.value("app").as_ref().and_then(json::read),
            format: object.value("format").as_ref().and_then(json::read),
        }
    }

    /// The format, if the text says that it is Hunch's.
    pub fn of_hunch(&self) -> Option<i64> {
        self.format.filter(|_| self.app.as_deref() == Some(APP))
    }

    /// The format, unless the text says that it is another app's.
    pub fn unless_foreign(&self) -> Option<i64> {
        self.format.filter(|_| self.app.as_deref().is_none_or(|app| app == APP))
    }
}
