use std::{fmt, ops};

use derive_more::{Add, Display, Sub, Sum};

use super::super_lotto::PRICE;
use crate::{
    i18n::{Blank, gained_dollars, msgid, notation, phrase, signed_dollars, tr},
    input::{
        Limit, Message, NumberError, excerpt, whole_number, without_cents, without_dollar_sign,
    },
};

/// Pretend money. Ten billion of the largest prize would overflow 64 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, Sub, Sum, Display)]
#[display("{}", signed_dollars(*_0 < 0, &self.written()))]
pub struct Cents(pub i128);

/// The price of a Super Lotto ticket, in whole dollars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price(i64);

impl Price {
    pub fn parse(text: &str) -> Result<Self, Message> {
        let dollars = without_dollar_sign(text);
        if whole_number(without_cents(&dollars)) == Err(NumberError::NotWhole) {
            return Err(Message::new(AmountError::NotDollars(excerpt(text))));
        }
        Limit::new(msgid!("The price, in dollars,"), 1, 100).read(without_cents(&dollars)).map(Self)
    }

    /// For a Super Lotto, whose price has no cents.
    pub(crate) fn of(price: Cents) -> Self {
        Self((price.0 / 100) as i64)
    }

    pub fn dollars(self) -> i64 {
        self.0
    }
}

impl Default for Price {
    fn default() -> Self {
        Self(PRICE)
    }
}

enum AmountError {
    NotDollars(String),
    Ambiguous(String),
    NotMoney(&'static str, String),
    Outside(&'static str, Cents, Cents),
}

impl Cents {
    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars as i128 * 100)
    }

    /// Reads `2`, `$0.50` or `1,000.5`. `what` is the subject of a refusal.
    pub(super) fn read(
        text: &str,
        what: &'static str,
        min: Self,
        max: Self,
    ) -> Result<Self, Message> {
        let amount = &*without_dollar_sign(text);
        // Three digits after the mark would be a thousand.
        let (dollars, cents, worth) = match amount.rsplit_once(['.', ',', '٫']) {
            Some((dollars, cents)) if cents.chars().count() == 1 => (dollars, cents, 10),
            Some((dollars, cents)) if cents.chars().count() == 2 => (dollars, cents, 1),
            _ => (amount, "0", 1),
        };
        let whole =
            if dollars.is_empty() && !amount.is_empty() { Ok(0) } else { whole_number(dollars) };
        let (Ok(whole), Ok(part), true) =
            (whole, whole_number(cents), cents.chars().all(char::is_numeric))
        else {
            return Err(Message::new(AmountError::NotMoney(what, excerpt(text))));
        };
        let sum = Self::dollars(whole) + Self((part * worth).into());
        // The sign of `-0.50` is lost with its zero.
        let is_negative = dollars.starts_with(['-', '−']);
        if is_negative || !(min..=max).contains(&sum) {
            return Err(Message::new(AmountError::Outside(what, min, max)));
        }
        Ok(sum)
    }

    /// Refuses `2.505` from a reader whose decimal mark is a point: it may mean $2,505 or about $2.50.
    pub(super) fn check_typed(text: &str) -> Result<(), Message> {
        let (amount, half) = (without_dollar_sign(text), notation().number("0.5"));
        let is_mark = |c: char| !c.is_numeric() && half.contains(c);
        let parts: Vec<_> = amount.split(is_mark).collect();
        match parts.len() == 2 && whole_number(&amount).is_ok() {
            true => Err(Message::new(AmountError::Ambiguous(excerpt(text)))),
            false => Ok(()),
        }
    }

    /// The absolute value in dollars, in plain digits: `1200`, `0.50`.
    pub fn plain(self) -> String {
        match (self.0.abs() / 100, self.0.abs() % 100) {
            (dollars, 0) => dollars.to_string(),
            (dollars, cents) => format!("{dollars}.{cents:02}"),
        }
    }

    /// The absolute value in dollars, in the page's notation.
    fn written(self) -> String {
        notation().number(&self.plain())
    }

    /// A gain or a loss: `+$3`, `−$2`, `$0`.
    pub fn signed(self) -> String {
        if self.0 > 0 { gained_dollars(&self.written()) } else { self.to_string() }
    }

    /// An equal share, to the nearest cent.
    pub fn shared_by(self, people: i64) -> Self {
        let people = i128::from(people);
        Self((self.0 + self.0.signum() * (people / 2)) / people)
    }
}

impl Blank for Cents {
    fn text(&self) -> String {
        self.to_string()
    }
}

impl ops::Mul<i64> for Cents {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0 * i128::from(times))
    }
}

impl fmt::Display for AmountError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::NotMoney(what, ref text) if text.is_empty() => {
                phrase!("{what} is empty. Type a number.", what = tr(what))
            }
            Self::NotDollars(ref text) => phrase!(
                "The price must be a whole number of dollars, such as {example}, not “{text}”.",
                example = PRICE,
                text,
            ),
            Self::Ambiguous(ref text) => phrase!(
                "“{text}” can be read in two ways. Type the dollars without a separator, and at most two digits for the cents.",
                text,
            ),
            Self::NotMoney(what, ref text) => phrase!(
                "{what} must be in dollars and cents, such as {example}, not “{text}”.",
                what = tr(what),
                example = Cents(50).written(),
                text,
            ),
            Self::Outside(what, min, max) => {
                phrase!("{what} must be from {min} to {max}.", what = tr(what), min, max)
            }
        })
    }
}
