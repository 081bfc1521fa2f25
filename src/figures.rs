//! Numbers as the page writes them. Fractions are written through integers, which keeps the
//! standard library's float formatting (about 10 KB) out of the download.

use std::fmt::{self, Write};

/// Shows a whole number with commas between thousands.
#[derive(Clone, Copy, Debug)]
pub struct Grouped(i64);

pub fn grouped(number: impl Into<i64>) -> Grouped {
    Grouped(number.into())
}

impl fmt::Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let digits = self.0.unsigned_abs().to_string();
        f.write_str(sign)?;
        for (place, digit) in digits.char_indices() {
            let starts_group = place > 0 && (digits.len() - place).is_multiple_of(3);
            write!(f, "{}{digit}", if starts_group { "," } else { "" })?;
        }
        Ok(())
    }
}

/// `1 try`, `2 tries`.
pub fn counted(count: impl Into<i64>, one: &str, many: &str) -> String {
    let count = count.into();
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// `$1,200`, `−$2`.
pub fn dollars(amount: i64) -> String {
    let sign = if amount < 0 { "−" } else { "" };
    format!("{sign}${}", grouped(amount.saturating_abs()))
}

/// A gain or a loss: `+$3`, `−$2`, `$0`.
pub fn difference(amount: i64) -> String {
    format!("{}{}", if amount > 0 { "+" } else { "" }, dollars(amount))
}

/// A number that is not negative, rounded to `places` decimals.
pub fn decimal(number: f64, places: u32) -> String {
    let unit = 10_i64.pow(places);
    let scaled = (number * unit as f64 + 0.5) as i64;
    let (whole, width) = (grouped(scaled / unit), places as usize);
    match places {
        0 => whole.to_string(),
        _ => format!("{whole}.{:0width$}", scaled % unit),
    }
}

/// One decimal, or as many as it takes to show two digits of a small number.
pub fn estimate(number: f64) -> String {
    let (mut places, mut shifted) = (1, number * 10.0);
    while shifted > 0.0 && shifted < 10.0 && places < 12 {
        places += 1;
        shifted *= 10.0;
    }
    decimal(number, places)
}

/// A share of 1 as a percentage. Only certainty reads `100%`, and only impossibility `0%`.
pub fn percent(share: f64) -> String {
    match share {
        1.0.. => "100%".into(),
        0.9995.. => "over 99.9%".into(),
        0.0005.. => format!("{}%", decimal(share * 100.0, 1)),
        ..=0.0 => "0%".into(),
        _ => "under 0.1%".into(),
    }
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
