//! CSV in the form that a spreadsheet expects: a byte-order mark, CRLF, and numbers with its region's
//! decimal mark and no grouping.

use crate::i18n::{Notation, joined};

/// The default has commas between cells, and decimal points.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    has_decimal_comma: bool,
    has_semicolons: bool,
}

impl Dialect {
    pub fn of(notation: &dyn Notation) -> Self {
        let has_decimal_comma = notation.number("0.5").contains(',');
        Self {
            has_decimal_comma,
            has_semicolons: has_decimal_comma || notation.lists_with_semicolons(),
        }
    }

    /// The cells have been through the functions below, unless they are whole numbers.
    pub fn file(self, rows: Vec<Vec<String>>) -> String {
        let separator = if self.has_semicolons { ";" } else { "," };
        format!("\u{feff}{}\r\n", joined(rows.iter().map(|row| joined(row, separator)), "\r\n"))
    }

    /// From digits and a point.
    pub fn number(self, plain: String) -> String {
        if self.has_decimal_comma { cell(&plain.replace('.', ",")) } else { plain }
    }
}

/// What a person typed. Curly quotes keep `=1+1`, `007` and `may 5` as text.
pub fn text(typed: &str) -> String {
    quoted(&format!("“{typed}”"))
}

/// An import dialog may split at commas and semicolons alike, so neither is left bare.
pub fn cell(text: &str) -> String {
    if text.contains([',', ';', '"']) { quoted(text) } else { text.into() }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
