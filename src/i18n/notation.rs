use super::plain;

/// How a language writes numbers and lists. The page asks the browser.
///
/// A number arrives in plain digits, such as `-1234.50`, and keeps as many decimals as it has.
pub trait Notation {
    fn number(&self, plain: &str) -> String;
    /// `plain` is in hundredths already.
    fn percent(&self, plain: &str) -> String;
    fn list(&self, items: &[String]) -> String;

    /// Whether spreadsheets expect semicolons between cells, even with a decimal point.
    fn lists_with_semicolons(&self) -> bool {
        false
    }

    /// `50`, `2.5k`, `20B`: short enough for a tick on a chart.
    fn brief(&self, value: f64) -> String {
        const SUFFIXES: [&str; 5] = ["", "k", "M", "B", "T"];
        let thousands = ((value as u64).checked_ilog10().unwrap_or(0) / 3).min(4);
        let size = value / 1000_i64.pow(thousands) as f64;
        let places = u32::from(size.fract() > 0.0 && size < 100.0);
        self.number(&plain(size, places)) + SUFFIXES[thousands as usize]
    }
}

pub struct English;

impl Notation for English {
    fn number(&self, plain: &str) -> String {
        let whole = plain.split('.').next().unwrap_or_default();
        let mut written = String::new();
        for (place, digit) in whole.char_indices() {
            let follows_digit = written.ends_with(|before: char| before.is_ascii_digit());
            if follows_digit && (whole.len() - place).is_multiple_of(3) {
                written.push(',');
            }
            written.push(digit);
        }
        written + &plain[whole.len()..]
    }

    fn percent(&self, plain: &str) -> String {
        self.number(plain) + "%"
    }

    fn list(&self, items: &[String]) -> String {
        items.join(", ")
    }
}
