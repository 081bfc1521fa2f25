/// How a language writes numbers and lists. The page asks the browser.
///
/// A number arrives in plain digits, such as `-1234.50`, and keeps as many decimals as it has.
pub trait Notation {
    fn number(&self, plain: &str) -> String;
    /// `plain` is in hundredths already.
    fn percent(&self, plain: &str) -> String;
    fn list(&self, items: &[String]) -> String;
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
