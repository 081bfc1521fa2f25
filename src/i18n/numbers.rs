//! Numbers as the page writes them.

use std::{fmt, fmt::Write};

use derive_more::Display;

use super::{formula, notation, phrase};

/// More decimals than this would overflow the whole number that they are rounded in.
const MOST_PLACES: u32 = 18;

/// Shows a whole number with commas between thousands.
#[derive(Clone, Copy, Debug, Display)]
#[display("{}", notation().number(&_0.to_string()))]
pub struct Grouped(i64);

pub fn grouped(number: impl Into<i64>) -> Grouped {
    Grouped(number.into())
}

/// An amount that is written already, as dollars.
pub fn signed_dollars(is_loss: bool, amount: &str) -> String {
    // Translators: pretend dollars in every language. Put the signs where yours has them.
    formula(if is_loss { phrase!("−${amount}", amount) } else { phrase!("${amount}", amount) })
}

/// The same for a gain.
pub(crate) fn gained_dollars(amount: &str) -> String {
    formula(phrase!("+${amount}", amount))
}

/// A number that is not negative, rounded to `places` decimals, or to 18 if that is fewer.
pub fn decimal(number: f64, places: u32) -> String {
    notation().number(&plain(number, places))
}

/// The same in plain digits, as SVG coordinates need. Halves round up.
pub fn plain(number: f64, places: u32) -> String {
    let places = places.min(MOST_PLACES);
    let unit = 10_i64.pow(places);
    let scaled = (number * unit as f64 + 0.5) as i64;
    match places as usize {
        0 => scaled.to_string(),
        width => format!("{}.{:0width$}", scaled / unit, scaled % unit),
    }
}

/// One decimal, or as many as it takes to show two digits of a small number.
pub fn estimate(number: f64) -> String {
    decimal(number, estimate_places(number))
}

pub(crate) fn estimate_places(number: f64) -> u32 {
    let (mut places, mut shifted) = (1, number * 10.0);
    while shifted > 0.0 && shifted < 10.0 && places < 12 {
        places += 1;
        shifted *= 10.0;
    }
    places
}

/// A share of 1 as a percentage. Only certainty reads `100%`, and only impossibility `0%`.
pub fn percent(share: f64) -> String {
    match share {
        1.0.. => percentage(100.0, 0),
        0.9995.. => phrase!("over {share}", share = percentage(99.9, 1)),
        0.0005.. => percentage(share * 100.0, 1),
        ..=0.0 => percentage(0.0, 0),
        _ => phrase!("under {share}", share = percentage(0.1, 1)),
    }
}

/// A percentage, rounded to `places` decimals.
pub fn percentage(hundredths: f64, places: u32) -> String {
    notation().percent(&plain(hundredths, places))
}

/// The items with `between` between them.
pub fn joined(items: impl IntoIterator<Item = impl fmt::Display>, between: &str) -> String {
    let (mut text, mut before) = (String::new(), "");
    for item in items {
        // Writing to a string cannot fail.
        _ = write!(text, "{before}{item}");
        before = between;
    }
    text
}
