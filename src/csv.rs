//! CSV in the form that a spreadsheet in the page's language expects: a byte-order mark, CRLF, and
//! numbers with that language's decimal mark and no grouping.

use crate::i18n::{has_decimal_comma, joined, notation};

/// The cells have been through the functions below, unless they are whole numbers.
pub fn file(rows: Vec<Vec<String>>) -> String {
    let separator =
        if has_decimal_comma() || notation().lists_with_semicolons() { ";" } else { "," };
    format!("\u{feff}{}\r\n", joined(rows.iter().map(|row| joined(row, separator)), "\r\n"))
}

/// From digits and a point.
pub fn number(plain: String) -> String {
    if has_decimal_comma() { cell(&plain.replace('.', ",")) } else { plain }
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
